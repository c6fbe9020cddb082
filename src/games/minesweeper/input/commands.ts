// What the toolbar's buttons do. Their keys do the same.

import type { Command } from 'sheen'
import { undo } from './actions.js'
import { needsZoom, windowOf, zoomed } from '../view/camera.js'
import { showHint } from '../help/ask.js'
import { firstDig, startAutoplay } from '../help/autoplay.js'
import { noAdvice } from '../help/hint.js'
import { status } from '../rules/moves.js'
import { placeName } from '../view/phrases.js'
import { hasStarted, withCamera, withHands, withHelp, type World } from '../world.js'

export function commands({ board, camera, hands, help, past, origin }: World): readonly Command[] {
  const over = status(board) !== 'playing'
  const zoomButtons = [
    { name: 'zoomOut', label: 'Zoom out', key: '-' },
    { name: 'zoomIn', label: 'Zoom in', key: '+' },
  ]
  return [
    { name: 'flagMode', label: 'Flag mode', key: 'G', pressed: hands.flagMode },
    { name: 'undo', label: 'Undo', key: 'U', disabled: past.length === 0 },
    { name: 'hint', label: 'Hint', key: 'H', disabled: over },
    { name: 'odds', label: 'Probabilities', key: 'O', pressed: help.wantsOdds },
    { name: 'autoplay', label: 'Autoplay', key: 'A', pressed: help.autoplay, disabled: over || origin === 'position' },
    ...(needsZoom(board, camera) ? zoomButtons : []),
  ]
}

/** Carries out a command. A name that is not one changes nothing. */
export function obey(name: string, world: World): World {
  const { board, hands, help } = world
  const playing = status(board) === 'playing'
  switch (name) {
    case 'restart':
      return { ...world, restarts: world.restarts + 1 }
    case 'flagMode':
      return { ...withHands({ flagMode: !hands.flagMode }, world), news: `Flag mode ${hands.flagMode ? 'off' : 'on'}.` }
    case 'undo':
      return undo(world)
    case 'hint':
      return playing ? askForHint(world) : world
    case 'odds': {
      const changes = {
        wantsOdds: !help.wantsOdds,
        odds: null,
        assisted: help.assisted || (playing && !help.wantsOdds),
      }
      return { ...withHelp(changes, world), news: `Probabilities ${help.wantsOdds ? 'off' : 'on'}.` }
    }
    case 'autoplay':
      if (help.autoplay) return { ...withHelp({ autoplay: false, plan: null }, world), note: '', news: 'Autoplay off.' }
      return playing && world.origin !== 'position' ? startAutoplay({ ...world, news: 'Autoplay on.' }) : world
    case 'zoomIn':
      return zoomBy(zoomStep, world)
    case 'zoomOut':
      return zoomBy(1 / zoomStep, world)
    case 'fit':
      return zoomBy(0, world)
    default:
      return world
  }
}

const zoomStep = 1.4

function zoomBy(factor: number, world: World): World {
  const { board, camera } = world
  return withCamera(zoomed(factor, windowOf(board, camera).centre, board, camera), world)
}

function askForHint(world: World): World {
  if (hasStarted(world.board) || world.origin === 'imported' || world.origin === 'position') {
    return withHelp({ wantsHint: true, assisted: true }, world)
  }
  // This tells nothing about the mines, so the game still ranks.
  const cell = firstDig(world)
  return showHint(
    { ...noAdvice, sentence: `The first dig is always safe, and ${placeName(cell)} is a good start.`, safe: [cell] },
    world,
  )
}
