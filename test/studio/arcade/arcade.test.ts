import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { describe, expect, it } from 'vitest'
import { brokenStorage, clickAt, described, openInArcade, pressButton, storedTexts } from '../../support/arcade.js'
import { useChromium } from '../../support/chromium.js'
import { serveStatic, siteFolder, useSite } from '../../support/site.js'

const newPage = useChromium()
const at = useSite()

const online = { serviceWorkers: 'block' } as const
/** One dig wins it. */
const oneMine = '#/minesweeper?width=30&height=30&mines=1&seed=8'
const board = async (page) => (await described(page)).split('\n').filter((line) => /^[.F0-8*]{9,}$/.test(line))

describe('a game in progress', () => {
  it('survives a reload, and a new game takes its place', async () => {
    const page = await openInArcade(await newPage(online), at('#/minesweeper?seed=7'))
    await clickAt(page, 0, 0)
    const before = await board(page)
    expect(before.join('')).toContain('0')
    expect(await board(await openInArcade(page))).toEqual(before)
    await pressButton(page, 'Pause')
    await pressButton(await openInArcade(page), 'Resume')
    await pressButton(page, 'New game')
    expect([page.url(), await board(page)]).toEqual([at('#/minesweeper'), Array(9).fill('.........')])
  })

  it('that cannot be read is kept aside and reported', async () => {
    const page = await openInArcade(await newPage(online), at('#/fifteen'))
    const key = `sheen/saved/${encodeURIComponent('#/fifteen')}`
    await page.evaluate((name) => localStorage.setItem(name, '{"format":1,"recording":"1.AAAA","paused":false}'), key)
    await openInArcade(page)
    const [, aside] = /Your game could not be opened.* as (\S+)\./.exec(await page.getByRole('alert').textContent())
    expect((await storedTexts(page))[aside]).toContain('1.AAAA')
  })

  it.each(Object.entries(brokenStorage))('goes on with a notice when storage is %s', async (_name, script) => {
    const page = await newPage(online)
    await page.addInitScript(script)
    await openInArcade(page, at('#/minesweeper?seed=7'))
    await clickAt(page, 0, 0)
    await expect
      .poll(() => page.getByRole('alert').allTextContents())
      .toEqual([expect.stringContaining('full or blocked')])
    expect((await board(page)).join('')).toContain('0')
  })
})

describe('best scores', () => {
  it('come from two tabs at once, can be watched, and are checked by replay', async () => {
    const first = await openInArcade(await newPage(online), at(oneMine))
    const second = await openInArcade(await first.context().newPage(), at(oneMine))
    for (const page of [second, first]) {
      await page.bringToFront()
      await clickAt(page, 5, 5)
    }
    await expect.poll(() => first.locator('.scores li').count()).toBe(2)
    await second.close()

    await pressButton(first, 'New game')
    await first
      .getByRole('button', { name: /^Watch/ })
      .first()
      .click()
    await expect.poll(() => first.evaluate('player.run.game.outcome(player.run.world).value?.won')).toBe(true)
    await pressButton(first, 'Back to my game')
    expect((await board(first)).join('')).not.toContain('0')

    const [key, text] = Object.entries(await storedTexts(first)).find(([name]) => name.startsWith('sheen/scores/'))
    await first.evaluate((entry) => localStorage.setItem(...entry), [`${key}-forged`, text.replace(/"1\..{20}/, '"1.')])
    await openInArcade(first)
    expect(await first.getByRole('alert').textContent()).toContain('A score could not be opened')
    await expect.poll(() => first.locator('.scores li').count()).toBe(2)
  })
})

describe('addresses', () => {
  it.each([
    ['#/minesweeper?seed=<b>', 'The seed is "<b>"'],
    ['#/minesweeper?width=3&height=3&mines=9', 'mines'],
    ['#/minesweeper?moment=1.abc', 'cut short or damaged'],
    ['#/nowhere', 'There is no page called "nowhere"'],
  ])('%s gets a sentence', async (route, words) => {
    const page = await newPage(online)
    await page.goto(at(route))
    expect(await page.getByRole('alert').textContent()).toContain(words)
  })
})

it('runs every example of the gallery beside its source', async () => {
  const page = await newPage(online)
  await page.goto(at('#/gallery'))
  await page.locator('sheen-gallery-example canvas').waitFor()
  const links = await page.getByRole('navigation', { name: 'Examples' }).getByRole('link').all()
  expect(links.length).toBeGreaterThanOrEqual(10)
  for (const link of links) {
    await link.click()
    const title = await link.textContent()
    const ownWords = title === 'Platformer' ? "name: 'Foxtrot'" : `inWindow('${title}'`
    await page.locator('sheen-gallery-example pre', { hasText: ownWords }).waitFor()
    const colours = () =>
      page
        .locator('sheen-gallery-example canvas')
        .evaluate(
          (canvas) => new Set(new Uint32Array(canvas.getContext('2d').getImageData(0, 0, 400, 400).data.buffer)).size,
        )
    await expect.poll(colours).toBeGreaterThan(1)
    expect(await page.getByRole('alert').count()).toBe(0)
  }
})

it('searches the API reference, and draws its examples', async () => {
  const page = await newPage(online)
  await page.goto(at('#/manual/reference'))
  await page.getByRole('searchbox').fill('thickarc')
  await expect.poll(() => page.locator('.item h3').first().textContent()).toBe('thickArc')
  expect(await page.locator('.item').first().getByRole('img').count()).toBe(1)
})

it('embeds a game in any page', async () => {
  const page = await newPage(online)
  const body = `<script type="module" src="embed.js"></script><sheen-game game="minesweeper" options='{"width":12}' seed="7"></sheen-game><sheen-game game="pong"></sheen-game>`
  await page.route(at('blog.html'), (route) => route.fulfill({ contentType: 'text/html', body }))
  await openInArcade(page, at('blog.html'))
  await clickAt(page, 0, 0)
  expect(await board(page)).toContainEqual(expect.stringMatching(/^(?=.{12}$).*0/))
  expect(await page.getByRole('alert').textContent()).toContain('There is no game called "pong"')
})

it('plays offline, and takes a new version without losing the game', async () => {
  let isUpdated = false
  const update = (file, contents) =>
    !isUpdated
      ? contents
      : file === 'index.html'
        ? `${contents}<p id="new">`
        : file === 'service-worker.js'
          ? String(contents).replace('"version":"', '"version":"new')
          : contents
  const site = await serveStatic(siteFolder, update)
  const page = await openInArcade(await newPage(), `${site.url}#/minesweeper?seed=7`)
  await page.waitForFunction('navigator.serviceWorker.controller')
  const devtools = await page.context().newCDPSession(page)
  expect(await devtools.send('Page.getAppManifest')).toMatchObject({
    errors: [],
    data: expect.stringContaining('standalone'),
  })
  await clickAt(page, 0, 0)
  const before = await board(page)

  isUpdated = true
  await openInArcade(page)
  await page.evaluate(async () => {
    const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', resolve))
    const registration = await (await navigator.serviceWorker.ready).update()
    if (registration.installing || registration.waiting) await changed
  })
  site.close()
  await openInArcade(page)
  expect([await page.locator('#new').count(), await board(page)]).toEqual([1, before])
  await page.goto(`${site.url}#/fifteen`)
  await page.getByRole('heading', { name: '15 puzzle' }).waitFor()
})

describe.each([
  ['light', { width: 1280, height: 800 }],
  ['dark', { width: 390, height: 800 }],
])('in %s colours at %j', (colorScheme, viewport) => {
  const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')
  const games = ['minesweeper', 'fifteen', 'jawbreaker', 'breakout', 'dice', 'noughts']
  const routes = [
    ['', 'sheen-gallery-example canvas'],
    ['gallery', 'sheen-gallery-example canvas'],
    ['manual/debugging', 'article table'],
    ['manual/reference/timeline', '.item'],
    ['nowhere', '[role=alert]'],
    ...games.map((name) => [name, '.toolbar']),
  ]

  it('no route has a serious fault of accessibility, or is wider than the screen', async () => {
    const page = await newPage({ ...online, colorScheme, viewport, reducedMotion: 'reduce' })
    await page.addInitScript(axe)
    const faults = []
    async function audit(where) {
      const { violations } = await page.evaluate('axe.run({ resultTypes: ["violations"] })')
      const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact))
      faults.push(...serious.map(({ id, nodes }) => `${where}: ${id} at ${nodes[0].target}`))
      if (await page.evaluate('document.documentElement.scrollWidth > innerWidth')) faults.push(`${where}: too wide`)
    }
    for (const [route, ready] of routes) {
      await page.goto('about:blank')
      await page.goto(at(`#/${route}`))
      await page.locator(ready).first().waitFor()
      await audit(route)
    }
    await pressButton(page, 'Debugger')
    for (const name of ['World', 'Inputs', 'Picture', 'REPL']) {
      await page.getByRole('tab', { name }).click()
      await audit(name)
    }
    expect(faults).toEqual([])
  })
})
