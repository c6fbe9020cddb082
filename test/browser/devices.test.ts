// What only a browser can show of sound, loading, typing, pads and the screen. The library comes as `sheen.js`.

import type { Page } from 'playwright-core'
import { beforeAll, expect, it } from 'vitest'
import { bundleSingleFile } from '../../scripts/single-file.js'
import { writeLink } from '../../src/studio/playground/link.js'
import { useChromium } from '../support/chromium.js'
import { useSite } from '../support/site.js'

const newPage = useChromium()
const site = useSite()
let library: string
beforeAll(async () => void (library = await bundleSingleFile()))

/** A page whose game remembers its keys and messages, and carries out whatever `ask` gives it. */
const html = `<!doctype html><script type="module">
  import * as sheen from './sheen.js'
  let asked = []
  const heard = (event, world) =>
    event.kind === 'message' && event.name !== 'ask' ? [...world, [event.name, event.value]]
    : event.kind === 'key' && event.state === 'down' ? [...world, ['key', event.key]] : world
  window.game = sheen.play(sheen.inWindow('Box', [200, 100]), sheen.black, 0, [], () => sheen.blank, heard, (_, world) => world, {
    effects: () => asked.splice(0),
    announce: (world) => world.length + ' heard',
  })
  Object.assign(window, { sheen, ask: (...effects) => ((asked = effects), game.send(sheen.message('ask'))) })
</script>`

const redSquare = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><path d="M0 0h9v9H0" fill="red"/></svg>'

async function open(): Promise<Page> {
  const page = await newPage()
  const files = {
    '/': { contentType: 'text/html', body: html },
    '/sheen.js': { contentType: 'text/javascript', body: library },
    '/red.svg': { contentType: 'image/svg+xml', body: redSquare },
    '/beep.wav': {
      contentType: 'audio/wav',
      body: Buffer.from(
        `RIFF\x2c\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\x08\0\0\0abcdefgh`,
        'latin1',
      ),
    },
  }
  await page.route('http://localhost/**', (route) =>
    route.fulfill(files[new URL(route.request().url()).pathname] ?? { status: 404 }),
  )
  await page.goto('http://localhost/')
  await page.locator('canvas').click()
  return page
}

const ask = (page: Page, effects: string) => page.evaluate(`with (sheen) ask(${effects})`)
const heard = async (page: Page, name: string) =>
  (await page.evaluate<[string, unknown][]>('game.world()')).filter((news) => news[0] === name).map((news) => news[1])
const latest = (page: Page, name: string) => expect.poll(async () => (await heard(page, name)).at(-1))

it('draws a preloaded image on its first use, and speaks what a game announces', async () => {
  const page = await open()
  await ask(page, `preload(['red.svg', 'beep.wav', 'gone.ogg'])`)
  await latest(page, 'sheen:loading').toEqual({ finished: 3, total: 3, failed: ['gone.ogg'], done: true })
  const firstDrawn = await page.evaluate(`{
    const canvas = document.createElement('canvas')
    sheen.createRenderer(canvas).draw(sheen.image('red.svg', [50, 50]), sheen.black)
    ;[...canvas.getContext('2d').getImageData(150, 75, 1, 1).data]
  }`)
  expect(firstDrawn).toEqual([255, 0, 0, 255])
  await expect.poll(() => page.getByRole('status').textContent()).toBe('5 heard')
})

it('changes, holds and ends sounds, also with their game', async () => {
  const page = await open()
  await page.evaluate(`{
    const { connect } = AudioNode.prototype, { start } = AudioBufferSourceNode.prototype
    let ear
    AudioNode.prototype.connect = function (to) {
      if (this.context instanceof AudioContext && to === this.context.destination) connect.call(this, (ear ??= new AnalyserNode(this.context)))
      return connect.call(this, to)
    }
    AudioBufferSourceNode.prototype.start = function (when, offset) { window.lastOffset = offset; start.call(this, when, offset) }
    window.listen = () => {
      const samples = new Float32Array(2048)
      ear?.getFloatTimeDomainData(samples)
      const rises = samples.filter((sample, index) => sample > 0 && samples[index - 1] <= 0).length
      return [Math.round(10 * Math.max(...samples)) + 0, Math.round((rises * (ear?.context.sampleRate ?? 0)) / 2048 / 400)]
    }
    window.hum = sheen.melody([{ pitch: 400, seconds: 100, volume: 0.83 }])
  }`)
  // Loudness in tenths, and pitch in multiples of the note's own.
  const sounds = (loudness: number, pitch: number) =>
    expect.poll(() => page.evaluate('listen()'), { interval: 20 }).toEqual([loudness, pitch])
  await ask(page, 'playSound(hum, { volume: 0.5, rate: 2 })')
  await sounds(4, 2)
  await ask(page, 'adjustSound(hum, { volume: 0.25, rate: 1, seconds: 0.1 })')
  await sounds(2, 1)
  await ask(page, 'pauseSound(hum)')
  await sounds(0, 0)
  await ask(page, 'resumeSound(hum)')
  await sounds(2, 1)
  expect(await page.evaluate('lastOffset')).toBeGreaterThan(0.05)
  for (const [call, level] of [
    ['pause', 0],
    ['resume', 2],
  ] as const) {
    await page.evaluate(`game.${call}()`)
    await sounds(level, Math.sign(level))
  }
  for (const ending of ['with (sheen) ask(fadeOutSound(hum, 0.1))', 'ask(sheen.stopAllSounds())', 'game.stop()']) {
    await ask(page, 'stopSound(hum), playSound(hum, { loop: false, volume: 0.5 })')
    await sounds(4, 1)
    await page.evaluate(ending)
    await sounds(0, 0)
  }
})

it('takes text with accents, from an IME and with a held Backspace, but not the key that was down', async () => {
  const page = await open()
  const line = (text: string) => latest(page, 'sheen:text').toMatchObject({ text, to: text.length })
  await page.keyboard.down('x')
  await ask(page, `startTyping('', { label: 'Name', maxLength: 12 })`)
  await page.getByRole('textbox', { name: 'Name' }).waitFor()
  await page.keyboard.down('x')
  await page.keyboard.up('x')
  await page.keyboard.type('Jiří Zoë')
  await line('Jiří Zoë')
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down('Backspace')
  const devTools = await page.context().newCDPSession(page)
  await devTools.send('Input.imeSetComposition', { text: 'やま', selectionStart: 2, selectionEnd: 2 })
  await line('Jiří やま')
  await page.keyboard.insertText('山')
  await page.locator('canvas').click()
  await page.keyboard.insertText('0123456789')
  await line('Jiří 山012345')
  await page.keyboard.press('Enter')
  await ask(page, 'stopTyping()')
  await page.keyboard.press('y')
  expect(await heard(page, 'key')).toEqual(['x', 'Enter', 'y'])
})

const fakePads = `window.pads = [0, 1].map((index) => ({ index, axes: [0, 0, 0, 0], buttons: [{ pressed: false }] }))
  navigator.getGamepads = () => pads.map((pad) => pad && { ...pad, axes: pad.axes.map((axis) => axis + Math.random() / 99) })`

it('tells of each change to a pad and of nothing else', async () => {
  const page = await open()
  await page.evaluate(fakePads)
  await ask(page, 'watchGamepads(), watchGamepads()')
  const steps = [
    ['pads[1].buttons[0].pressed = true', { index: 1, held: ['a'], pressed: ['a'] }],
    ['game.pause()', { held: [] }],
    ['game.resume()', { held: ['a'], pressed: [] }],
    [`dispatchEvent(new Event('blur'))`, { held: [] }],
    ['pads[1] = null', { index: 1, unplugged: true }],
  ] as const
  await latest(page, 'sheen:gamepad').toMatchObject({ index: 1 })
  for (const [change, news] of steps) {
    await page.evaluate(change)
    await latest(page, 'sheen:gamepad').toMatchObject(news)
  }
  expect(await heard(page, 'sheen:gamepad')).toHaveLength(2 + steps.length)
})

it('sets the cursor, and fills the screen in its own shape', async () => {
  const page = await open()
  const canvas = page.locator('canvas')
  const size = () => expect.poll(async () => (({ width, height }) => [width, height])(await canvas.boundingBox()))
  await ask(page, `setCursor('crosshair'), setFullScreen(true)`)
  await latest(page, 'sheen:fullScreen').toBe(true)
  await size().toEqual([1000, 500])
  await ask(page, `setCursor('hand'), setFullScreen(false)`)
  await latest(page, 'sheen:fullScreen').toBe(false)
  await size().toEqual([200, 100])
  expect(await canvas.evaluate((element) => element.style.cursor)).toBe('crosshair')
  expect(await heard(page, 'sheen:failed')).toMatchObject([{ effect: 'setCursor' }])
})

it("lends the playground's sandbox the page's typing, pads and speaker", async () => {
  const code = `import { blank, black, inWindow, melody, play, playSound, sound, startTyping, trackGamepads, trackTyping, watchGamepads } from 'sheen'
    const handle = (event, [line, pads]) => [trackTyping(event, line), trackGamepads(event, pads)]
    play(inWindow('', [99, 99]), black, 0, [{ text: '' }, []], () => blank, handle, (_, world) => world, {
      startEffects: () => [startTyping('', { label: 'Name' }), watchGamepads(), playSound(sound('a.wav')), playSound(melody([{ pitch: 440, seconds: 1 }]), { loop: true })],
      describe: ([line, pads]) => line.text + pads.length,
    })`
  const page = await newPage({ serviceWorkers: 'block' })
  await page.addInitScript(`${fakePads}
    window.started = []; AudioBufferSourceNode.prototype.start = function () { started.push(this.buffer.duration) }`)
  await page.goto(site(`#/playground?share=${writeLink({ code })}`))
  await page.getByRole('textbox', { name: 'Name' }).waitFor()
  await page.getByRole('application').click()
  await page.keyboard.type('Zoë')
  await page.getByRole('img', { name: 'Zoë2' }).waitFor()
  await expect.poll(() => page.evaluate('started')).toEqual([1])
  expect(await (await page.request.get(site('sheen.js'))).text()).toBe(library)
})
