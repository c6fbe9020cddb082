// Every example in the README, the manual and the doc comments is type-checked, and run if it states a result.

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import ts from 'typescript'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { readApi } from '../../scripts/api.js'
import { chapters } from '../../src/studio/manual/chapters.js'
import { root } from '../support/program.js'

const pages = [
  'README.md',
  ...readdirSync(`${root}docs`)
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
]
const read = (path: string) => readFileSync(join(root, path), 'utf8')
const api = readApi()

/** A doc comment's example sees its own entry, the library and the timeline. */
function withImports(example: string, entry: string): string {
  const imports = [...new Set(example.match(/(?<!\w|(?<!\.\.)\.)\w+/g))].flatMap((word) => {
    const item = [entry, 'sheen', 'sheen/timeline'].flatMap((from) =>
      api.filter((other) => other.entry === from && other.name === word),
    )[0]
    const isOwn = new RegExp(String.raw`\b(const|function|type) ${word}\b`).test(example)
    return item && !isOwn ? [`import { ${item.isType ? 'type ' : ''}${word} } from '${item.entry}'`] : []
  })
  const libraries = [
    "import * as O from 'fp-ts/lib/Option.js'",
    "import * as E from 'fp-ts/lib/Either.js'",
    "import * as t from 'io-ts'",
  ]
  return [...libraries, ...imports, example].join('\n')
}

const examples = [
  ...pages.flatMap((page) =>
    [...read(page).matchAll(/^```ts\n([^]*?)^```/gm)].map(([, source], index) => ({
      name: `${page} block ${index + 1}`,
      source,
    })),
  ),
  ...api.flatMap(({ entry, name, examples: own }) =>
    own.map((example, index) => ({ name: `${entry} ${name} ${index + 1}`, source: withImports(example, entry) })),
  ),
]

const folder = join(root, 'test', '.examples')
const fileFor = (index: number, ending = 'ts') => join(folder, `${index}.${ending}`)

beforeAll(() => {
  mkdirSync(folder, { recursive: true })
  examples.forEach(({ source }, index) => writeFileSync(fileFor(index), `${source}\nexport {}\n`))
})
afterAll(() => rmSync(folder, { recursive: true }))

it('type-checks every example', () => {
  const { options } = ts.parseJsonConfigFileContent(JSON.parse(read('tsconfig.json')), ts.sys, root)
  const program = ts.createProgram(
    [join(root, 'src/studio/manual/vite-env.d.ts'), ...examples.map((_, index) => fileFor(index))],
    options,
  )
  const faults = examples.flatMap(({ name }, index) => {
    const file = program.getSourceFile(fileFor(index))
    return [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)].map(
      ({ messageText }) => `${name}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`,
    )
  })
  expect(faults).toEqual([])
})

const claim = /^(?:const (\w+)\b.*|(.+?)) \/\/ => (.+)$/gm

it.each(examples.flatMap(({ name, source }, index) => (source.includes('// =>') ? [[name, index]] : [])))(
  '%s gives what it states',
  async (_name, index) => {
    const checked = examples[index].source.replace(
      claim,
      (line, constant, expression, value) =>
        `${constant ? `${line}\n` : ''};claims.push([${constant ?? expression}, ${value}])`,
    )
    writeFileSync(fileFor(index, 'run.ts'), `export const claims = []\n${checked}`)
    const { claims } = await import(fileFor(index, 'run.ts'))
    expect(claims.length).toBeGreaterThan(0)
    for (const [actual, stated] of claims) expect(actual).toEqual(stated)
  },
)

it('links only to files and headings that exist', () => {
  const anchorsIn = (path: string) =>
    [...read(path).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )
  const broken = pages.flatMap((page) =>
    [
      ...read(page)
        .replace(/```[^]*?```|`.*?`/g, '')
        .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g),
    ]
      .map(([, file, anchor]) => ({ page, target: file ? join(dirname(page), file) : page, anchor }))
      .filter(
        ({ target, anchor }) =>
          !existsSync(join(root, target)) || (anchor !== '' && !anchorsIn(target).includes(anchor)),
      ),
  )
  expect(broken).toEqual([])
})

it("shows every page in the site's manual", () => {
  expect(chapters.map(([name]) => `docs/${name}.md`).sort()).toEqual([...pages.slice(1), 'docs/reference.md'].sort())
})

it('opens the README with the game that the site runs', () => {
  expect(read('README.md')).toContain(read('src/studio/arcade/gallery/examples/catch.ts'))
})

it("quotes the platformer's code word for word", () => {
  const quotes = [...read('docs/platformer.md').matchAll(/^```ts (\S+)\n([^]*?)^```/gm)]
  expect(quotes.length).toBeGreaterThan(5)
  for (const [, file, quote] of quotes) expect(read(`templates/platformer/${file}`)).toContain(quote)
})
