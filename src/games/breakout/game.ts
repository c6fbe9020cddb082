import * as O from 'fp-ts/lib/Option.js'
import { fitted, magV, playSound, restart, themeFor, watchPreferences } from 'sheen'
import type { Effect, Game, Outcome } from 'sheen'
import { wayOut } from 'sheen/kit'
import { commands, handle } from './input.js'
import { ballRadius, bodyOf, halfField, isBreakable } from './rules/field.js'
import { completeOptions, settingsFor, type Options } from './setup/options.js'
import { update } from './update.js'
import { displaySize, render } from './view.js'
import { announce, describe } from './view/sentences.js'
import { soundsOf } from './view/sounds.js'
import { hasEnded, newWorld, paddleReach, type World } from './world.js'

/**
 * Breakout. Impossible options throw a sentence.
 * @example breakout({ levels: ['rgb\n.2.'] }).init(7).bricks.length // => 4
 */
export function breakout(options: Options = {}): Game<World> {
  const complete = completeOptions(options)
  const settings = settingsFor(complete)
  return {
    name: 'breakout',
    options: { ...complete, version: 1 },
    display: fitted('Breakout', displaySize),
    background: themeFor(false).paper,
    fps: 60,
    smooth: true,
    init: (seed) => newWorld(settings, seed),
    render: (world) => render(settings, world),
    handle,
    update: (seconds, world) => update(settings, seconds, world),
    startEffects: () => [watchPreferences()],
    effects,
    outcome,
    describe: (world) => describe(settings, world),
    announce: (world) => announce(settings, world),
    invariant,
    commands,
  }
}

const effects = (before: World, after: World): readonly Effect[] => [
  ...soundsOf(before, after).map((sound) => playSound(sound)),
  ...(after.playAgain && !before.playAgain ? [restart()] : []),
]

const outcome = (world: World): O.Option<Outcome> =>
  hasEnded(world)
    ? O.some({ won: world.phase === 'won', score: world.score, better: 'higher', ranked: !world.helped })
    : O.none

/** Room for rounding errors. */
const tolerance = 1e-6

function invariant({ phase, ball, bricks, paddleX, lives }: World): true | string {
  const [x, y] = ball.at
  const reach = halfField - ballRadius + tolerance
  if (!(Math.abs(x) <= reach && y <= reach && y >= -halfField - tolerance)) return 'The ball has left the field.'
  if (!(Math.abs(magV(ball.heading) - 1) < tolerance)) return "The ball's heading is not of length 1."
  if (bricks.some((brick) => O.isSome(wayOut({ at: ball.at, radius: ballRadius }, bodyOf(brick)))))
    return 'The ball is inside a brick.'
  if (!(Math.abs(paddleX) <= paddleReach)) return 'The paddle has left the field.'
  if ((lives === 0) !== (phase === 'lost')) return 'The lives disagree with how the game stands.'
  if (bricks.some(isBreakable) === (phase === 'cleared' || phase === 'won'))
    return 'The bricks disagree with the phase.'
  return true
}
