import { pipe, range } from 'sheen'
import { arrowBindings, makeControls, makeJumper, runAndJump, tickControls, trackControls } from 'sheen/kit'
import type { JumpFeel, Jumper } from 'sheen/kit'
import { press } from 'sheen/timeline'
import { expect, it } from 'vitest'

const usual: JumpFeel = { speed: 120, jumpHeight: 60, gravity: 900 }
/** Its top is at 0, and it ends at x = 50. */
const ledge = { at: [-450, -10], size: [1000, 20] } as const
const standing = makeJumper([0, 5], [10, 10])
const [jump, letGo] = press('Space')
const [right] = press('ArrowRight')

/** The jumper after each tick of two seconds, given the events that come before some ticks. */
function path(events, { from = standing, feel = usual, fps = 60 } = {}): Jumper[] {
  let controls = makeControls([800, 600], { ...arrowBindings, jump: { keys: [' '] } })
  let jumper = from
  return range(2 * fps).map((index) => {
    for (const event of events[index] ?? []) controls = trackControls(event, controls)
    jumper = runAndJump(1 / fps, [ledge], controls, jumper, feel).body
    controls = tickControls(controls)
    return jumper
  })
}
const height = (steps: Jumper[]) => Math.max(...steps.map(({ at }) => at[1])) - 5
const jumps = (steps: Jumper[]) => steps.filter(({ jumped }) => jumped).length

it.each([30, 60, 240])('reaches its height when held and about a third when tapped, at %i fps', (fps) => {
  expect(height(path({ 2: [jump] }, { fps }))).toBeCloseTo(60, 0)
  expect(pipe(path({ 2: [jump, letGo] }, { fps }), height, (tap) => tap > 12 && tap < 22)).toBe(true)
})

it('jumps once for one press, and never again in the air', () => {
  expect(jumps(path({ 2: [jump] }))).toBe(1)
  expect(jumps(path({ 2: [jump, letGo], 4: [jump] }))).toBe(1)
})

it('forgives a press just after a ledge, but not a later one', () => {
  const off = path({ 0: [right] }).findIndex(({ pose }) => pose === 'fall')
  const after = (ticks: number, feel = usual) => jumps(path({ 0: [right], [off + ticks]: [jump] }, { feel }))
  expect([after(4), after(9), after(0, { ...usual, grace: 0 }), after(1, { ...usual, grace: 0 })]).toEqual([1, 0, 1, 0])
})

it('forgives a press just before landing, but not an earlier one', () => {
  const from = makeJumper([0, 80], [10, 10])
  const landing = path({}, { from }).findIndex(({ pose }) => pose === 'stand')
  expect([4, 9].map((ticks) => jumps(path({ [landing - ticks]: [jump] }, { from })))).toEqual([1, 0])
})

it('flies its whole way when thrown, and no press replaces the throw', () => {
  const from = { ...path({}).at(-1), velocity: [0, 600] as const }
  const heights = [path({}, { from }), path({ 0: [jump] }, { from })].map(height)
  expect(heights[0]).toBeGreaterThan(190)
  expect(heights[1]).toBe(heights[0])
})

it('runs up to its speed, stops, and keeps facing the way that it went', () => {
  const [down, up] = press('ArrowLeft')
  const steps = path({ 0: [down], 30: [up] })
  expect([steps[0], steps[10], steps[40]]).toMatchObject([
    { velocity: [-20, 0], pose: 'run' },
    { velocity: [-120, 0], facing: -1 },
    { velocity: [0, 0], pose: 'stand', facing: -1 },
  ])
})
