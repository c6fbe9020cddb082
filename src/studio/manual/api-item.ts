import type { Picture } from 'sheen'

/** One public name, as its source and its doc comment describe it. */
export type ApiItem = {
  readonly entry: string
  readonly name: string
  /** The file that it is declared in, as words. */
  readonly topic: string
  readonly isType: boolean
  readonly signatures: readonly string[]
  /** Markdown. */
  readonly summary: string
  readonly parameters: readonly (readonly [name: string, about: string])[]
  readonly examples: readonly string[]
}

/** The whole API, and the value of each example that is a picture, by its text. */
export type Api = {
  readonly items: readonly ApiItem[]
  readonly drawings: { readonly [example: string]: () => Picture }
}
