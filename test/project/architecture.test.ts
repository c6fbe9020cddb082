import { readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import ts from 'typescript'
import { describe, expect, it } from 'vitest'
import { root } from '../support/program.js'

const shared = ['core', 'render', 'timeline', 'runtime']

/** Which of our folders each folder may import. */
const mayImport = {
  core: [],
  render: ['core'],
  timeline: ['core', 'render'],
  runtime: ['core', 'timeline'],
  repl: [...shared, 'entries'],
  browser: shared,
  kit: ['entries'],
  tiled: ['core', 'kit', 'entries'],
  games: ['entries'],
  together: ['core', 'timeline', 'runtime', 'browser'],
  match: ['core', 'render', 'timeline', 'entries', 'games', 'together'],
  node: [...shared, 'repl', 'tiled', 'entries', 'games'],
  course: [...shared, 'repl', 'node', 'tiled', 'entries'],
  studio: [...shared, 'repl', 'browser', 'tiled', 'games', 'match', 'together', 'course', 'entries'],
  cli: [...shared, 'repl', 'node', 'games', 'match', 'course', 'entries'],
  entries: [...shared, 'browser', 'node', 'kit', 'games', 'match', 'together', 'course'],
}

/** The same, between the folders of those that have layers of their own. Files at the top are open to all of them. */
const partMayImport = {
  studio: {
    ui: [],
    player: ['ui'],
    debugger: ['ui', 'player'],
    playground: ['ui', 'player', 'debugger'],
    course: ['ui', 'playground'],
    manual: ['ui'],
    arcade: ['ui', 'player', 'debugger', 'playground', 'course', 'manual'],
  },
  match: { client: [], server: [] },
}

const pureFolders = ['core', 'timeline', 'kit', 'tiled', 'games']
const hostGlobals = ['document', 'window', 'navigator', 'localStorage', 'process', 'fetch', 'requestAnimationFrame']
hostGlobals.push('addEventListener', 'postMessage', 'Buffer', 'Worker', 'WebSocket')
const impureGlobals = [...hostGlobals, 'performance', 'crypto', 'setTimeout', 'setInterval']
const impureMembers = ['Math.random', 'Date.now']
const variesByEngine = /^Math\.(a?sinh?|a?cosh?|a?tanh?|atan2|pow|exp|expm1|log|log2|log10|log1p|hypot|cbrt)$/

function isAllowed(file: string, specifier: string): boolean {
  const [folder, part] = file.split('/')
  if (!/^(\.|sheen(\/|$))/.test(specifier))
    return ![...pureFolders, 'runtime', 'repl'].includes(folder) || !/^(node:|@?lit|ws$)/.test(specifier)
  const target = specifier.startsWith('.')
    ? posix.join(posix.dirname(file), specifier)
    : `entries/${specifier.slice(6)}`
  const [targetFolder, targetPart] = target.split('/')
  if (target === 'entries/studio') return false
  if (target.startsWith('../templates/')) return file.startsWith('studio/arcade/gallery/')
  if (folder === 'kit' && targetFolder !== folder) return specifier === 'sheen'
  if (targetFolder !== folder) return file === 'entries/studio.ts' || mayImport[folder].includes(targetFolder)
  if (targetPart === part) return true
  const layers = partMayImport[folder]
  return layers ? targetPart.endsWith('.js') || layers[part]?.includes(targetPart) : folder !== 'games'
}

const importFaults = (file: string, source: string): string[] =>
  ts
    .preProcessFile(source)
    .importedFiles.filter(({ fileName }) => !isAllowed(file, fileName))
    .map(({ fileName }) => `${file} imports ${fileName}`)

/** The uses of some globals, and of the members that `isBanned` picks out. */
function uses(globals: string[], isBanned: (text: string) => boolean, file: string, source: string): string[] {
  const faults: string[] = []
  const pending: ts.Node[] = [ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true)]
  for (const node of pending) {
    const text = ts.isPropertyAccessExpression(node) || ts.isNewExpression(node) ? node.getText() : ''
    const isGlobal = ts.isIdentifier(node) && globals.includes(node.text) && node.parent.expression === node
    if (isGlobal || isBanned(text) || globals.some((name) => text === `globalThis.${name}`))
      faults.push(`${file} uses ${node.getText()}`)
    node.forEachChild((child) => void pending.push(child))
  }
  return faults
}

const isImpure = (text: string) => impureMembers.includes(text) || text === 'new Date()' || variesByEngine.test(text)
const purityFaults = (file: string, source: string) => uses(impureGlobals, isImpure, file, source)
const hostFaults = (file: string, source: string) => uses(hostGlobals, () => false, file, source)

const files = readdirSync(`${root}src`, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => [name.replaceAll('\\', '/'), readFileSync(`${root}src/${name}`, 'utf8')])

describe('the source', () => {
  it('imports only in the directions that the architecture allows', () => {
    expect(files.flatMap(([file, source]) => importFaults(file, source))).toEqual([])
  })

  it('keeps the core, the timeline, the kit and the games pure, and the same in every engine', () => {
    const pure = files.filter(([file]) => pureFolders.includes(file.split('/')[0]))
    expect(pure.flatMap(([file, source]) => purityFaults(file, source))).toEqual([])
  })

  it('keeps the runtime and the REPL free of any one host', () => {
    const hostless = files.filter(([file]) => /^(runtime|repl)\//.test(file))
    expect(hostless.flatMap(([file, source]) => hostFaults(file, source))).toEqual([])
  })

  it('keeps the rooms, the rollback and the client of real-time play pure, and away from the page', () => {
    const pure = files.filter(([file]) => /^together\/(?!play|address)/.test(file))
    expect(pure.flatMap(([file, source]) => purityFaults(file, source))).toEqual([])
    expect(pure.filter(([, source]) => source.includes('/browser/')).map(([file]) => file)).toEqual([])
  })

  it("has only a game's five main parts at the top of its folder", () => {
    const atTop = files.map(([file]) => file).filter((file) => /^games\/\w+\/[^/]+$/.test(file))
    expect(atTop.filter((file) => !/\/(game|world|input|update|view)\.ts$/.test(file))).toEqual([])
  })
})

it('notices each kind of breach', () => {
  expect(importFaults('core/a.ts', "import '../render/b.js'; import 'node:fs'; import './c.js'")).toHaveLength(2)
  expect(importFaults('games/a/b.ts', "import '../../core/c.js'; import '../other/d.js'; import 'sheen'")).toHaveLength(
    2,
  )
  expect(importFaults('studio/a.ts', "import '../../templates/b.js'")).toHaveLength(1)
  expect(importFaults('node/a.ts', "await import('../cli/b.js'); import 'sheen/studio'")).toHaveLength(2)
  expect(importFaults('node/a.ts', "import '../browser/b.js'; import '../runtime/c.js'")).toHaveLength(1)
  expect(importFaults('studio/player/a.ts', "import '../debugger/b.js'; import '../ui/c.js'")).toHaveLength(1)
  expect(importFaults('match/server/a.ts', "import '../client/b.js'; import '../wire.js'")).toHaveLength(1)
  expect(importFaults('match/wire.ts', "import './client/b.js'; import './rules.js'")).toHaveLength(1)
  expect(hostFaults('runtime/a.ts', 'globalThis.document?.baseURI; new Worker(url); setTimeout(f)')).toHaveLength(2)
  expect(
    purityFaults('games/a.ts', 'document.title; Math.random(); Math.sin(1); new Date(); Math.sqrt(2); world.window'),
  ).toHaveLength(4)
})
