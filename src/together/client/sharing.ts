// Several players at one screen: whose is each key, pointer and pad.

import { hostMessages, type GameEvent, type KeyEvent } from '../../core/event.js'
import { isSamePress } from '../../core/world/held.js'
import type { SeatEvent } from '../../timeline/seats.js'
import { isInTile, pointInTile, type Tile } from '../tiles.js'
import { inZone, type KeyStyle } from './key-zones.js'

export type Sharing = {
  /** The player who was last pointed at, and who gets every key that is nobody else's. */
  readonly selected: number
  /** Each press that is down, and whose it is. Its up is theirs too, wherever the pointer has gone. */
  readonly presses: readonly { readonly down: Extract<GameEvent, { state: string }>; readonly player: number }[]
  /** The keys that each player's game listens to, if the keyboard is divided among them. */
  readonly keyStyles: readonly KeyStyle[]
}

export const newSharing = (keyStyles: readonly KeyStyle[]): Sharing => ({ selected: 0, presses: [], keyStyles })

/** What is true of the machine is true for all its players. */
const forEveryone: readonly string[] = [hostMessages.preferences, hostMessages.touchScreen, hostMessages.loading]

/** An event of the screen, as the events of its players. */
export function share(
  tiles: readonly Tile[],
  event: GameEvent,
  sharing: Sharing,
): readonly [readonly SeatEvent[], Sharing] {
  if (event.kind === 'resize') return [[], sharing]
  if (event.kind === 'message') {
    if (forEveryone.includes(event.name)) return [tiles.map((_, player) => ({ player, event })), sharing]
    const isPad = event.name === hostMessages.gamepad
    const pad = Math.abs(Math.trunc(Object(event.value).index))
    return [[{ player: isPad ? (pad || 0) % tiles.length : sharing.selected, event }], sharing]
  }
  const player = ownerOf(tiles, event, sharing)
  if (player === undefined) return [[], sharing]
  const placed = { ...event, at: pointInTile(tiles[player]!, event.at) }
  const own = placed.kind === 'key' ? (inZone(placed, sharing.keyStyles[player])?.event ?? placed) : placed
  const selected = event.kind === 'key' ? sharing.selected : player
  if (event.kind !== 'key' && event.kind !== 'button') return [[{ player, event: own }], { ...sharing, selected }]
  const others = sharing.presses.filter(({ down }) => !isSamePress(down, event))
  const presses = event.state === 'down' ? [...others, { down: event, player }] : others
  return [[{ player, event: own }], { ...sharing, selected, presses }]
}

function ownerOf(
  tiles: readonly Tile[],
  event: Extract<GameEvent, { at: unknown }>,
  sharing: Sharing,
): number | undefined {
  const holder = sharing.presses.find(({ down }) =>
    event.kind === 'motion'
      ? down.kind === 'button' && down.pointer === event.pointer
      : event.kind !== 'wheel' && isSamePress(down, event),
  )
  if (holder || ('state' in event && event.state === 'up')) return holder?.player
  if (event.kind === 'key') return ownerOfKey(event, sharing)
  const player = tiles.findIndex((tile) => isInTile(tile, event.at))
  return player < 0 ? undefined : player
}

function ownerOfKey(event: KeyEvent, { selected, keyStyles }: Sharing): number {
  const zone = inZone(event, keyStyles[0])?.zone
  return zone !== undefined && zone < keyStyles.length ? zone : selected
}
