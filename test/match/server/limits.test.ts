import { EventEmitter } from 'node:events'
import type { Socket } from 'node:net'
import { range } from 'sheen'
import { expect, onTestFinished, test, vi } from 'vitest'
import { defaultLimits, RateMeter, socketLimiter } from '../../../src/match/server/limits.js'

const socketFrom = (remoteAddress: string) =>
  Object.assign(new EventEmitter(), { remoteAddress, destroy: vi.fn() }) as unknown as Socket

test('one address may hold more sockets than seats, but not without end', () => {
  const admit = socketLimiter({ ...defaultLimits, connectionsPerAddress: 1 })
  const held = range(12).map(() => socketFrom('192.0.2.1'))
  expect(held.filter(admit)).toHaveLength(12)
  const extra = socketFrom('192.0.2.1')
  expect(admit(extra)).toBe(false)
  expect(extra.destroy).toHaveBeenCalledOnce()
  expect(admit(socketFrom('192.0.2.2'))).toBe(true)
  held[0]!.emit('close')
  expect(admit(socketFrom('192.0.2.1'))).toBe(true)
})

test('the count of messages starts again after ten seconds', () => {
  vi.useFakeTimers()
  onTestFinished(() => void vi.useRealTimers())
  const meter = new RateMeter(1)
  expect(meter.refusal()).toBeUndefined()
  vi.advanceTimersByTime(9999)
  expect(meter.refusal()).toContain('more than 1 messages')
  vi.advanceTimersByTime(1)
  expect(meter.refusal()).toBeUndefined()
})
