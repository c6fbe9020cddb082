import { atan2, clamp, radToDeg, sin } from 'sheen'
import { ballRadius, halfField, isBreakable, paddle } from '../rules/field.js'
import { widestBounce } from '../rules/flight.js'
import type { World } from '../world.js'

/** Where to put the paddle: under the place where the ball will land, off centre so as to send it at a brick. */
export function autopilot({ phase, ball, bricks, paddleX, returns }: World): number {
  const target = bricks.findLast(isBreakable)
  if (phase !== 'flying' || !target) return paddleX
  const [x, y] = ball.at
  const [across, up] = ball.heading
  const drop = Math.max(0, y - paddle.top - ballRadius)
  // While the ball is high or rising there is time to glide after it.
  if (up >= 0) return paddleX + 0.05 * (x - paddleX)
  const landing = betweenWalls(x - (drop * across) / up)
  // A wobble, different for each return, finds a way round any steel that shields the target.
  const wobble = 24 * sin(returns) * sin(2.4 * returns)
  const degrees = radToDeg(atan2(target.at[0] - landing, target.at[1] - paddle.top)) + wobble
  const wanted = landing - clamp(-0.9, 0.9, degrees / widestBounce) * (paddle.halfWidth + ballRadius)
  return paddleX + (drop < 150 ? 1 : 0.15) * (wanted - paddleX)
}

/** Where a ball that would reach `x` if there were no walls really is: each bounce folds its path over. */
function betweenWalls(x: number): number {
  const reach = halfField - ballRadius
  const lap = (((x + reach) % (4 * reach)) + 4 * reach) % (4 * reach)
  return reach - Math.abs(lap - 2 * reach)
}
