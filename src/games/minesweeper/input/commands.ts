// What the toolbar's buttons do. Their keys do the same.

import type { Command } from 'sheen'
import { showHint } from '../help/ask.js'
import { firstDig, startAutoplay } from '../help/autoplay.js'
import { noAdvice } from '../help/hint.js'
import { stopAutoplay, toggleOdds, wantHint } from '../help/state.js'
import { status } from '../rules/board.js'
import { needsZoom, windowOf, zoomed } from '../view/camera.js'
import { placeName } from '../view/phrases.js'
import { awaitsFirstDig, withCamera, withHands, type World } from '../world.js'
import { undo } from './actions.js'

export function commands({ board, camera, hands, help, past, origin }: World): readonly Command[] {
  const over = status(board) !== 'playing'
  const cannotAutoplay = over || origin === 'position'
  const zoomButtons = [
    { name: 'zoomOut', label: 'Zoom out', key: '-' },
    { name: 'zoomIn', label: 'Zoom in', key: '+' },
  ]
  return [
    { name: 'flagMode', label: 'Flag mode', key: 'G', pressed: hands.flagMode },
    { name: 'undo', label: 'Undo', key: 'U', disabled: past.length === 0 },
    { name: 'hint', label: 'Hint', key: 'H', disabled: over },
    { name: 'odds', label: 'Probabilities', key: 'O', pressed: help.odds !== null },
    { name: 'autoplay', label: 'Autoplay', key: 'A', pressed: help.autoplay !== null, disabled: cannotAutoplay },
    ...(needsZoom(board, camera) ? zoomButtons : []),
  ]
}

/** Carries out a command. A name that is not one changes nothing. */
export function runCommand(name: string, world: World): World {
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
    case 'odds':
      return { ...world, help: toggleOdds(playing, help), news: `Probabilities ${help.odds ? 'off' : 'on'}.` }
    case 'autoplay':
      if (help.autoplay) return { ...world, help: stopAutoplay(help), note: '', news: 'Autoplay off.' }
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
  if (!awaitsFirstDig(world)) return { ...world, help: wantHint(world.help) }
  // This tells nothing about the mines, so the game still ranks.
  const cell = firstDig(world)
  const sentence = `The first dig is always safe, and ${placeName(cell)} is a good start.`
  return showHint({ ...noAdvice, sentence, safe: [cell] }, world)
}
