// Sucrase's imports and exports fall short of the real ones: it loses the `b` of `export const a = 1, b = 2`, and sets
// nothing up until its line is reached. So those are done first, here, and every line stays where it was.

import { parse } from 'acorn'
import MagicString from 'magic-string'
import { namesDeclaredBy } from '../../repl/compile.js'

/** The same JavaScript, but each exported declaration is a plain one, and late imports come before the first statement. */
export function hoisted(code: string): string {
  const { body } = parse(code, { ecmaVersion: 'latest', sourceType: 'module' })
  const edited = new MagicString(code)
  const first = body.find(({ type }) => type !== 'ImportDeclaration')
  const getters: string[] = []
  for (const statement of body) {
    const { start, end } = statement
    if (statement.type === 'ExportNamedDeclaration' && statement.declaration) {
      getters.push(
        ...namesDeclaredBy(statement.declaration).map((name) => `${name}: { enumerable: true, get: () => ${name} }`),
      )
      edited.update(start, start + 'export'.length, ';')
    } else if (statement.type === 'ImportDeclaration' && first && start > first.start) {
      const text = code.slice(start, end)
      edited
        .appendLeft(first.start, `;${text.replace(/\/\/.*|\n/g, ' ')};`)
        .update(start, end, `;${text.replace(/./g, '')}`)
    }
  }
  return `({}).constructor.defineProperties(exports, { __esModule: { value: true }, ${getters.join()} });${edited}`
}
