// Mistakes in what was given to `play`, which plain JavaScript lets through.

import { didYouMean } from '../../core/errors/suggest.js'
import type { GameEvent } from '../../core/event.js'
import type { Game } from '../../core/game.js'
import { click, press } from '../gestures.js'
import { inWords, looksLikeColor, looksLikePicture, Mistake } from './mistake.js'
import { originOf } from './origins.js'
import { firstLineOf, firstUse, rehearse, rehearsedResult, type Spy } from './rehearse.js'

const order = 'play takes display, background, fps, world, render, handle, update'

/** An argument of the wrong kind altogether. */
export function wrongArgument<W>(game: Game<W>): Mistake | undefined {
  const sentence = wrongArgumentIn(game)
  return sentence ? new Mistake(sentence, originOf(game)?.place) : undefined
}

function wrongArgumentIn<W>(game: Game<W>): string | undefined {
  const { display, background, fps } = game
  const size: unknown = Object(display).size
  if (display?.kind !== 'fullScreen' && !(Array.isArray(size) && size.length >= 2))
    return `The display's size is ${inWords(size)}; give a width and a height in one list, as in inWindow('Game', [400, 300]).`
  if (!looksLikeColor(background))
    return `The background is ${inWords(background)}, which is not a colour; use one such as black or hex('#223'), with no quotes round its name.`
  if (!Number.isFinite(Number(fps))) return `fps is ${inWords(fps)}, which is not a number; ${order}.`
  const name = (['render', 'handle', 'update'] as const).find((one) => typeof game[one] !== 'function')
  if (!name) return undefined
  return looksLikePicture(game[name])
    ? `${name} is a picture, but must be a function; pass ${name} itself, without calling it.`
    : `${name} is ${inWords(game[name])}, but must be a function; ${order}.`
}

const eventKinds = ['key', 'button', 'motion', 'wheel', 'resize', 'message']
// prettier-ignore
const eventFields = [
  'kind', 'state', 'key', 'code', 'modifiers', 'at', 'button', 'pointer', 'touch', 'cancelled', 'by', 'size', 'name', 'value',
]
const sampleEvents = (): readonly GameEvent[] => [
  ...press('a'),
  ...click(0, 0),
  { kind: 'motion', at: [0, 0], pointer: 0 },
]

/** The name of a function's first parameter, or `{` if it is taken apart. */
const firstParameter = (source: string): string =>
  (/^(?:async\s+)?([\w$]+)\s*=>/.exec(source) ?? /\(\s*([\w$]+|[{[])?/.exec(source))?.[1] ?? ''

/** The fields that the source of a function seems to read from its first parameter. `...` stands for all of them. */
function fieldsReadIn(source: string): readonly string[] {
  const name = firstParameter(source).replaceAll('$', '\\$&')
  if (name === '{' || name === '[') return /[{[](.*?)[}\]]/s.exec(source)?.[1]?.match(/\w+/g) ?? []
  const uses = name ? source.matchAll(new RegExp(`(?<![\\w$.])${name}\\??\\.(\\w+)|\\.\\.\\.${name}\\b`, 'g')) : []
  return [...uses].map((use) => use[1] ?? '...')
}

/** A minifier may call anything `w`, so that name counts only for a lone parameter. */
const isWorldsName = (name: string, parameters: number): boolean =>
  /^(world|state|model)$/.test(name) || (name === 'w' && parameters === 1)

/** A `handle` or an `update` whose parameters are not the ones it is called with. Source only raises the suspicion. */
export const wrongParameters = <W>(game: Game<W>, world: W): Mistake | undefined =>
  misplacedRender(game, world) ?? inUpdate(game, world) ?? inHandle(game, world) ?? unknownName(game, world)

/** The function that draws is given in another's place, and one of two parameters in its own. */
function misplacedRender<W>(game: Game<W>, world: W): Mistake | undefined {
  if (game.render.length < 2 || looksLikePicture(world)) return undefined
  const draws = (name: 'handle' | 'update'): boolean =>
    looksLikePicture(rehearsedResult(world, () => Reflect.apply(game[name], game, [world])))
  const name = (['handle', 'update'] as const).find((one) => game[one].length === 1 && draws(one))
  return name && new Mistake(`render and ${name} are the wrong way round; ${order}.`, originOf(game)?.place)
}

const swapped = `handle and update are the wrong way round; ${order}.`

function inUpdate<W>(game: Game<W>, world: W): Mistake | undefined {
  const source = String(game.update)
  const isNamedWorld = isWorldsName(firstParameter(source), game.update.length)
  if (game.fps === 0 || (!isNamedWorld && fieldsReadIn(source).every((field) => field in Object(0)))) return undefined
  const use = firstUse(world, (spy) => game.update(spy('seconds', 1 / game.fps), world))
  if (!use || (!isNamedWorld && use.kind !== 'missing' && use.kind !== 'spread')) return undefined
  const handleReadsEvents = fieldsReadIn(String(game.handle)).some((field) => eventFields.includes(field))
  const isEvent = !isNamedWorld && eventFields.includes(use.key) && !handleReadsEvents
  return new Mistake(isEvent ? swapped : takesWorld('update', 'seconds'), use.place)
}

const takesWorld = (name: string, first: string): string =>
  `${name} takes its first argument for the world, but that is the ${first}; write it as (${first}, world) => nextWorld.`

const insteadOf: { readonly [field: string]: string } = {
  type: 'event.kind',
  keyCode: 'event.key',
  which: 'event.key',
  ...Object.fromEntries(['x', 'clientX', 'offsetX', 'pageX'].map((field) => [field, 'event.at[0]'])),
  ...Object.fromEntries(['y', 'clientY', 'offsetY', 'pageY'].map((field) => [field, 'event.at[1]'])),
  ...Object.fromEntries(['pos', 'position', 'point'].map((field) => [field, 'event.at'])),
}

function inHandle<W>(game: Game<W>, world: W): Mistake | undefined {
  const source = String(game.handle)
  const name = firstParameter(source)
  const isSuspect = /^(w|world|state|model|game|s|dt|secs?|seconds)$/.test(name)
  if (!isSuspect && fieldsReadIn(source).every((field) => eventFields.includes(field))) return undefined
  for (const event of sampleEvents()) {
    const all = rehearse(
      world,
      (spy) => game.handle(spy('event', event), spy('world', world)),
      ({ path, kind, key }) =>
        path === 'event' || (path === 'world' && kind === 'missing' && eventFields.includes(key)),
    )
    if (isSuspect && all[0]?.path === 'world') return new Mistake(takesWorld('handle', 'event'), all[0].place)
    const uses = all.filter(({ path }) => path === 'event')
    if (isSuspect && uses[0]?.kind === 'convert') return new Mistake(swapped, uses[0].place)
    const use = uses.find(({ kind, key }) => kind === 'missing' && key !== 'toJSON' && !eventFields.includes(key))
    if (!use) continue
    if (uses[0] === use && use.key in Object(world) && !Object.hasOwn(insteadOf, use.key))
      return new Mistake(takesWorld('handle', 'event'), use.place)
    const advice = Object.hasOwn(insteadOf, use.key)
      ? `Use ${insteadOf[use.key]}.`
      : (didYouMean(use.key, eventFields) ?? 'Look at event.kind first.')
    return new Mistake(`handle reads event.${use.key}, which no event has. ${advice}`, use.place)
  }
  return undefined
}

const keyNames = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Enter', 'Escape', 'Shift', 'Tab', 'Backspace']

/** The key that a wrong name was meant for. */
function keyMeantBy(name: string): string | undefined {
  const plain = name.toLowerCase().replace(/^esc$/, 'escape')
  if (plain === 'space' || plain === 'spacebar') return ' '
  return keyNames.find((key) => key !== name && [plain, `arrow${plain}`].includes(key.toLowerCase()))
}

/** The owner, the field and the name in each `owner.field === 'name'`, and in each case of `switch (owner.field)`. */
function comparisonsIn(source: string): readonly (readonly string[])[] {
  const tests = source.matchAll(/(?<![\w$.])([\w$]+)\.(kind|key|state)\s*===?\s*['"](\w+)['"]/g)
  const cases = source.split(/\bswitch\s*\(/).flatMap((block) => {
    const [, owner, field = ''] = /^([\w$]+)\.(kind|key|state)\)/.exec(block) ?? []
    return owner ? [...block.matchAll(/\bcase\s*['"](\w+)['"]/g)].map(([, name = '']) => [owner, field, name]) : []
  })
  return [...[...tests].map((test) => test.slice(1)), ...cases]
}

/** A comparison with a kind of event or a name of a key that never comes. */
function unknownName<W>(game: Game<W>, world: W): Mistake | undefined {
  const source = String(game.handle)
  const event = press('a')[0]
  const act = (spy: Spy): W => game.handle(spy('event', event), world)
  const inHandleAt = (field: string): Error | undefined => firstUse(world, act, ({ key }) => key === field)?.place
  for (const [owner, field = '', name = ''] of comparisonsIn(source)) {
    const advice = owner === firstParameter(source) && adviceOn(field, name)
    const place = advice && (inHandleAt(field) ?? inHandleAt('kind'))
    if (place) return new Mistake(`event.${field} is never '${name}'; ${advice}.`, place)
  }
  for (const [, name = ''] of String(game.update).matchAll(/isHeld(?:\)?\(|\.call\(void 0,)\s*['"](\w+)['"]/g)) {
    const key = /^(left|right|Space)$/.test(name) ? undefined : keyMeantBy(name)
    if (!key) continue
    const place = firstLineOf(world, (spy) => game.update(1 / game.fps, spy('world', world)))
    return new Mistake(`update asks whether '${name}' is held, but no key has that name; write '${key}'.`, place)
  }
  return undefined
}

function adviceOn(field: string, name: string): string | undefined {
  if (field === 'key') return keyMeantBy(name) && `that key is called '${keyMeantBy(name)}'`
  // An inner parameter may share the event's name, so only names that were surely meant for an event count.
  if (field === 'state')
    return /^(pressed|released|Down|Up|key(down|up))$/.test(name) ? "it is 'down' or 'up'" : undefined
  const isBorrowed = /^(Key|click|mouse\w*|key(down|up|press|board)|pointer\w*|touch\w*)$/.test(
    name.replace(/(?<=.)[A-Z]/g, (letter) => letter.toLowerCase()),
  )
  return isBorrowed ? `it is one of ${eventKinds.map((kind) => `'${kind}'`).join(', ')}` : undefined
}
