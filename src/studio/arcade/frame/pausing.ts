import { keyNames, shortcutOf } from '../../../core/world/shortcut.js'
import type { PagePlayer } from '../../player/page-player.js'
import { isOver } from '../../player/saved-game.js'
import { isRealTime, pausesOnP } from '../../player/traits.js'

/** Gives a game in a frame its one pause: the keys that begin and end it, and a wait after the tab has been hidden. */
export function listenForPauses(player: PagePlayer, ownsPage: boolean, signal: AbortSignal): void {
  const { live, canvas } = player

  function onKey(event: KeyboardEvent): void {
    const [target] = event.composedPath()
    const isForGame = target === canvas.element || (ownsPage && target === document.body)
    if (!isForGame || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return
    const isPaused = live.halts.has('paused')
    const isP = shortcutOf(keyNames(event)) === 'p'
    const isTaken = isPaused ? isP || event.key === ' ' || event.key === 'Enter' : isP && pausesOnP(live.game)
    if (!isTaken || player.time.kind !== 'playing') return
    event.preventDefault()
    event.stopPropagation()
    live.setHalt('paused', !isPaused)
  }

  addEventListener('keydown', onKey, { capture: true, signal })
  live.watch(({ kind }) => {
    if (kind === 'halt' && live.halts.has('hidden') && isRealTime(live.game) && !isOver(player.present)) live.pause()
  })
}
