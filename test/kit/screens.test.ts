import * as O from 'fp-ts/lib/Option.js'
import { black, circle, fullScreen, hostMessages, message, playSound, range, sound, store, type Game } from 'sheen'
import { makeControls, wasPressed, withScreens } from 'sheen/kit'
import { fuzz, press } from 'sheen/timeline'
import { expect, it } from 'vitest'

const [theme, beep, fanfare] = ['theme.ogg', 'beep.ogg', 'fanfare.ogg'].map(sound)

/** Press Space twice, in as few ticks as you can. */
const race = {
  name: 'Race',
  display: fullScreen,
  background: black,
  fps: 10,
  init: (seed: number) => ({
    seed,
    ticks: 0,
    taps: 0,
    width: 0,
    controls: makeControls([800, 600], { tap: { keys: [' '] } }),
  }),
  render: ({ taps }) => circle(taps),
  handle: (event, world) => (event.kind === 'resize' ? { ...world, width: event.size[0] } : world),
  update: (_, world) => ({
    ...world,
    ticks: world.ticks + 1,
    taps: world.taps + Number(wasPressed('tap', world.controls)),
  }),
  effects: (before, after) => (after.taps > before.taps ? [playSound(beep)] : []),
  outcome: ({ taps, ticks }) =>
    taps < 2 ? O.none : O.some({ won: true, score: ticks, better: 'lower', ranked: true }),
} satisfies Game<unknown>
const game = withScreens(race, { music: [theme], fanfare })

/** Plays keys by name, numbers of ticks and events, and gathers the effects. */
function after(script: readonly unknown[], played = game) {
  let world = played.init(7)
  const effects = []
  const inputs = script.flatMap((item) =>
    typeof item === 'string' ? press(item) : typeof item === 'number' ? range(item).map(() => null) : [item],
  )
  for (const input of inputs) {
    const before = world
    world = input ? played.handle(input, world) : played.update(0.1, world)
    effects.push(...played.effects(before, world))
  }
  return { ...world, effects, said: played.announce(world) }
}
const round = (wait: number) => ['Enter', 'Space', wait, 'Space', 1]
const best = (score: unknown) => message('screens:best', { name: 'Ada', score })

it('runs the game only while it is played', () => {
  expect(after([5, 'Space', 3, 'Escape', 5]).play).toMatchObject({ ticks: 3, taps: 0 })
  expect(after(['Enter', message(hostMessages.pause), 5, 'Escape', 2])).toMatchObject({
    screen: 'playing',
    play: { ticks: 2 },
  })
})

it.each([
  [{ key: 'p', code: 'KeyR' }, 'paused'],
  [{ key: 'P', code: 'KeyP' }, 'paused'],
  [{ key: 'з', code: 'KeyP', latin: 'p' }, 'paused'],
  [{ key: 'l', code: 'KeyP' }, 'playing'],
])('pauses by the letter P on any layout: after %o it is %s', (names, screen) => {
  expect(after(['Enter', { ...press('p')[0], ...names }]).screen).toBe(screen)
})

it('starts, holds and resumes the music', () => {
  const { effects } = after(['Enter', 'p', 'Enter'])
  expect(effects.map(({ kind }) => kind)).toEqual(['stopAllSounds', 'playSound', 'pauseSound', 'resumeSound'])
})

it('ignores presses for a moment at the end, then asks a name for the best score and stores it', () => {
  expect(after([...round(3), 'Enter', 5, 'Space']).screen).toBe('ending')
  const end = after([...round(3), 12, message(hostMessages.text, { text: 'Jiří' }), 'Enter'])
  expect(end.said).toContain('You win! Score: 4. Best: 4 by Jiří.')
  expect(end.effects).toEqual(
    expect.arrayContaining([playSound(fanfare), store('screens:best', { name: 'Jiří', score: '4' })]),
  )
})

it('keeps a stored score unless it is beaten and named', () => {
  expect([2, 3, 4].map((wait) => after([best('4'), ...round(wait), 12]).screen)).toEqual(['naming', 'ended', 'ended'])
  const skipped = after([best('4'), ...round(1), 12, 'Escape'])
  expect([skipped.best.name, skipped.effects.filter(({ kind }) => kind === 'store')]).toEqual(['Ada', []])
  expect(after([best('4')]).said).toContain('Best: 4 by Ada')
})

it.each([best(null), best('many'), message('screens:best'), message('screens:best', 4)])(
  'passes over a spoilt score',
  (spoilt) => {
    expect(after([spoilt]).best).toBeNull()
  },
)

it('begins each round afresh, with a new seed and the size of the display', () => {
  const again = after([{ kind: 'resize', size: [300, 500] }, best('1'), ...round(1), 12, 'Enter'])
  expect(again).toMatchObject({
    screen: 'playing',
    play: { seed: 8, ticks: 0, width: 300, controls: { size: [300, 500] } },
  })
})

it('plays nothing aloud while the sound is off, and remembers that', () => {
  const { effects } = after(['ArrowDown', 'Enter', 'ArrowUp', ...round(1)])
  expect(effects).toContainEqual(store('screens:muted', true))
  expect(effects.filter(({ kind }) => kind === 'playSound')).toEqual([playSound(theme, { loop: true, volume: 0 })])
  expect(after([message('screens:muted', true), 'ArrowDown']).said).toContain('Sound: off')
})

it('asks once for the full screen, and then to leave it', () => {
  const { effects } = after(['ArrowUp', 'Enter', 3, message(hostMessages.fullScreen, true), 'Enter', 3])
  expect(effects).toEqual([true, false].map((isOn) => ({ kind: 'setFullScreen', isOn })))
})

it('ends a game that has no clock at once', () => {
  const handle = (event, world) => (event.key === 'x' ? { ...world, taps: 2 } : world)
  expect(after(['Enter', 'x'], withScreens({ ...race, fps: 0, handle })).screen).toBe('naming')
})

it('survives the fuzzer', () => {
  expect(O.toUndefined(fuzz(game, { runs: 10, steps: 200 }))?.message).toBeUndefined()
})

it('shows a bar only while files are awaited', () => {
  const loading = (finished: number) => message(hostMessages.loading, { finished, total: 4, done: finished === 4 })
  const [unasked, waiting, ready] = [[], [loading(1)], [loading(1), loading(4)]].map((script) => after(script))
  expect(waiting.loaded).toBe(0.25)
  expect(game.render(waiting)).not.toEqual(game.render(unasked))
  expect(game.render(ready)).toEqual(game.render(unasked))
})

it('wraps a long line of help, and still speaks it whole', () => {
  const help =
    'Walk with the left stick or your left thumb, and aim with the mouse, the right stick or your right thumb.'
  const helpful = withScreens(race, { lines: [help] })
  const drawn = JSON.stringify(helpful.render(helpful.init(1)))
  expect([help, 'Walk with the left', 'right thumb.'].map((words) => drawn.includes(words))).toEqual([
    false,
    true,
    true,
  ])
  expect(after([], helpful).said).toContain(help)
})
