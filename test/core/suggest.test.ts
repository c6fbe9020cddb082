import { expect, it } from 'vitest'
import { didYouMean } from '../../src/core/errors/suggest.js'

it.each([
  ['ArowLeft', 'Did you mean ArrowLeft?'],
  ['isgameovre', 'Did you mean isGameOver?'],
  ['Enter', undefined],
])('offers the name nearest to %s, and counts no capital as a slip', (typed, question) => {
  expect(didYouMean(typed, ['ArrowRight', 'ArrowLeft', 'isGameOver'])).toBe(question)
})
