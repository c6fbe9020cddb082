/** What is thrown on reaching code that has not been written yet. */
export class Todo extends Error {
  override readonly name = 'Todo'
  /** The name that was given to `todo` or `stub`. */
  readonly missing: string
  /** The arguments of the function that it stands for, if they are known. */
  readonly args: readonly unknown[] | undefined

  constructor(missing: string, args?: readonly unknown[]) {
    super(`Next, write ${missing}.`)
    this.missing = missing
    this.args = args
  }
}

/** Tells a `Todo` from a real fault, also when another copy of the library threw it. */
export const isTodo = (thrown: unknown): thrown is Todo => thrown instanceof Error && thrown.name === 'Todo'
