import fc from 'fast-check'
import { defaultPreferences, message, request, restart } from 'sheen'
import { press, record, replay, start, tick } from 'sheen/timeline'
import { expect, it } from 'vitest'
import { Player } from '../../../src/runtime/player.js'
import { Backlog } from '../../../src/studio/playground/sandbox/backlog.js'
import { Follower } from '../../../src/studio/playground/sandbox/follower.js'
import { Media } from '../../../src/studio/playground/sandbox/media.js'
import { goTo, playing, playOn, returnToPresent, show, stepForward } from '../../../src/timeline/time-travel.js'
import { tally } from '../../support/games.js'

const standIn = tally({ init: () => null, handle: () => null, update: () => null })

/** A page's player and a sandbox's, with no page or sandbox between them. */
function pair(game) {
  const player = new Player(playing(start(standIn, 7)))
  const backlog = new Backlog(player)
  player.begin()
  let follower
  async function catchUp() {
    const progress = backlog.take()
    if (progress.opening)
      follower = new Follower(game, progress.opening, { preferences: defaultPreferences, media: new Media() })
    return { ...(await follower.follow(progress)), isWhole: progress.opening !== undefined, run: follower.player.run }
  }
  return { player, backlog, catchUp }
}

it("keeps the sandbox on the page's run and step, whatever the page does between two frames", async () => {
  const [keyDown, keyUp] = press('a')
  const travels = [stepForward, playOn, returnToPresent, show(tick(3, start(standIn, 9))), goTo(0), goTo(2), goTo(99)]
  const action = fc.constantFrom(
    ...travels.map(
      (move) =>
        ({ player }) =>
          player.travel(move),
    ),
    ...[keyDown, keyUp].map(
      (event) =>
        ({ player }) =>
          player.live.send(event),
    ),
    ({ player }) => player.live.tick(),
    ({ player }) => player.live.pause(),
    ({ player }) => player.restart(3),
    ({ backlog }) => backlog.reopen(),
  )
  const holds = fc.asyncProperty(fc.array(fc.array(action, { maxLength: 4 }), { maxLength: 12 }), async (frames) => {
    const both = pair(tally())
    for (const actions of frames) {
      for (const act of actions) act(both)
      const { run } = await both.catchUp()
      expect(record(run)).toEqual(record(both.player.run))
      expect(run.world).toEqual(replay(tally(), record(run)).right.world)
    }
  })
  await fc.assert(holds, { seed: 1, numRuns: 300 })
})

it('sends a run once, however much is then played or sought', async () => {
  const { player, catchUp } = pair(tally())
  const sent = [await catchUp()]
  for (const act of [player.live.tick, () => player.travel(goTo(0)), () => player.travel(returnToPresent)]) {
    act()
    sent.push(await catchUp())
  }
  expect(sent.map(({ isWhole }) => isWhole)).toEqual([true, false, false, false])
})

it('runs the effects of live steps only, and reports a restart with its seed', async () => {
  const effects = (_, after) => (after.ticks === 2 ? [restart()] : [request('twice', after.ticks)])
  const { player, backlog, catchUp } = pair(tally({ effects, jobs: { twice: (n) => 2 * n } }))
  player.live.tick()
  expect((await catchUp()).answers).toEqual([message('twice', 2)])
  backlog.reopen()
  expect((await catchUp()).answers).toEqual([])
  player.live.tick()
  const { restartSeed, run } = await catchUp()
  expect([run.length, run.seed]).toEqual([0, restartSeed])
})

it('names the step at which the game fails, and shows the steps before it with no complaint', async () => {
  const { player, catchUp } = pair(tally({ handle: () => undefined }))
  player.live.tick()
  player.live.send(message('bad'))
  player.live.tick()
  expect((await catchUp()).failure).toMatch(/^The game failed at step 2 \(message bad\): handle returned nothing/)
  player.travel(goTo(1))
  expect(await catchUp()).toMatchObject({ failure: undefined, run: { position: 1 } })
})
