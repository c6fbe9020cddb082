import type { Page } from 'playwright-core'
import { describe, expect, it } from 'vitest'
import { useChromium } from '../support/chromium.js'
import { openProgram } from '../support/program.js'

const newPage = useChromium()

/** A 200 by 100 game that logs its events. Its centre is at (200, 150) on the page. */
async function logger({ touch = false, body = '', extras = '{}' } = {}) {
  const page = await newPage({ hasTouch: touch })
  const source = `
    import { black, blank, inElement, play } from 'sheen'
    const handle = (event, world) => [...world, event]
    window.game = play(inElement(document.querySelector('#box'), [200, 100]), black, 60, [], () => blank, handle, (_, world) => world, ${extras})`
  await openProgram(page, source, {
    body: `<div id="box" style="position:absolute;left:100px;top:100px"></div>${body}`,
  })
  return page
}

const events = (page: Page) => page.evaluate(() => window.game.world())
const presses = async (page: Page) =>
  (await events(page))
    .filter((event) => event.kind !== 'motion')
    .map((event) =>
      [event.key ?? event.button ?? event.name, event.cancelled ? 'cancelled' : event.state].join(' ').trim(),
    )

async function fingers(page: Page) {
  const devtools = await page.context().newCDPSession(page)
  return (type: string, ...points: number[][]) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([id, x, y]) => ({ id, x, y })) })
}

describe('keys', () => {
  it('do not repeat, and come up at a blur, once', async () => {
    const page = await logger()
    await page.keyboard.down('a')
    await page.keyboard.down('a')
    await page.evaluate(() => dispatchEvent(new Event('blur')))
    await page.keyboard.up('a')
    expect(await presses(page)).toEqual(['a down', 'a up'])
  })

  it('come up with Cmd, under which macOS reports no ups', async () => {
    const page = await logger()
    await page.keyboard.down('Meta')
    await page.keyboard.down('k')
    await page.keyboard.up('Meta')
    expect((await presses(page)).sort()).toEqual(['Meta down', 'Meta up', 'k down', 'k up'])
  })

  it('keep their name when Shift changes between down and up', async () => {
    const page = await logger()
    await page.keyboard.down('KeyA')
    await page.keyboard.down('Shift')
    await page.keyboard.up('KeyA')
    await page.keyboard.up('Shift')
    expect(await presses(page)).toEqual(['a down', 'Shift down', 'a up', 'Shift up'])
  })

  it('leave Tab, F5 and shortcuts to the browser, but do not scroll the page', async () => {
    const page = await logger({ body: '<input>' })
    await page.evaluate(() => {
      window.prevented = []
      addEventListener('keydown', (event) => event.defaultPrevented && window.prevented.push(event.key))
    })
    await page.locator('canvas').focus()
    for (const key of ['ArrowDown', 'Space', 'F5', 'Control+l', 'Alt+Home', 'Tab']) await page.keyboard.press(key)
    expect(await page.evaluate(() => [window.prevented, document.activeElement.tagName])).toEqual([
      ['ArrowDown', ' '],
      'INPUT',
    ])
  })

  it('typed in a text field do not reach the game, though a held key still comes up', async () => {
    const page = await logger({ body: '<input>' })
    await page.keyboard.down('w')
    await page.click('input')
    await page.keyboard.up('w')
    await page.keyboard.type('a b')
    expect([await page.inputValue('input'), await presses(page)]).toEqual(['a b', ['w down', 'w up']])
  })

  it('are released by a pause and by hiding, which are told as messages', async () => {
    const page = await logger()
    await page.keyboard.down('a')
    await page.evaluate(() => window.game.pause())
    await page.keyboard.press('b')
    await page.evaluate(() => window.game.resume())
    await page.keyboard.down('c')
    await page.evaluate(() => {
      Object.defineProperty(document, 'hidden', { value: true })
      document.dispatchEvent(new Event('visibilitychange'))
    })
    expect(await presses(page)).toEqual([
      'a down',
      'a up',
      'sheen:pause',
      'sheen:resume',
      'c down',
      'c up',
      'sheen:pause',
    ])
  })
})

describe('the mouse', () => {
  it('can hold two buttons at once, and opens no menu', async () => {
    const page = await logger()
    await page.evaluate(() =>
      addEventListener('contextmenu', (event) => (window.menuPrevented = event.defaultPrevented)),
    )
    await page.mouse.move(200, 150)
    await page.mouse.down({ button: 'right' })
    await page.mouse.down({ button: 'left' })
    await page.mouse.up({ button: 'right' })
    await page.mouse.up({ button: 'left' })
    await page.mouse.click(200, 150, { button: 'middle' })
    expect(await presses(page)).toEqual(['right down', 'left down', 'right up', 'left up', 'middle down', 'middle up'])
    expect(await page.evaluate(() => window.menuPrevented)).toBe(true)
  })

  it('gets its up off the canvas, and no up for a press that began elsewhere', async () => {
    const page = await logger()
    await page.mouse.move(200, 150)
    await page.mouse.down()
    await page.mouse.move(600, 500)
    await page.mouse.up()
    await page.mouse.down()
    await page.mouse.move(200, 150)
    await page.mouse.up()
    const buttons = (await events(page)).filter((event) => event.kind === 'button')
    expect(buttons.map(({ state, at }) => [state, at])).toEqual([
      ['down', [0, 0]],
      ['up', [400, -350]],
    ])
  })

  it.each([
    ['a transform', 'transform:scale(2);transform-origin:0 0', [400, 150]],
    ['a CSS size', 'width:400px!important;height:50px!important', [400, 112.5]],
    ['a border and padding', 'border:7px solid;padding:3px;max-width:none!important', [260, 135]],
  ])('has the right coordinates under %s', async (_name, style, [x, y]) => {
    const page = await logger({ body: `<style>canvas{${style}}</style>` })
    await page.mouse.click(x, y)
    expect((await events(page)).at(-1).at).toEqual([50, 25])
  })

  it('turns the wheel in notches, positive up', async () => {
    const page = await logger()
    await page.mouse.move(200, 150)
    await page.mouse.wheel(0, -100)
    await expect.poll(async () => (await events(page)).at(-1)).toEqual({ kind: 'wheel', by: 1, at: [0, 0] })
  })
})

describe('touch', () => {
  it('gives one pair of events for a tap', async () => {
    const page = await logger({ touch: true })
    await page.touchscreen.tap(210, 140)
    await page.waitForTimeout(400)
    expect(await events(page)).toMatchObject(
      ['down', 'up'].map((state) => ({ state, button: 'left', touch: true, at: [10, 10] })),
    )
  })

  it('tells two fingers apart, and cancels what the browser takes away', async () => {
    const page = await logger({ touch: true })
    const touch = await fingers(page)
    await touch('touchStart', [5, 150, 150])
    await touch('touchStart', [5, 150, 150], [9, 250, 150])
    await touch('touchCancel')
    const seen = async () => (await events(page)).map(({ pointer, cancelled, at }) => [pointer, at[0], cancelled])
    await expect.poll(seen).toEqual([
      [1, -50, false],
      [2, 50, false],
      [1, -50, true],
      [2, 50, true],
    ])
  })

  it.each([
    [true, ['left down', 'left cancelled', 'right down', 'right up']],
    [false, ['left down', 'left up']],
  ])('with longPress %s, holds still as %j', async (longPress, expected) => {
    const page = await logger({ touch: true, extras: `{ longPress: ${longPress} }` })
    const touch = await fingers(page)
    await touch('touchStart', [1, 200, 150])
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 700)))
    await touch('touchEnd')
    await expect.poll(() => presses(page)).toEqual(expected)
  })
})
