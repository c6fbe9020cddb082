// Loading, typing and gamepads, wherever no browser is needed.

import * as O from 'fp-ts/lib/Option.js'
import { hostMessages, message, nothingLoaded, preload, startTyping, trackGamepads, trackLoading } from 'sheen'
import { fuzz, send, start } from 'sheen/timeline'
import { expect, it } from 'vitest'
import { readPad } from '../../src/browser/input/read-pad.js'
import { padAtRest } from '../../src/core/world/gamepads.js'
import { readInput } from '../../src/node/terminal/read-input.js'
import { createLineEditor } from '../../src/node/terminal/typing.js'
import { createRepl } from '../../src/repl/repl.js'
import { preloader } from '../../src/runtime/preloading.js'
import { looseEnds } from '../../src/timeline/loose-ends.js'
import { withFirstInputs } from '../../src/timeline/screen-size.js'
import { tally } from '../support/games.js'

/** Loads as it starts, and again after each key. */
const loader = {
  ...tally(),
  render: () => ({ kind: 'blank' }),
  describe: undefined,
  init: () => ({ level: 0, loading: nothingLoaded }),
  handle: (event, { level, loading }) =>
    event.kind === 'key' && event.state === 'down' && loading.done
      ? { level: level + 1, loading: nothingLoaded }
      : { level, loading: trackLoading(event, loading) },
  update: (_, world) => world,
  startEffects: () => [preload(['a.png'])],
  effects: (before, after) => (after.level > before.level ? [preload(['b.png', 'c.wav'])] : []),
}

it('ends a loading screen in the REPL, at the start and later', async () => {
  let run = withFirstInputs(start(loader, 1))
  const repl = createRepl({ scope: () => ({}), getRun: () => run, setRun: (next) => (run = next) })
  for (const line of ['press a', 'press a', 'back', 'forward']) await repl.submit(line)
  expect([run.world, run.length]).toEqual([{ level: 2, loading: { finished: 2, total: 2, failed: [], done: true } }, 7])
})

it('ends a loading screen in the fuzzer, which sends a game only what it has asked for', () => {
  expect(O.isSome(fuzz({ ...loader, invariant: ({ level }) => level < 3 }, { runs: 1 }))).toBe(true)
  const handle = (event) => /^sheen:(loading|text|gamepad)/.test(event.name ?? '')
  const plain = { ...loader, init: () => false, handle, startEffects: undefined, effects: undefined }
  expect(fuzz({ ...plain, invariant: (hasHeard) => !hasHeard }, { runs: 3 })).toEqual(O.none)
})

it('takes up a run with its loading done and its pads gone', () => {
  const events = [
    message(hostMessages.loading, nothingLoaded),
    message(hostMessages.gamepad, { index: 2, held: ['a'] }),
  ]
  const all = [...events, ...looseEnds(send(events, start(loader, 1)))]
  expect(all.reduce((loading, event) => trackLoading(event, loading), nothingLoaded).done).toBe(true)
  expect(all.reduce((pads, event) => trackGamepads(event, pads), [])).toEqual([])
})

it('counts overlapping preloads together, and ends even one that is empty or mistaken', async () => {
  const heard = []
  const perform = preloader(
    async () => {},
    (_, { finished, total, done }) => heard.push(`${finished}/${total}${done ? '!' : ''}`),
  )
  perform(preload([]))
  expect(() => perform(preload('a.png'))).toThrow('takes a list')
  perform(preload(['a.png']))
  perform(preload(['b.png']))
  await expect.poll(() => heard).toEqual(['0/0!', '0/0!', '0/1', '0/2', '1/2', '2/2!'])
})

it("edits a terminal's line by whole letters, and leaves Enter to the game", () => {
  const editor = createLineEditor()
  let line
  const performers = editor.performers((_, value) => (line = value), new AbortController().signal)
  const untaken = (input: string) =>
    readInput(input)
      .reports.filter((key) => !editor.take(key))
      .map(({ key }) => key)
  expect(untaken('a')).toEqual(['a'])
  performers.startTyping(startTyping('J', { maxLength: 8 }))
  expect(untaken('ří e\u0308🙂\x7f\x7fZoë\x1b[H\x1b[Cixxx\r')).toEqual(['Enter'])
  expect(line).toEqual({ text: 'Jiří Zoë', from: 2, to: 2 })
})

it('reads a stick with a round dead zone, y up, no tremble and no chatter', () => {
  const tilt = (x: number, y: number, before = padAtRest(0)) => readPad({ axes: [x, y], buttons: [] }, before)
  expect(tilt(0.13, -0.13)).toEqual(padAtRest(0))
  expect([tilt(0, -0.97).leftStick, tilt(1, 1).leftStick]).toEqual([
    [0, 1],
    [0.7, -0.7],
  ])
  const pushed = tilt(0.6, 0)
  expect(pushed.pressed).toEqual(['leftStickRight'])
  expect(tilt(0.61, 0.005, pushed)).toEqual({ ...pushed, pressed: [] })
  expect([tilt(0.5, 0, pushed).held, tilt(0.5, 0).held]).toEqual([['leftStickRight'], []])
})
