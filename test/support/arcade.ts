import type { Page } from 'playwright-core'

/** Opens a game's route, and waits for the game. The page's `player` is then its `Player`. */
export async function openInArcade(page: Page, address?: string): Promise<Page> {
  await (address ? page.goto(address) : page.reload())
  await page.locator('.stage canvas').waitFor()
  await page
    .locator('sheen-frame')
    .evaluate((frame) => Object.defineProperty(window, 'player', { get: () => frame.player, configurable: true }))
  return page
}

/** What the game in view says of its world. */
export const described = (page: Page): Promise<string> => page.evaluate('player.run.game.describe(player.run.world)')

/** Presses a button by its name. */
export const pressButton = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click()

/** Clicks in the game, at a point of its picture. */
export async function clickAt(page: Page, x: number, y: number, button: 'left' | 'right' = 'left'): Promise<void> {
  const box = await page.locator('.stage canvas').boundingBox()
  const [width] = await page.evaluate<number[]>('player.canvas.size()')
  await page.mouse.click(
    box.x + box.width / 2 + (x * box.width) / width,
    box.y + box.height / 2 - (y * box.width) / width,
    { button },
  )
}

/** The texts in the browser's database, by key. */
export const storedTexts = (page: Page): Promise<Record<string, string>> =>
  page.evaluate(`(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)))
    if ((await indexedDB.databases()).length === 0) return {}
    const database = await done(indexedDB.open('sheen'))
    const versions = await done(database.transaction('versions').objectStore('versions').getAll())
    database.close()
    return Object.fromEntries(versions.map(({ key, text }) => [key, text]))
  })()`)

/** Scripts that take a page's storage away. */
export const brokenStorage = {
  full: `Storage.prototype.setItem = IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError') }`,
  blocked: `for (const name of ['localStorage', 'indexedDB'])
    Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError') } })`,
}
