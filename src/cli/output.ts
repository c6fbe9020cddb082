// All that the commands print goes through here, so that no text of a user's can command the terminal.

import { colorsOf } from '../node/terminal/colors.js'
import { csi } from '../render/terminal/ansi.js'
import { harmless } from '../render/terminal/characters.js'

/** Prints a result. */
export const say = (text: string): void => void process.stdout.write(`${harmless(text)}\n`)

/** Prints what went wrong. */
export function complain(text: string): void {
  const plain = harmless(text)
  process.stderr.write(colorsOf(process.stderr) === 'none' ? `${plain}\n` : `${csi}31m${plain}${csi}0m\n`)
}

/** A path as it must be typed. */
export const quoted = (path: string): string => (/^[\w./-]+$/.test(path) ? path : `"${path}"`)

/** Does some work, and tells stderr how far it has got if it takes long: on one line in a terminal, rarely in a log. */
export async function withProgress<A>(
  label: string,
  work: (report: (done: number, total?: number) => void) => A | Promise<A>,
): Promise<A> {
  const { stderr } = process
  let due = performance.now() + (stderr.isTTY ? 300 : 2000)
  let hasLine = false
  try {
    return await work((done, total) => {
      if (performance.now() < due) return
      due = performance.now() + (stderr.isTTY ? 100 : 5000)
      hasLine = stderr.isTTY
      const line = `${label} ${done}${total === undefined ? '' : ` of ${total}`}`
      stderr.write(stderr.isTTY ? `\r${line}${csi}K` : `${line}\n`)
    })
  } finally {
    if (hasLine) stderr.write(`\r${csi}K`)
  }
}
