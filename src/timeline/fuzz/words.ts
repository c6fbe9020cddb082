import type { Dice } from './dice.js'

const maxWords = 3000

/** Words that a game might want typed: those in its source, its worlds and its pictures. */
export class Words {
  readonly #words: string[] = []
  readonly #known = new Set<string>()
  #turn = 0

  /** Learns the short strings and the long numbers in some source code. */
  readSource(source: string): void {
    for (const [, , text, digits] of source.matchAll(/(["'`])([\w ]{2,24})\1|\b(\d{3,8})\b/g)) this.add(text ?? digits!)
  }

  add(word: string): void {
    if (this.#known.has(word) || this.#words.length >= maxWords || !/^[\w ]{2,24}$/.test(word) || /NaN/.test(word))
      return
    this.#known.add(word)
    this.#words.push(word)
  }

  /** A word that is on the screen now, or else the next of all those known, so that each has its turn. */
  next(labels: readonly string[], dice: Dice): string | undefined {
    const shown = labels.slice(0, 50).flatMap((label) => label.match(/\w{2,24}/g) ?? [])
    const word =
      shown.length > 0 && dice.chance(0.4) ? dice.pick(shown) : this.#words[this.#turn++ % this.#words.length]
    if (word?.includes('NaN')) return undefined
    return dice.chance(0.15) ? word?.toLowerCase() : word
  }
}
