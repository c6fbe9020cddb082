// Where the client's own parts go. They are laid out on a stage that is at least 400 wide, and then scaled.

import type { Point } from '../../core/geometry/point.js'
import type { Conditions } from '../simulation.js'
import { sizeOf, tilesIn, type Tile } from '../tiles.js'
import type { Setup } from './options.js'
import type { TogetherWorld } from './world.js'

export type Stage = { readonly zoom: number; readonly size: Point }
export type Box = { readonly centre: Point; readonly size: Point }

export function stageOf<W>({ display }: Setup<W>, { size }: TogetherWorld<W>, leastHeight = 300): Stage {
  const fitting = Math.min(size[0] / 400, size[1] / leastHeight)
  const zoom = display.kind === 'fullScreen' ? Math.min(fitting, 1.25) : fitting
  return { zoom, size: [size[0] / zoom, size[1] / zoom] }
}

export const onStage = ({ zoom }: Stage, [x, y]: Point): Point => [x / zoom, y / zoom]

export const isInBox = ({ centre, size }: Box, [x, y]: Point): boolean =>
  Math.abs(x - centre[0]) <= size[0] / 2 && Math.abs(y - centre[1]) <= size[1] / 2

/** A notice lies along the top of a game. */
export const noticeBox = ({ size }: Stage): Box => ({ centre: [0, size[1] / 2 - 24], size: [380, 34] })

/** The way out is at the notice's end, and moves to the corner when the notice has gone. */
export const leaveBox = (stage: Stage, isAlone: boolean): Box => ({
  centre: [isAlone ? stage.size[0] / 2 - 40 : 156, noticeBox(stage).centre[1]],
  size: [60, 26],
})

export const captionHeight = 22
const footHeight = 56

/** Under several views is a foot, with a way back to the menu and any sliders. */
export const menuBox = ({ size }: Stage): Box => ({
  centre: [44 - size[0] / 2, (footHeight - size[1]) / 2],
  size: [64, 32],
})

export const sliders: { readonly [Name in keyof Conditions]: { readonly label: string; readonly most: number } } = {
  delay: { label: 'Round trip', most: 800 },
  jitter: { label: 'Jitter', most: 200 },
}

export const sliderNames = ['delay', 'jitter'] as const

export function sliderBox({ size }: Stage, name: keyof Conditions): Box {
  const width = Math.min(240, (size[0] - 134) / 2)
  const left = -size[0] / 2 + 94 + sliderNames.indexOf(name) * (width + 22)
  return { centre: [left + width / 2, (footHeight - size[1]) / 2], size: [width, footHeight] }
}

/** The players' views, in the screen's own coordinates. */
export function viewTiles<W>({ rules }: Setup<W>, { zoom, size: [width, height] }: Stage): readonly Tile[] {
  const room: Point = [width * zoom, (height - footHeight) * zoom]
  return tilesIn(room, sizeOf(rules.display), rules.players, captionHeight * zoom).map((tile) => ({
    ...tile,
    centre: [tile.centre[0], tile.centre[1] + (footHeight / 2) * zoom],
  }))
}
