import fc from 'fast-check'
import * as O from 'fp-ts/lib/Option.js'
import { blank, black, fitted, hostMessages, message, startTyping, stopTyping, watchGamepads } from 'sheen'
import type { GameEvent, Point } from 'sheen'
import { announceControls, arrowBindings, axisOf, controlEffects, drawControls, isDown, makeControls } from 'sheen/kit'
import { openMenu, openTextField, tickControls, trackControls, wasPressed, withControls } from 'sheen/kit'
import { click, fuzz, press } from 'sheen/timeline'
import { describe, expect, it } from 'vitest'
import { layOutDialog } from '../../src/kit/controls/dialog-layout.js'
import { thumbsOf } from '../../src/kit/controls/thumbs.js'

const bindings = { ...arrowBindings, jump: { keys: [' '], mouse: ['left'], pad: ['a'], thumb: 'a' } } as const
const idle = makeControls([800, 450], bindings)
const after = (events: readonly GameEvent[], controls = idle) =>
  events.reduce((before, event) => trackControls(event, before), controls)
const down = (controls) => Object.keys(bindings).filter((action) => isDown(action, controls))

const pad = (value: object) => message(hostMessages.gamepad, { index: 0, ...value })
const padDown = (button: string, index = 0) => pad({ index, held: [button], pressed: [button] })
const padTaps = (...buttons: string[]) => buttons.flatMap((button) => [padDown(button), pad({})])
const finger = (pointer: number, state: 'down' | 'up', at: Point): GameEvent => ({
  ...click(...at)[0],
  state,
  pointer,
  touch: true,
})
const thumb = (name: string): Point => thumbsOf(idle).find((other) => other.name === name)!.at

describe('an action', () => {
  it.each([
    [press(' ')],
    [click(0, 0)],
    [padTaps('a')],
    [[finger(1, 'down', thumb('a')), finger(1, 'up', thumb('a'))]],
  ])('is held, and a tap between two ticks is seen by one update (%#)', (tap) => {
    expect(down(after([tap[0]]))).toEqual(['jump'])
    expect([down(after(tap)), wasPressed('jump', after(tap))]).toEqual([[], true])
    expect(wasPressed('jump', tickControls(after([tap[0]])))).toBe(false)
  })

  it('stays down until all its sources are up, and ends when its pad is unplugged', () => {
    const both = after([press(' ')[0], padDown('a'), press(' ')[1]])
    expect([down(both), down(after([pad({ unplugged: true })], both))]).toEqual([['jump'], []])
  })

  it('is analogue on a stick, and opposite keys cancel', () => {
    expect(axisOf('left', 'right', after([pad({ leftStick: [-0.25, 0.9] })]))).toBe(-0.25)
    expect(axisOf('left', 'right', after([press('a')[0], press('ArrowRight')[0]]))).toBe(0)
  })

  it("ignores another player's pad, and names a misspelt action", () => {
    const second = makeControls([800, 450], bindings, { pad: 1 })
    expect([0, 1].map((index) => down(after([padDown('a', index)], second)))).toEqual([[], ['jump']])
    expect(() => isDown('jmup', idle)).toThrow('no action called "jmup"; choose from left')
  })

  it('leaves the controls as they were when nothing happens', () => {
    expect(tickControls(after([message('other'), { kind: 'motion', at: [1, 1], pointer: 0 }]))).toBe(idle)
  })
})

describe('thumb buttons', () => {
  it('take two fingers, a slide and a diagonal', () => {
    const slideTo = (at: Point): GameEvent => ({ kind: 'motion', at, pointer: 1 })
    const two = after([finger(1, 'down', thumb('left')), finger(2, 'down', thumb('a'))])
    const between: Point = [(thumb('up')[0] + thumb('right')[0]) / 2, (thumb('up')[1] + thumb('right')[1]) / 2]
    expect([thumb('left'), thumb('right'), between, [0, 0]].map((at) => down(after([slideTo(at)], two)))).toEqual([
      ['left', 'jump'],
      ['right', 'jump'],
      ['right', 'up', 'jump'],
      ['jump'],
    ])
  })

  it('show on a touch screen or after a touch, until a key is used', () => {
    const touch = finger(1, 'down', [0, 0])
    const histories = [[], [message(hostMessages.touchScreen)], [touch], [touch, ...press('a')]]
    expect(histories.map((events) => drawControls(after(events)) !== blank)).toEqual([false, true, true, false])
  })
})

describe('a menu', () => {
  const open = openMenu({ title: 'Paused', items: ['Resume', 'Help', 'Quit'], cancel: 'Resume' }, idle)

  it.each([
    [[...press('ArrowUp'), press('Enter')[0]], 'Quit'],
    [[...padTaps('leftStickDown'), padDown('a')], 'Help'],
    [[...press('s'), padDown('b')], 'Resume'],
    [[press('Escape')[0]], 'Resume'],
  ])('closes with a choice that lasts one event, and is no action (%#)', (events, chosen) => {
    expect(after(events, open)).toMatchObject({ chosen, dialog: null, pressed: [] })
    expect(after([...events, message('next')], open).chosen).toBe(null)
  })

  it('is not chosen by a press that began before it opened', () => {
    expect(after([click(0, 0)[1], pad({ held: ['a'], leftStick: [0.1, 0] })], open).dialog).not.toBe(null)
  })

  it('fits any display, with every item under its own click', () => {
    const side = fc.integer({ min: 100, max: 2000 })
    const holds = fc.property(side, side, fc.integer({ min: 1, max: 40 }), side, (width, height, count, x) => {
      const items = Array.from({ length: count }, (_, index) => `Level ${index}`)
      const controls = openMenu({ title: 'Levels', items, at: [x, 0] }, makeControls([width, height], bindings))
      const { zoom, at, buttons } = layOutDialog(controls.dialog!, controls)
      const places = buttons.map((button): Point => [at[0] + zoom * button.at[0], at[1] + zoom * button.at[1]])
      expect(places.every(([across, up]) => Math.abs(across) < width / 2 && Math.abs(up) < height / 2)).toBe(true)
      expect(places.map((place) => after(click(...place), controls).chosen)).toEqual(items)
    })
    fc.assert(holds, { seed: 1, numRuns: 30 })
  })

  it('speaks its title once, and then each item', () => {
    expect([open, after(press('ArrowDown'), open), idle].map(announceControls)).toEqual([
      'Paused. Resume, 1 of 3.',
      'Help, 2 of 3.',
      '',
    ])
  })
})

describe('a text field', () => {
  const open = openTextField({ title: 'Name', maxLength: 8 }, idle)
  const typed = (text: string) => message(hostMessages.text, { text })
  const asked = (text: string) => startTyping(text, { label: 'Name', maxLength: 8 })

  it("takes the host's text, and stays open while it is empty", () => {
    expect(after([typed(' Zoe\u0308 '), press('Enter')[0]], open)).toMatchObject({ typed: 'Zoë', dialog: null })
    expect(after([typed(' '), press('Enter')[0]], open).dialog).not.toBe(null)
    expect(after([press('Enter')[0]], openTextField({ title: 'Name', placeholder: 'Ada' }, idle)).typed).toBe('Ada')
  })

  it('can be filled in with a pad alone', () => {
    const taps = padTaps('a', 'right', 'a', 'down', 'a', 'b', 'right', 'right', 'right', 'a')
    expect(after([...taps, padDown('start')], open).typed).toBe('Bo')
    expect(after(padTaps(...'a'.repeat(12)), open).dialog.typing.text).toBe('Aaaaaaaa')
  })

  it('asks the host for typing while it is open, and tells it only of its own edits', () => {
    expect(controlEffects(null, open)).toEqual([watchGamepads(), asked('')])
    expect(controlEffects(open, after([typed('é')], open))).toEqual([])
    expect(controlEffects(open, after(padTaps('a', 'a'), open))).toEqual([asked('A')])
    expect(controlEffects(open, after([typed('é'), ...press('Enter')], open))).toEqual([stopTyping()])
  })
})

it('survives the fuzzer, which reaches its text field and its pad', () => {
  const menu = { title: 'Title', items: ['Name', 'Play'] }
  const gameWith = (invariant) =>
    withControls({
      name: 'dialogs',
      display: fitted('Dialogs', [800, 450]),
      background: black,
      fps: 4,
      init: () => ({ controls: openMenu(menu, idle) }),
      render: () => blank,
      handle: (_, world) =>
        world.controls.chosen === 'Name' ? { controls: openTextField({ title: 'Name' }, world.controls) } : world,
      update: (_, world) => (wasPressed('jump', world.controls) ? { controls: openMenu(menu, world.controls) } : world),
      invariant,
    })
  const finds = (invariant) => O.isSome(fuzz(gameWith(invariant), { runs: 6 }))
  expect(finds(({ controls }) => (controls.dialog?.typing?.text.length ?? 0) <= 20)).toBe(false)
  expect(finds(({ controls }) => !controls.dialog?.typing?.text.includes('ř'))).toBe(true)
  expect(finds(({ controls }) => Number.isInteger(axisOf('left', 'right', controls)))).toBe(true)
})
