import { readdirSync, readFileSync } from 'node:fs'
import * as E from 'fp-ts/lib/Either.js'
import { hostMessages, message, pipe, range } from 'sheen'
import { mapObjects, tune } from 'sheen/kit'
import { press, record, replay, send, start, tick } from 'sheen/timeline'
import { expect, it } from 'vitest'
import level from '../../templates/platformer/src/assets/level.tmx'
import game from '../../templates/platformer/src/game.js'
import { root } from '../support/program.js'

const folder = `${root}templates/platformer/src/`
const read = (path: string) => readFileSync(path, 'utf8')

/** With right held all the way, jump goes down and comes up in turn at these ticks. */
// prettier-ignore
const route = [
  60, 80, 120, 130, 235, 240, 315, 340, 385, 405, 465, 485, 500, 520, 530, 545, 625, 635, 700, 725, 735, 760, 810, 835,
  855, 880, 975, 990, 1015, 1025, 1090, 1095, 1100,
]

/** Follows some of the route, and then only runs. */
function follow(changes: readonly number[], thenTicks: number) {
  const running = pipe(start(game, 1), send(press('Enter')), send(press('ArrowRight')[0]))
  const jumped = changes.reduce(
    (run, at, index) => pipe(run, tick(at - (changes[index - 1] ?? 0)), send(press('Space')[index % 2])),
    running,
  )
  return tick(thenTicks, jumped)
}

it('can be won without a scratch, takes a name, and replays to the same world', () => {
  const won = follow(route, 140)
  expect(won.world).toMatchObject({ screen: 'naming', result: { won: true }, play: { hearts: 3 } })
  const { coins, beetles } = won.world.play
  const [taken, squashed] = [mapObjects(level, 'coin').length - coins.length, 8 - beetles.length]
  expect(Math.min(taken, squashed)).toBeGreaterThan(0)

  const named = send([message(hostMessages.text, { text: 'Zoë' }), ...press('Enter')], won)
  expect(named.world.best).toEqual({ name: 'Zoë', score: `${10 * taken + 50 * squashed + 300}` })
  const replayed = replay(game, JSON.parse(JSON.stringify(record(named))))
  expect(E.isRight(replayed) && replayed.right.world).toEqual(named.world)
})

it('sends a fox that runs into spikes back to its signpost, until its hearts are gone', () => {
  let run = follow(route.slice(0, 8), 0)
  while (run.world.play.hearts === 3) run = tick(1, run)
  const signposts = mapObjects(level, 'signpost').map(({ at }) => at[0])
  expect(run.world.play.fox.at[0]).toBe(Math.min(...signposts))
  expect(tick(400, run).world).toMatchObject({ result: { won: false }, play: { hearts: 0 } })
})

it('plays one sound for one jump', () => {
  let run = pipe(start(game, 1), send(press('Enter')), tick(10), send(press('Space')))
  const effects = range(60).flatMap(() => game.effects(run.world, (run = tick(1, run)).world))
  expect(effects.map(({ kind }) => kind)).toEqual(['playSound'])
})

it('has a tune whose parts are as long as each other', () => {
  const beats = (part: string) =>
    tune(read(`${folder}assets/${part}.txt`), { beat: 1 }).notes.reduce((sum, { seconds }) => sum + seconds, 0)
  expect([beats('lead'), beats('bass')]).toEqual([128, 128])
})

it('is under 150 lines, with its comments, its blank lines and main.ts', () => {
  const own = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => /(?<!\.test)\.ts$/.test(name))
  const source = [...own.map((name) => folder + name), `${root}templates/game/src/main.ts`].map(read).join('')
  expect(source.trimEnd().split('\n').length).toBeLessThan(150)
  expect(source).not.toContain('prettier-ignore')
})
