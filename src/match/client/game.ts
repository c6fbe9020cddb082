import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { decode, defaultPreferences, fitted, load, makeRng, playSound, watchPreferences } from 'sheen'
import type { Effect, Game, Json, Sound } from 'sheen'
import type { Rules } from '../rules.js'
import { matchPalette, type MatchDesign } from './design.js'
import { makeHandler } from './input.js'
import { computerMoves } from './local.js'
import { nicknameKey, randomNickname } from './nickname.js'
import { lookForServer, ticketKey, tickOnline, type OnlineSetup } from './online.js'
import { render } from './screens.js'
import { advanceStage, isAtRest, latest } from './stage.js'
import { announce, describe } from './status-text.js'
import { fieldSize, targetsOf } from './targets.js'
import type { AnyWorld, MatchOptions, MatchWorld } from './world.js'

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
  return {
    name: design.rules.name,
    options,
    display: fitted(design.title, fieldSize),
    background: matchPalette(false).paper,
    fps: 60,
    init: (seed) => firstWorld(seed, options.invitation),
    render: (world) => render(design, options.link, world),
    handle: makeHandler(design, setup),
    update: (seconds, world) => animate(design, seconds, tickOnline(setup, seconds, world)),
    startEffects: () => [watchPreferences(), lookForServer(setup), load(nicknameKey), load(ticketKey)],
    effects: (before, after) => [
      ...(after.outbox === before.outbox ? [] : after.outbox),
      ...sounds(design.moveSound, before, after),
    ],
    commands: (world) =>
      targetsOf(design, world).flatMap(({ name, label }) => (label === undefined ? [] : [{ name, label }])),
    describe: (world) => describe(design, options.link, world),
    announce: (world) => announce(design, world),
    invariant: (world) => invariant(design.rules, world),
  }
}

const optionsCodec = t.partial({
  version: t.number,
  server: t.string,
  link: t.string,
  invitation: t.union([t.string, t.null]),
})

function completeOptions(ourVersion: number, given: unknown): Required<MatchOptions> {
  const options = decode(optionsCodec, 'The options', given)
  if (E.isLeft(options)) throw new Error(options.left)
  const { version = ourVersion, server = 'match/', link = '?match=', invitation = null } = options.right
  if (version !== ourVersion) {
    throw new Error(
      `These options are for version ${version} of the game, but this is version ${ourVersion}; use a Sheen that has it.`,
    )
  }
  if (invitation !== null && !/^[\w-]{1,64}$/.test(invitation)) {
    throw new Error('The invitation is damaged; ask for the link again and copy all of it.')
  }
  return { version, server: server.endsWith('/') ? server : `${server}/`, link, invitation }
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
