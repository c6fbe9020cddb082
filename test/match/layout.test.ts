import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { root } from '../support/program.js'

const sourcesIn = (folder: string): string[] =>
  readdirSync(join(root, 'src/match', folder)).filter((name) => name.endsWith('.ts'))

test('only the protocol stands at the top', () => {
  expect(sourcesIn('.').sort()).toEqual(['recording.ts', 'rules.ts', 'wire.ts'])
})

test.each([
  ['.', /\/(client|server)\/|^sheen\/(match|server)$/],
  ['client', /\/server\/|^sheen\/server$/],
  ['server', /\/client\/|^sheen\/match$/],
])('no file in %s imports %s', (folder, forbidden) => {
  const imports = sourcesIn(folder).flatMap((name) => {
    const source = readFileSync(join(root, 'src/match', folder, name), 'utf8')
    return [...source.matchAll(/(?:from |import[ (])'([^']+)'/g)].map((found) => found[1]!)
  })
  expect(imports).toContain('sheen')
  expect(imports.filter((path) => forbidden.test(path))).toEqual([])
})
