import * as E from 'fp-ts/lib/Either.js'
import { decode, defaultPreferences, fitted, load, makeRng, playSound, watchPreferences } from 'sheen'
import type { Effect, Game, Json, Sound } from 'sheen'
import { oneTick } from '../../core/step.js'
import { earlierEdition, withoutSecrets, type RecordingHooks } from '../../timeline/recording-hooks.js'
import type { Rules } from '../rules.js'
import { matchPalette, type MatchDesign } from './design.js'
import { addGuards, passTime, updateGuards, withoutGuards } from './guards.js'
import { makeHandler } from './input.js'
import { computerMoves } from './local.js'
import { nicknameKey, randomNickname } from './nickname.js'
import { lookForServer, ticketKey, tickOnline, type OnlineSetup } from './online.js'
import { completeOptions, firstEditionOf } from './options.js'
import { render } from './screens.js'
import { hideSeats } from './secrets.js'
import { advanceStage, isAtRest, latest } from './stage.js'
import { announce, describe } from './status-text.js'
import { fieldSize, targetsOf } from './targets.js'
import { commandsOf } from './toolbar.js'
import type { AnyWorld, ClientWorld, MatchOptions, MatchWorld } from './world.js'

/**
 * Makes an ordinary Sheen game of some rules and a way to draw them. It has a nickname, a queue, private matches,
 * resuming, rematches, a computer opponent and play on one screen, by pointer and by keyboard.
 */
export function matchGame<State, Move extends Json, View extends Json>(
  design: MatchDesign<State, Move, View>,
  given: MatchOptions = {},
): Game<MatchWorld<State, View>> {
  const options = completeOptions(design.rules.version, given)
  const setup: OnlineSetup<View> = { rules: design.rules, server: options.server, invitation: options.invitation }
  const handle = makeHandler(design, setup)
  const game: Game<ClientWorld<State, View>> & RecordingHooks<ClientWorld<State, View>> = {
    name: design.rules.name,
    options,
    display: fitted(design.title, fieldSize),
    background: matchPalette(false).paper,
    fps: 60,
    init(seed) {
      const world = firstWorld(seed, options.invitation)
      return 'edition' in options ? addGuards(design, world) : world
    },
    render: (world) => render(design, options.link, world),
    handle: (event, world) => updateGuards(design, event, world, handle(event, world)),
    update(seconds, world) {
      const later = animate(design, seconds, tickOnline(setup, seconds, passTime(seconds, world)))
      return updateGuards(design, oneTick, world, later)
    },
    startEffects: () => [watchPreferences(), lookForServer(setup), load(nicknameKey), load(ticketKey)],
    effects: (before, after) => [
      ...(after.outbox === before.outbox ? [] : after.outbox),
      ...sounds(design.moveSound, before, after),
    ],
    commands: (world) => commandsOf(targetsOf(design, world), world.guards?.toolbar),
    describe: (world) => describe(design, options.link, world),
    announce: (world) => announce(design, world),
    invariant: (world) => invariant(design.rules, world),
    [withoutSecrets]: hideSeats,
    [earlierEdition]: (present) => ({
      ...present,
      options: firstEditionOf(options),
      init: (seed) => withoutGuards(present.init(seed)),
    }),
  }
  return game
}

function firstWorld(seed: number, invitation: string | null): MatchWorld<never, never> {
  const [nick, rng] = randomNickname(makeRng(seed))
  return {
    play: null,
    stage: null,
    recording: null,
    server: 'unknown',
    invitation,
    nick,
    draft: null,
    notice: null,
    focus: null,
    secondsWaited: 0,
    preferences: defaultPreferences,
    rng,
    outbox: [],
  }
}

function animate<State, Move extends Json, View extends Json>(
  design: MatchDesign<State, Move, View>,
  seconds: number,
  world: MatchWorld<State, View>,
): MatchWorld<State, View> {
  const { moveSeconds = 0 } = design
  if (world.stage === null) {
    const isStill = world.play === null || world.preferences.reducedMotion
    return isStill ? world : { ...world, secondsWaited: world.secondsWaited + seconds }
  }
  if (isAtRest(moveSeconds, world.stage)) return computerMoves(design, world)
  return { ...world, stage: advanceStage(seconds, moveSeconds, world.stage) }
}

function sounds(moveSound: Sound | undefined, before: AnyWorld, { stage }: AnyWorld): readonly Effect[] {
  const isNewMove = stage?.before && stage.age === 0 && stage.shown.moves !== before.stage?.shown.moves
  return moveSound && isNewMove ? [playSound(moveSound)] : []
}

function invariant(rules: Rules, { play, stage, draft }: AnyWorld): true | string {
  if (play === null) return stage === null || 'A match is on show, but none is being played.'
  if (draft !== null) return 'The nickname is being typed away from the menu.'
  if (stage === null) return play.kind === 'online' || 'A local match has nothing on show.'
  const view = decode(rules.viewCodec, 'The view', latest(stage).view)
  return E.isRight(view) || view.left
}
