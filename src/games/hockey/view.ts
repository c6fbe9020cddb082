import { blank, circleSolid, color, hex, label, mulSV, opacity, pictures, pointSub, range, rectangleSolid } from 'sheen'
import { roundedRectangleSolid, thickArc, thickCircle, translate, withAlpha, type Color, type Picture } from 'sheen'
import { halfGoal, halfLength, halfWidth, malletRadius, puckRadius, turned, winnerOf, type World } from './world.js'

export const night = hex('#10141f')
const [ice, markings, chalk] = [hex('#182238'), hex('#2c3d63'), hex('#f4f7ff')]
const teams = [hex('#38d6f5'), hex('#ff6b8b')] as const

const drawMallet = (player: number): Picture =>
  pictures([
    color(withAlpha(0.2, teams[player]!), circleSolid(malletRadius + 6)),
    color(teams[player]!, circleSolid(malletRadius)),
    color(withAlpha(0.35, night), thickCircle(15, 7)),
  ])

/** The far end is `1` and the near end is `-1`. */
const drawEnd = (end: number, team: Color, goals: number): Picture =>
  pictures([
    translate(0, end * halfLength, color(markings, thickArc(90 + end * 90, 270 + end * 90, halfGoal + 22, 3))),
    translate(0, end * (halfLength + 5), color(team, roundedRectangleSolid(2 * halfGoal, 12, 5))),
    translate(halfWidth - 38, end * 42, color(withAlpha(0.75, team), label(40, `${goals}`, { bold: true }))),
  ])

export function render(player: number, world: World): Picture {
  const { mallets, puck } = world
  const trail = range(6).map((age) => {
    const disc = opacity(age === 0 ? 1 : 0.2 - 0.03 * age, color(chalk, circleSolid(puckRadius - age)))
    return translate(...turned(player, pointSub(puck.at, mulSV(age * 0.011, puck.velocity))), disc)
  })
  const [headline, advice] = newsFor(player, world)
  return pictures([
    color(markings, roundedRectangleSolid(2 * halfWidth + 16, 2 * halfLength + 16, 26)),
    color(ice, roundedRectangleSolid(2 * halfWidth, 2 * halfLength, 18)),
    color(markings, pictures([rectangleSolid(2 * halfWidth, 3), thickCircle(58, 3)])),
    ...mallets.map(({ goals }, owner) => drawEnd(owner === player ? -1 : 1, teams[owner]!, goals)),
    winnerOf(world) >= 0 ? blank : opacity(world.wait > 0 ? 0.3 : 1, pictures(trail)),
    ...mallets.map(({ at }, owner) => translate(...turned(player, at), drawMallet(owner))),
    translate(0, 162, color(teams[world.scorer ?? player]!, label(32, headline, { bold: true }))),
    translate(0, 126, color(chalk, label(12, advice))),
  ])
}

export function newsFor(player: number, world: World): readonly [headline: string, advice: string] {
  const winner = winnerOf(world)
  if (winner >= 0)
    return [winner === player ? 'You win!' : 'You lose', world.wait > 0 ? '' : 'Tap or press a key for a rematch']
  if (world.wait <= 0) return ['', '']
  return world.scorer === null ? ['Ready', 'First to seven'] : ['Goal!', '']
}
