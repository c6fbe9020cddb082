import { readFileSync } from 'node:fs'
import { root } from '../support/program.js'

/** The manual's Pong, with the manual's changes made to it. `options` takes the place of its last argument. */
export function networkedPong(options = '{ players: 2 }'): string {
  const page = readFileSync(`${root}docs/together.md`, 'utf8')
  const block = (language: string) => new RegExp(`\`\`\`${language}\n([^]*?)\n\`\`\``).exec(page)![1]
  const linesOf = (sign: string, change: string) =>
    change
      .split('\n')
      .flatMap((line) => (line[0] === sign ? [line.slice(1)] : []))
      .join('\n')
  return block('diff')
    .split('\n\n')
    .reduce((code, change) => {
      const [old, fresh] = [linesOf('-', change), linesOf('+', change)]
      if (!code.includes(old)) throw new Error(`The manual's Pong has no line ${old}`)
      return old === '' ? `${fresh}\n${code}` : code.replace(old, fresh)
    }, block('ts'))
    .replace('{ players: 2 }', options)
}
