import type { Cell } from 'sheen'

export const counted = (count: number, thing: string): string => `${count} ${thing}${count === 1 ? '' : 's'}`

/** Things in a sentence, as `a, b and c`. */
export const listed = (things: readonly string[]): string =>
  things.length > 1 ? `${things.slice(0, -1).join(', ')} and ${things.at(-1)}` : things.join('')

export const placeName = ([column, row]: Cell): string => `row ${row + 1}, column ${column + 1}`

/** A chance in whole per cent. Only certainty is rounded to 0 or 100. */
export const wholePercent = (chance: number): number =>
  chance === 0 || chance === 1 ? 100 * chance : Math.min(99, Math.max(1, Math.round(100 * chance)))

export const percent = (chance: number): string => `${wholePercent(chance)}%`
