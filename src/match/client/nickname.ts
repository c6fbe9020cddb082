import * as E from 'fp-ts/lib/Either.js'
import { pick, store, type KeyEvent, type Rng } from 'sheen'
import { checkNickname } from '../wire.js'
import { withEffects, withGuards, type ClientWorld, type MatchWorld } from './world.js'

export const nicknameKey = 'nickname'

const moods = [
  'Bold',
  'Brisk',
  'Calm',
  'Clever',
  'Jolly',
  'Keen',
  'Lucky',
  'Merry',
  'Nimble',
  'Plucky',
  'Quiet',
  'Witty',
]
const animals = [
  'Badger',
  'Crane',
  'Dodo',
  'Gecko',
  'Heron',
  'Koala',
  'Lynx',
  'Newt',
  'Otter',
  'Panda',
  'Stoat',
  'Wren',
]

/** A name to play under until the player chooses one. */
export function randomNickname(rng: Rng): [string, Rng] {
  const [mood, afterMood] = pick(moods, rng)
  const [animal, afterAnimal] = pick(animals, afterMood)
  return [`${mood} ${animal}`, afterAnimal]
}

/** Takes a new nickname and stores it. An empty one keeps the old. */
export function rename<State, View>(typed: string, world: ClientWorld<State, View>): MatchWorld<State, View> {
  const checked = checkNickname(typed.trim())
  if (E.isLeft(checked)) return { ...world, notice: checked.left }
  if (world.guards && checked.right === '') return { ...world, draft: null, focus: null, notice: null }
  const nick = checked.right || world.nick
  return withEffects([store(nicknameKey, nick)], {
    ...nicknameChosen(world),
    nick,
    draft: null,
    focus: null,
    notice: null,
  })
}

/** The nickname in storage is out of date from now on, even if it has yet to arrive. */
function nicknameChosen<State, View>(world: ClientWorld<State, View>): ClientWorld<State, View> {
  if (!world.guards) return world
  const { stored } = world.guards
  const isAwaited = stored.nickname.kind === 'awaited' || stored.nickname.kind === 'outdated'
  return withGuards({ stored: { ...stored, nickname: { kind: isAwaited ? 'outdated' : 'settled' } } }, world)
}

export function typeNickname<State, View>(
  { key }: KeyEvent,
  draft: string,
  world: MatchWorld<State, View>,
): MatchWorld<State, View> {
  if (key === 'Enter' || key === 'ArrowDown') return rename(draft, world)
  if (key === 'Escape') return { ...world, draft: null, focus: null }
  if (key === 'Backspace') return { ...world, draft: [...draft].slice(0, -1).join('') }
  const longer = checkNickname(draft + key)
  // Keys such as Shift have names longer than one character.
  return [...key].length === 1 && E.isRight(longer) ? { ...world, draft: longer.right } : world
}
