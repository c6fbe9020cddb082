import { message, request } from 'sheen'
import { press, record, send, start, tick } from 'sheen/timeline'
import { expect, it } from 'vitest'
import { Player } from '../../src/runtime/player.js'
import { goTo, playing, playOn, returnToPresent, stepForward, stopTime } from '../../src/timeline/time-travel.js'
import { tally } from '../support/games.js'

function watched(time) {
  const player = new Player(time)
  const news = []
  player.live.watch((item) => item.kind === 'effect' && news.push(item.effect.name))
  player.live.watch((item) => item.kind === 'failure' && news.push(item.sentence))
  return { player, news }
}

const inputs = (run) => record(run).inputs.map((input) => input.state ?? input.name ?? input)
const [keyDown] = press('a')

it('lets go of keys before time stops, and holds back what arrives until it runs again', () => {
  const { player } = watched(playing(start(tally(), 1)))
  player.live.send(keyDown)
  player.travel(goTo(0))
  player.live.tick()
  player.live.send(message('late'))
  expect(inputs(player.present)).toEqual(['down', 'up'])
  player.travel(returnToPresent)
  player.live.tick()
  expect([inputs(player.run), player.time.branch]).toEqual([['down', 'up', 'late', 1], undefined])
})

it("begins a branch with its keys let go, its requests asked again, and none of the present's answers", () => {
  const effects = (before, after) => (before.ticks === 0 && after.ticks === 1 ? [request('think', 1)] : [])
  const game = tally({ effects, jobs: { think: () => 0 } })
  const { player, news } = watched(playing(send(message('think'), send(keyDown, tick(1, start(game, 1))))))
  player.travel(goTo(2))
  player.live.send(message('for the present'))
  player.travel(playOn)
  expect([inputs(player.run), news]).toEqual([[1, 'down', 'up'], ['think']])
  expect(inputs(player.time.branch.other)).toEqual([1, 'down', 'think'])
  player.restart(5)
  expect(player.time).toMatchObject({ kind: 'playing', branch: undefined, run: { seed: 5, length: 0 } })
})

it('shows a run that opens stopped exactly as it is, and begins it once, when time runs', () => {
  const game = tally({ startEffects: () => [request('first', 0)] })
  const { player, news } = watched(stopTime(playing(send(keyDown, start(game, 1)))))
  player.travel(goTo(0))
  expect([inputs(player.run), news]).toEqual([['down'], []])
  for (const move of [returnToPresent, stopTime, playOn]) player.travel(move)
  expect([inputs(player.run), news, player.live.halts.size]).toEqual([['down', 'up'], ['first'], 0])
})

it('stays where it is if the game throws on the way, and recovers at the next move', () => {
  const game = tally({ update: () => undefined })
  const { player, news } = watched(playing(send(press('a'), start(game, 1))))
  player.travel(stepForward)
  expect([player.time.kind, player.run.length, news]).toEqual(['stopped', 2, [expect.stringContaining('update')]])
  player.travel(goTo(1))
  expect([...player.live.halts]).toEqual(['timeTravel'])
})

it('says when play goes on only because the page was shown again', () => {
  const { live } = new Player(playing(start(tally(), 1)))
  live.setHalt('hidden', true)
  live.setHalt('hidden', false)
  live.setHalt('hidden', true)
  live.pause()
  live.setHalt('hidden', false)
  live.resume()
  const pause = message('sheen:pause')
  expect(record(live.moment()).inputs).toEqual([
    pause,
    message('sheen:resume', 'shown'),
    pause,
    message('sheen:resume'),
  ])
})
