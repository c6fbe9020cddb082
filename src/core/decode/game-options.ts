import * as t from 'io-ts'
import { decode, orThrow } from './decode.js'

/**
 * Checks the options given to a game, which may come from a recording, and returns those that were set.
 * It throws a sentence for an option that is unknown or wrong, and for a `version` other than the game's own.
 * @example givenOptions('Snake', 1, { speed: wholeNumber(1, 9) }, { speed: 3, version: 1 }) // => { speed: 3 }
 */
export function givenOptions<Codecs extends t.Props>(
  game: string,
  version: number,
  codecs: Codecs,
  given: unknown,
): { readonly [Name in keyof Codecs]?: t.TypeOf<Codecs[Name]> } {
  const names = Object.keys(codecs).join(', ')
  if (typeof given !== 'object' || given === null || Array.isArray(given)) {
    throw new Error(`The options of ${game} are not an object; give one with any of ${names}.`)
  }
  const { version: wanted = version, ...rest }: { readonly version?: unknown } = given
  if (wanted !== version) {
    throw new Error(`These options are for another version of ${game} than ${version}; update Sheen to play them.`)
  }
  const set = Object.entries(rest).filter(([, value]) => value !== undefined)
  const checked = set.map(([name, value]) => {
    if (!Object.hasOwn(codecs, name)) {
      throw new Error(`${game} has no option ${JSON.stringify(name.slice(0, 40))}; choose from ${names}.`)
    }
    return [name, orThrow(decode(codecs[name]!, `The option ${name}`, value))]
  })
  return Object.fromEntries(checked)
}
