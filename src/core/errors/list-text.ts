const maxNamed = 6

/** Some names in a sentence: `a, b and c`. Those past the first few are only counted. */
export function listText(names: readonly string[]): string {
  const shown =
    names.length > maxNamed ? [...names.slice(0, maxNamed - 1), `${names.length - maxNamed + 1} more`] : names
  return new Intl.ListFormat('en-GB').format(shown.map((name) => name.slice(0, 80)))
}

/** A number of things: `1 file`, `2 files`. */
export const countText = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`
