import { expect, test, vi } from 'vitest'
import { tidyAfterCrowds } from '../../../src/match/server/tidy-memory.js'

test('memory is tidied once after each crowd has left, and never while it plays', () => {
  vi.useFakeTimers()
  const populations = [30, 0, 2000, 900, 150, 0, 600, 0]
  let now = 0
  const tidiedAt: number[] = []
  const stop = tidyAfterCrowds(
    () => (now = populations.shift() ?? 0),
    () => tidiedAt.push(now),
  )
  vi.advanceTimersByTime(60_000)
  stop()
  vi.useRealTimers()
  expect(tidiedAt).toEqual([150, 0])
})
