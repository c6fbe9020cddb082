/** What is thrown on reaching code that has not been written yet. */
export class Todo extends Error {
  override readonly name = 'Todo'
  /** The name that was given to `todo` or `stub`. */
  readonly missing: string

  constructor(missing: string) {
    super(`Next, write ${missing}.`)
    this.missing = missing
  }
}

/** Tells a `Todo` from a real fault, also when another copy of the library threw it. */
export const isTodo = (thrown: unknown): thrown is Todo => thrown instanceof Error && thrown.name === 'Todo'
