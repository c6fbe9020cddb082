// A climb with flat fields and momentum. The lever at the top opens the cellar at the bottom.

import { circleSolid, label, pictures, translate } from 'sheen'
import { planted } from './planted.js'

const ledges = Array.from({ length: 14 }, (_, at) => ({ x: [-150, 0, 150, 0][at % 4], y: 70 * (at + 1) }))

export default planted('tower', ['summit', 'cellar', 'long fall', 'last jump'], (has) => {
  let lastJump = 0
  return {
    init: () => ({ frame: 0, px: 0, vx: 0, py: 0, vy: 0, left: false, right: false, lever: 'up', highest: 0 }),
    handle(event, world) {
      if (event.kind !== 'key') return world
      const isDown = event.state === 'down'
      if (event.key === 'q') return { ...world, left: isDown }
      if (event.key === 'e') return { ...world, right: isDown }
      if (event.key !== 'x' || !isDown || world.vy !== 0) return world
      if (has('last jump') && world.py > 300) lastJump = world.frame
      return { ...world, vy: 9 }
    },
    update(_seconds, world) {
      const vx = world.vx * 0.85 + (Number(world.right) - Number(world.left)) * 0.7
      const px = Math.max(-300, Math.min(300, world.px + vx))
      const fallen = world.py + world.vy - 0.41
      const ledge = ledges.find(({ x, y }) => Math.abs(px - x) < 50 && world.py >= y && fallen <= y)
      const py = ledge ? ledge.y : Math.max(0, fallen)
      if (has('summit') && ledge === ledges.at(-1)) throw new Error('no sky')
      if (has('cellar') && world.lever === 'down' && py === 0 && px > 280) throw new Error('no cellar')
      const highest = has('long fall') && py === 0 && world.vy < -22 ? undefined : Math.max(world.highest, py)
      const lever = ledge === ledges[8] ? 'down' : world.lever
      return { ...world, frame: world.frame + 1, px, vx, py, vy: py === fallen ? world.vy - 0.41 : 0, lever, highest }
    },
    render: ({ px, py, highest, frame }) =>
      pictures([
        translate(px, py % 300, circleSolid(frame === lastJump + 1 ? 12 : 10)),
        label(12, `${highest / 10} m`),
      ]),
  }
})
