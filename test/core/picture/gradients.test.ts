import { circleSolid, linearGradient, radialGradient, red } from 'sheen'
import { expect, test } from 'vitest'
import { originOf, retrace } from '../../../src/timeline/mistakes/origins.js'

test('a gradient knows the line that made it, so that a mistake in it can be placed', () => {
  const disc = circleSolid(9)
  const { drawn } = retrace(() => [
    linearGradient([0, 0], [NaN, 0], [red], disc),
    radialGradient([0, 0], NaN, [red], disc),
  ])
  for (const gradient of drawn) expect(originOf(gradient)?.place.stack).toContain('gradients.test.ts')
})
