import { expect, it } from 'vitest'
import { textIn } from '../../../src/studio/ui/files.js'

it.each(['utf8', 'utf16le'] as const)('reads a file in %s, with its byte order mark', async (encoding) => {
  const file = new File([Buffer.from('\uFEFF{"é":1}', encoding)], 'run.json')
  expect((await textIn(file)).right).toBe('{"é":1}')
})

it('names a file that has gone since it was chosen', async () => {
  const file = Object.assign(new File([], 'run.json'), { arrayBuffer: () => Promise.reject(new Error('gone')) })
  expect((await textIn(file)).left).toMatch(/^run.json could not be read; /)
})
