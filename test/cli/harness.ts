import { execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Writable } from 'node:stream'
import { fileURLToPath } from 'node:url'
import { onTestFinished, vi } from 'vitest'
import { runCommandLine } from '../../src/cli/dispatch.js'
import { writeFiles } from '../../src/node/scaffold.js'

export const root = fileURLToPath(new URL('../../', import.meta.url))

/** Node's arguments for the real command. */
export const sheenArguments = ['--import', 'tsx', join(root, 'src/cli/main.ts')]

/** A folder outside the project, with a space in its name, that lasts for one test. Gives a path within it. */
export function folderWith(files: Record<string, string | Uint8Array> = {}): (path?: string) => string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'sheen test ')))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  writeFiles(folder, new Map(Object.entries(files)))
  return (path = '') => join(folder, path)
}

/** Runs a command in this process. */
export async function sheen(...args: string[]): Promise<{ code: number; out: string; err: string }> {
  const spies = [process.stdout, process.stderr].map((stream) => vi.spyOn(stream, 'write').mockReturnValue(true))
  const code = await runCommandLine(args)
  const [out = '', err = ''] = spies.map((spy) => spy.mock.calls.map(([text]) => text).join(''))
  for (const spy of spies) spy.mockRestore()
  return { code, out, err }
}

export const builtCommand = join(root, 'dist/cli/main.js')

/** Runs the built command, whose threads start much sooner than those of the source. */
export const built = (cwd: string, line: string): Promise<{ code: number; text: string }> =>
  new Promise((resolve) =>
    execFile(process.execPath, [builtCommand, ...line.split(' ')], { cwd }, (error, out, err) =>
      resolve({ code: error?.code ?? 0, text: out + err }),
    ),
  )

/** Runs the real command in a pseudo-terminal of 80 by 24. */
export function inTerminal(args: readonly string[], env: Record<string, string>) {
  const child = spawn(
    'python3',
    [join(root, 'test/cli/in-terminal.py'), process.execPath, ...sheenArguments, ...args],
    {
      cwd: root,
      env: { ...process.env, TERM: 'xterm-256color', NO_COLOR: '', FORCE_COLOR: '', ...env },
      stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    },
  )
  let [output, verdict] = ['', '']
  child.stdout.setEncoding('utf8').on('data', (text) => (output += text))
  child.stderr.on('data', (text) => (verdict += text))
  const ended = once(child, 'close').then(([code]) => ({ code, verdict }))
  onTestFinished(async () => void (child.stdin.end(), await ended))
  return {
    ended,
    output: () => output,
    screen: () => screenAfter(output),
    type: (keys: string) => child.stdin.write(keys),
    order: (line: string) => (child.stdio[3] as Writable).write(`${line}\n`),
  }
}

/** What a terminal shows after some output that places its own cursor. */
export function screenAfter(output: string): string {
  const rows: string[][] = []
  let [row, column] = [0, 0]
  for (const [, parameters = '', final, character] of output.matchAll(/\p{Cc}\[([^@-~]*)([@-~])|(\P{Cc})/gu)) {
    if (final === 'H') [row = 0, column = 0] = parameters.split(';').map((number) => Number(number) - 1)
    if (character) (rows[row] ??= [])[column++] = character
  }
  return Array.from(rows, (line = []) => Array.from(line, (character = ' ') => character).join('')).join('\n')
}
