import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { useChromium } from '../../support/chromium.js'
import { serveStatic, siteFolder } from '../../support/site.js'

const newPage = useChromium()
const folder = mkdtempSync(join(tmpdir(), 'sheen-slides-'))
let site, slides

const example = (id: string, code: string) =>
  `<sheen-example id="${id}"><script type="text/typescript">\n${code.replace(/^/gm, '    ')}\n  </script></sheen-example>`
const keyLogger = `import { blank, inWindow, play, white } from 'sheen'
const size = 200
play(inWindow('', [size, size]), white, 0, 0, () => blank, (event, world) => {
  if (event.kind === 'key' && event.state === 'down') console.log(event.key)
  return world
}, (_, world) => world)`
const clock = `import { animate, blank, inWindow, white } from 'sheen'
animate(inWindow('', [99, 99]), white, (seconds) => (console.log(seconds), blank))`

beforeAll(async () => {
  site = await serveStatic(siteFolder, undefined, { 'Access-Control-Allow-Origin': '*' })
  writeFileSync(
    join(folder, 'index.html'),
    `<!doctype html><script type="module" src="${site.url}embed.js"></script>
    <style>iframe { display: block } * { letter-spacing: 9px }</style>
    <script>heard = []; addEventListener('keydown', (event) => heard.push(event.key + (event.defaultPrevented ? '!' : '')))</script>
    <section id="first" hidden>${example('keys', keyLogger)}</section>
    <section id="second" style="opacity: 0">${example('clock', clock)}</section>`,
  )
  slides = await serveStatic(folder)
})
afterAll(() => {
  site.close()
  slides.close()
  rmSync(folder, { recursive: true })
})

it("runs examples on another site's slides, each while it is seen, and edits one in place", async () => {
  const page = await newPage()
  const fetched: string[] = []
  page.on('request', (request) => fetched.push(request.url()))
  await page.goto(slides.url)
  await page.locator('#clock pre').waitFor()
  expect(fetched.join()).not.toMatch(/example-view|sandbox/)

  await page.evaluate('first.hidden = false')
  await page.locator('#keys .room canvas').waitFor()
  const code = () =>
    page
      .locator('#keys .cm-line')
      .allTextContents()
      .then((lines) => lines.join('\n'))
  expect(await code()).toBe(keyLogger)
  expect(await page.locator('#clock .cm-editor, iframe:visible').count()).toBe(0)
  expect(await page.locator('#keys .cm-content').evaluate((at) => getComputedStyle(at).letterSpacing)).toBe('normal')

  await page.keyboard.press('ArrowRight')
  await page.locator('#keys .room canvas').click()
  await page.keyboard.press('ArrowLeft')
  await expect.poll(() => page.locator('#keys .log').textContent()).toBe('ArrowLeft')
  expect(fetched.join()).not.toContain('types-worker')

  await page.locator('#keys .tunable').first().click()
  const grip = await page.locator('.grip').boundingBox()
  await page.mouse.move(grip.x + 9, grip.y + 9)
  await page.mouse.down()
  await page.mouse.move(grip.x + 84, grip.y + 9, { steps: 5 })
  await page.mouse.up()
  expect(await code()).toContain('size = 300')
  await page.keyboard.press('ControlOrMeta+z')
  expect(await code()).toBe(keyLogger)

  await page.keyboard.press('ControlOrMeta+End')
  await page.keyboard.type('\nconst   ink = orange')
  await page.getByRole('option', { name: /^orange/, selected: true }).waitFor({ timeout: 60_000 })
  await page.keyboard.press('Enter', { delay: 100 })
  await page.keyboard.press('Tab')
  await expect.poll(code).toMatch(/= orange\n {2}$/)
  await page.keyboard.press('Escape')
  await page.keyboard.press('Tab')
  await expect.poll(() => page.locator('#keys .cm-focused').count()).toBe(0)
  await page.getByRole('button', { name: 'Format' }).click()
  await expect.poll(code).toContain('const ink = orange')
  expect(await page.evaluate('heard')).toEqual(['ArrowRight'])
  await page.getByRole('button', { name: 'Reset code' }).click()
  expect(await code()).toBe(keyLogger)

  await page.evaluate('second.style.opacity = 1')
  await page.locator('#clock .log').waitFor()
  const isResting = () =>
    page.locator('#clock .log').evaluate(async (log) => {
      const before = log.textContent
      await new Promise((resolve) => setTimeout(resolve, 400))
      return log.textContent === before
    })
  await expect.poll(isResting).toBe(false)
  await page.evaluate('second.style.visibility = "hidden"')
  await expect.poll(isResting).toBe(true)
})
