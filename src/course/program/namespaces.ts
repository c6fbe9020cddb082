// Sucrase drops a `namespace` with all that is in it, and Vite runs it. This makes one plain JavaScript, on the same lines.

import { parse, type AnyNode, type BlockStatement, type LabeledStatement, type Program } from 'acorn'
import { ancestor } from 'acorn-walk'
import MagicString from 'magic-string'
import { transform } from 'sucrase'
import { declarationIn, namesDeclaredBy } from '../../repl/compile.js'

const opening = /(?<=(?:^|[;{}])[ \t]{0,80})(export[ \t]+)?(?:namespace|module)[ \t]+(\w+(?:\.\w+)*)(?=\s*\{)/gm
const marker = '$namespace'

/** The same code with no `namespace`. If it had any, it has lost its types too. */
export function withoutNamespaces(text: string): string {
  // As a block with a label, each is left alone by the step that removes types.
  const labelled = text.replace(
    opening,
    (_, exported: string | undefined, name: string) =>
      `;${marker}$${exported ? 'export' : ''}$${name.replaceAll('.', '$')}:`,
  )
  if (labelled === text) return text
  const { code } = transform(labelled, { transforms: ['typescript'], disableESTransforms: true })
  const lowered = new MagicString(code)
  /** The members that earlier blocks of each namespace gave it, by its place and name. */
  const members = new Map<string, readonly string[]>()

  function lower({ label, body, start, end }: LabeledStatement, ancestors: readonly AnyNode[]): void {
    const [, , exported, first = '', ...inner] = label.name.split('$')
    const statements = (body as BlockStatement).body
    if (statements.every(({ type }) => type === 'EmptyStatement'))
      return void lowered.update(start, end, code.slice(start, end).replace(/./g, ''))
    const outer = ancestors.at(-3)
    const scope = ancestors.at(-2) as Program
    const key = [scope.start, first, ...inner].join('.')
    const isDeclared =
      members.has(`${scope.start}.${first}`) || scope.body.map(declarationIn).flatMap(namesDeclaredBy).includes(first)
    const parent = outer?.type === 'LabeledStatement' ? outer.label.name.split('$').at(-1) : undefined
    const declaration = !exported
      ? `var ${first} = {};`
      : parent
        ? `var ${first} = ${parent}.${first} ??= {};`
        : `export var ${first} = {};`
    const own = inner.at(-1) ?? first
    const earlier = members.get(key) ?? []
    const added = statements.flatMap((statement) => publish(statement, own))
    members
      .set(`${scope.start}.${first}`, members.get(`${scope.start}.${first}`) ?? [])
      .set(key, [...earlier, ...added])

    lowered.update(
      start,
      label.end + 1,
      `${isDeclared ? '' : declaration} (function (${own}) { const { ${earlier.join()} } = ${own};`,
    )
    lowered.appendLeft(end, `})(${inner.reduce((object, name) => `(${object}.${name} ??= {})`, first)});`)
  }

  /** Turns an `export` into a property that follows its variable, and gives the names. */
  function publish(statement: AnyNode, namespace: string): readonly string[] {
    if (statement.type !== 'ExportNamedDeclaration' || !statement.declaration) return []
    const names = namesDeclaredBy(statement.declaration)
    const property = (name: string): string =>
      `;Object.defineProperty(${namespace}, '${name}', { enumerable: true, get: () => ${name}, set: ($) => (${name} = $) });`
    lowered
      .update(statement.start, statement.start + 'export'.length, ';')
      .appendLeft(statement.end, names.map(property).join(''))
    return names
  }

  const options = { allowImportExportEverywhere: true, allowAwaitOutsideFunction: true }
  ancestor(parse(code, { ecmaVersion: 'latest', ...options }), {
    LabeledStatement: (node, _state, ancestors) =>
      node.label.name.startsWith(marker) && lower(node, ancestors as AnyNode[]),
  })
  return lowered.toString()
}
