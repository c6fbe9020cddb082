import { createRequire } from 'node:module'
import { expect, test } from 'vitest'
import { frameOf } from '../../../src/match/server/frame.js'

const { Sender } = createRequire(import.meta.url)('ws')

test.each([40, 125, 126, 127, 65_535, 65_536, 300_000])(
  'a frame of %i bytes is the one that ws would send',
  (bytes) => {
    const message = { kind: 'refused', reason: `é${'x'.repeat(bytes - 32)}` } as const
    const payload = Buffer.from(JSON.stringify(message))
    expect(payload.length).toBe(bytes)
    expect(frameOf(message).equals(Buffer.concat(Sender.frame(payload, { fin: true, opcode: 1 })))).toBe(true)
  },
)
