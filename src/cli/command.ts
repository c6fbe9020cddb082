/** One of the things that `sheen` can do. Each is the `command` export of a file here. */
export interface CliCommand {
  /** One line for the list of commands. */
  readonly summary: string
  /** How to call it, such as `sheen serve [--port N]`. */
  readonly usage: string
  /** The options, in the form that Node's `parseArgs` takes, each with a line of help. */
  readonly options: { readonly [name: string]: CliOption }
  /** Does the work and gives the exit code. */
  run(args: CliArguments): Promise<number>
}

export type CliOption = {
  readonly type: 'string' | 'boolean'
  readonly short?: string
  readonly multiple?: boolean
  readonly help: string
}

/** What `parseArgs` made of the command line after the command's name. */
export type CliArguments = {
  readonly values: { readonly [name: string]: string | boolean | readonly (string | boolean)[] | undefined }
  readonly positionals: readonly string[]
}

/** The command was used wrongly. Its message is shown without a stack trace, and the exit code is 2. */
export class UsageError extends Error {}

/** The command could not do its work. Its message is shown without a stack trace, and the exit code is 1. */
export class Failure extends Error {}

/** What a command that serves waits for: Ctrl-C, or a request to end. */
export const askedToStop = (): Promise<unknown> =>
  new Promise((resolve) => process.once('SIGTERM', resolve).once('SIGINT', resolve))
