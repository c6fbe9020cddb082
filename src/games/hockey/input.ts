import { trackGamepads, trackHeld, type GameEvent } from 'sheen'
import { roomMessages } from 'sheen/together'
import { waits, winnerOf, type Mallet, type World } from './world.js'

export function handle(player: number, event: GameEvent, world: World): World {
  const mallets = world.mallets.with(player, steered(event, world.mallets[player]!))
  const isPress = ('state' in event && event.state === 'down') || trackGamepads(event, [])[0]?.pressed.includes('a')
  const isRematch = isPress && winnerOf(world) >= 0 && world.wait <= 0
  if (!isRematch) return { ...world, mallets }
  return {
    ...world,
    mallets: mallets.map((mallet) => ({ ...mallet, goals: 0 })),
    wait: waits.beforeMatch,
    scorer: null,
  }
}

function steered(event: GameEvent, mallet: Mallet): Mallet {
  if (event.kind === 'motion' || event.kind === 'button') return { ...mallet, aim: event.at }
  if (event.kind === 'key') return { ...mallet, aim: null, held: trackHeld(event, mallet.held) }
  if (event.kind !== 'message') return mallet
  if (event.name === roomMessages.left) return { ...mallet, aim: null, stick: [0, 0], isComputer: true }
  if (event.name === roomMessages.joined) return { ...mallet, isComputer: false }
  const [pad] = trackGamepads(event, [])
  return pad ? { ...mallet, aim: null, stick: pad.leftStick } : mallet
}
