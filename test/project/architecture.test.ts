import { readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import ts from 'typescript'
import { describe, expect, it } from 'vitest'
import { root } from '../support/program.js'

/** Which of our folders each folder may import. */
const mayImport = {
  core: [],
  render: ['core'],
  timeline: ['core', 'render'],
  browser: ['core', 'render', 'timeline', 'entries'],
  games: ['entries'],
  match: ['core', 'render', 'timeline', 'entries', 'games'],
  node: ['core', 'render', 'timeline', 'browser', 'entries', 'games'],
  course: ['core', 'render', 'timeline', 'browser', 'node', 'entries'],
  studio: ['core', 'render', 'timeline', 'browser', 'games', 'match', 'course', 'entries'],
  cli: ['core', 'render', 'timeline', 'browser', 'node', 'games', 'match', 'course', 'entries'],
  entries: ['core', 'render', 'timeline', 'browser', 'node', 'games', 'match'],
}

const pureFolders = ['core', 'timeline', 'games']
const impureGlobals = [
  'document',
  'window',
  'navigator',
  'localStorage',
  'process',
  'performance',
  'fetch',
  'crypto',
  'setTimeout',
  'setInterval',
  'requestAnimationFrame',
  'Buffer',
  'Worker',
  'WebSocket',
]
const impureMembers = ['Math.random', 'Date.now']
const variesByEngine = /^Math\.(a?sinh?|a?cosh?|a?tanh?|atan2|pow|exp|expm1|log|log2|log10|log1p|hypot|cbrt)$/

function importFaults(file: string, source: string): string[] {
  const [folder, part] = file.split('/')
  return ts.preProcessFile(source).importedFiles.flatMap(({ fileName }) => {
    const target = /^sheen(\/|$)/.test(fileName)
      ? `entries/${fileName.slice(6)}`
      : fileName.startsWith('.')
        ? posix.join(posix.dirname(file), fileName)
        : undefined
    const [targetFolder, targetPart] = target?.split('/') ?? []
    const isAllowed = !target
      ? !pureFolders.includes(folder) || !/^(node:|lit|ws$)/.test(fileName)
      : target === 'entries/studio'
        ? false
        : targetFolder === folder
          ? folder !== 'games' || targetPart === part
          : file === 'entries/studio.ts' || mayImport[folder].includes(targetFolder)
    return isAllowed ? [] : [`${file} imports ${fileName}`]
  })
}

function purityFaults(file: string, source: string): string[] {
  const faults: string[] = []
  const pending: ts.Node[] = [ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true)]
  for (const node of pending) {
    const text = ts.isPropertyAccessExpression(node) || ts.isNewExpression(node) ? node.getText() : ''
    const isGlobal = ts.isIdentifier(node) && impureGlobals.includes(node.text) && node.parent.expression === node
    if (isGlobal || impureMembers.includes(text) || text === 'new Date()' || variesByEngine.test(text))
      faults.push(`${file} uses ${node.getText()}`)
    node.forEachChild((child) => void pending.push(child))
  }
  return faults
}

const files = readdirSync(`${root}src`, { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => [name.replaceAll('\\', '/'), readFileSync(`${root}src/${name}`, 'utf8')])

describe('the source', () => {
  it('imports only in the directions that the architecture allows', () => {
    expect(files.flatMap(([file, source]) => importFaults(file, source))).toEqual([])
  })

  it('keeps the core, the timeline and the games pure, and the same in every engine', () => {
    const pure = files.filter(([file]) => pureFolders.includes(file.split('/')[0]))
    expect(pure.flatMap(([file, source]) => purityFaults(file, source))).toEqual([])
  })
})

it('notices each kind of breach', () => {
  expect(importFaults('core/a.ts', "import '../render/b.js'; import 'node:fs'; import './c.js'")).toHaveLength(2)
  expect(importFaults('games/a/b.ts', "import '../../core/c.js'; import '../other/d.js'; import 'sheen'")).toHaveLength(
    2,
  )
  expect(importFaults('node/a.ts', "await import('../cli/b.js'); import 'sheen/studio'")).toHaveLength(2)
  expect(
    purityFaults('games/a.ts', 'document.title; Math.random(); Math.sin(1); new Date(); Math.sqrt(2); world.window'),
  ).toHaveLength(4)
})
