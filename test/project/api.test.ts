import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { readApi } from '../../scripts/api.js'

const api = readApi()

it('is just what the committed listing promises', async () => {
  const withoutComments = (signature: string) => signature.replace(/\/\*\*[^]*?\*\/|\/\/.*/g, '').replace(/\s+/g, ' ')
  const lines = api.flatMap(({ entry, name, signatures }) =>
    signatures.map((signature) => `${entry}  ${name}  ${withoutComments(signature)}\n`),
  )
  await expect(lines.sort().join('')).toMatchFileSnapshot('../../docs/api.txt')
})

it.each(['api-1.txt', 'api-2.txt'])('keeps every name that was released in %s', (file) => {
  const released = readFileSync(new URL(`../fixtures/formats/${file}`, import.meta.url), 'utf8').match(/^\S+ +\S+/gm)
  expect(api.map(({ entry, name }) => `${entry}  ${name}`)).toEqual(expect.arrayContaining(released))
})

it('lists every value that each entry really exports', async () => {
  for (const entry of new Set(api.map((item) => item.entry))) {
    const listed = api.filter((item) => item.entry === entry && !item.isType).map(({ name }) => name)
    expect(Object.keys(await import(`../../src/entries/${entry.replace('sheen/', '')}.ts`)).sort(), entry).toEqual(
      listed.sort(),
    )
  }
})

it('has a doc comment on every name', () => {
  expect(api.filter(({ summary }) => summary === '').map(({ entry, name }) => `${entry} ${name}`)).toEqual([])
})
