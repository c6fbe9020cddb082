import * as E from 'fp-ts/lib/Either.js'
import library from 'virtual:library-files'
import { describe, expect, it } from 'vitest'
import { createService } from '../../../src/studio/playground/editor/service/service.js'

const service = createService(library)
const rules = `export type Ship = { fuel: number }\nexport const burn = (ship: Ship): Ship => ({ fuel: ship.fuel - 1 })\n`

/** A program, and the place of the `|` in its entry. */
function program(main: string, others = {}) {
  const files = { 'main.ts': main.replace('|', ''), 'game/rules.ts': rules, ...others }
  return [
    { entry: 'main.ts', files, assets: { 'art/ship.png': new Uint8Array() } },
    'main.ts',
    main.indexOf('|'),
  ] as const
}

describe('names that are not imported yet', () => {
  const offered = (main: string) =>
    service.completions(...program(main)).flatMap(({ needs }) => (needs ? `${needs.name} ${needs.from}` : []))

  it('are offered from Sheen and from other files, values and types each in their places', () => {
    const values = offered('const a = c|')
    expect(values).toEqual(
      expect.arrayContaining(['circle sheen', 'slide sheen/kit', 'seek sheen/timeline', 'burn ./game/rules.js']),
    )
    expect(values.join()).not.toMatch(/Picture sheen,Ship|\bShip |hidden/)
    expect(offered('let a: P|')).toEqual(expect.arrayContaining(['Picture sheen', 'Ship ./game/rules.js']))
    expect(offered('let a: P|')).not.toContain('circle sheen')
    expect(offered("import { circle } from 'sheen'\nc|")).not.toContain('circle sheen')
  })

  it.each(['Math.c|', '// c|', "const a = 'c|'", 'const c|', "import { c| } from 'sheen'"])(
    'are not offered at %s',
    (main) => {
      expect(offered(main)).toEqual([])
    },
  )

  it('come with their import as a fix, by the path from the file that needs it', () => {
    const [source] = program('', { 'view/hud.ts': 'export const a = { burn, white }\nlet b: Ship, c = nonsense' })
    expect(service.errors(source, 'view/hud.ts').map(({ imports }) => imports)).toEqual([
      [{ name: 'burn', from: '../game/rules.js', isType: false }],
      [{ name: 'white', from: 'sheen', isType: false }],
      [{ name: 'Ship', from: '../game/rules.js', isType: true }],
      [],
    ])
  })
})

it('types JSON, maps, texts and assets, and notices a missing asset', () => {
  const main = `import ship from './art/ship.png'
import data from './data.json' with { type: 'json' }
import level from './level.tmx'
import words from './words.txt?raw'
import lost from './lost.png'
const good: [string, number, import('sheen/kit').TileMap, string] = [ship, data.lives, level, words]
const bad: number[] = [ship, data.name, level]`
  const [source] = program(main, { 'data.json': '{ "lives": 3, "name": "x" }' })
  expect(service.errors(source, 'main.ts').map(({ from, to }) => main.slice(from, to))).toEqual([
    "'./lost.png'",
    'ship',
    'data.name',
    'level',
  ])
})

it('finds definitions in other files and in the library', () => {
  const imports = "import { circle } from 'sheen'\nimport { burn } from './game/rules.js'\n"
  expect(service.definition(...program(`${imports}bu|rn`))).toEqual(
    E.right({ path: 'game/rules.ts', line: 2, column: 14 }),
  )
  const { path, line, column, text } = service.definition(...program(`${imports}circle|(1)`)).right
  expect(path).toMatch(/^\/src\/core\//)
  expect(text.split('\n')[line - 1].slice(column - 1)).toMatch(/^circle\b/)
  expect(service.definition(...program('1 +| 2')).left).toContain('Put the cursor in a name')
})

describe('renaming', () => {
  const imports = "import { circle } from 'sheen'\nimport { burn } from './game/rules.js'\n"
  function renamed(main: string, name: string) {
    const asked = program(imports + main)
    const result = service.rename(...asked, name)
    if (E.isLeft(result)) return result.left
    const files = { ...asked[0].files }
    for (const { path, from, to, insert } of result.right.toSorted((a, b) => b.from - a.from))
      files[path] = files[path].slice(0, from) + insert + files[path].slice(to)
    return files
  }

  it('changes an imported name in every file, and keeps the keys of objects', () => {
    expect(renamed('const all = { burn, b: bu|rn }', 'spend')).toEqual({
      'main.ts': `${imports.replace('burn', 'spend')}const all = { burn: spend, b: spend }`,
      'game/rules.ts': rules.replace('burn', 'spend'),
    })
  })

  it('changes a field wherever its type goes', () => {
    expect(renamed('const fuel = 1\nburn({ fuel }).fu|el', 'circle')).toEqual({
      'main.ts': `${imports}const fuel = 1\nburn({ circle: fuel }).circle`,
      'game/rules.ts': rules.replaceAll('fuel', 'circle'),
    })
  })

  it('leaves other things of the same name alone', () => {
    expect(renamed('const a| = 1\nconst f = (a: number) => a\nf(a)', 'b')['main.ts']).toContain(
      'const b = 1\nconst f = (a: number) => a\nf(b)',
    )
  })

  it.each([
    ['circ|le(1)', 'ring', 'outside your program'],
    ['Math.ab|s(1)', 'size', 'outside your program'],
    ['const a| = 1\nconst f = (b: number) => a + b', 'b', 'already means something'],
    ['const a| = 1', 'class', 'taken or reserved'],
    ['const a| = 1', '2 b', 'does not start with a digit'],
    ['const a = { b|: 1, c: 2 }', 'c', 'taken or reserved'],
    ['nothi|ng', 'c', 'no definition'],
    ['1 +| 2', 'c', 'Put the cursor in a name'],
  ])('refuses %j to %s', (main, name, reason) => {
    expect(renamed(main, name)).toContain(reason)
  })
})

it('places the todos of every file', () => {
  const [source] = program('', { 'more.ts': "import { todo } from 'sheen'\nexport const a = (): number => todo('a')" })
  expect(service.todos(source)).toMatchObject([{ name: 'a', path: 'more.ts', line: 2, column: 32 }])
})
