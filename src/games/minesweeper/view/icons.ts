// Each icon fits a square one unit wide, round the origin.

import {
  circleSolid,
  color,
  lazy,
  pictures,
  polygon,
  rectangleSolid,
  rotate,
  roundedRectangleSolid,
  thickArc,
  thickCircle,
  translate,
  type Color,
  type Picture,
} from 'sheen'
import type { Palette } from './palette.js'

export const flagIcon = lazy((palette: Palette): Picture =>
  pictures([
    color(
      palette.flag,
      polygon([
        [-0.1, 0.31],
        [0.28, 0.14],
        [-0.1, -0.03],
      ]),
    ),
    color(
      palette.ink,
      polygon([
        [-0.16, 0.31],
        [-0.09, 0.31],
        [-0.09, -0.19],
        [0.08, -0.19],
        [0.08, -0.26],
        [-0.27, -0.26],
        [-0.27, -0.19],
        [-0.16, -0.19],
      ]),
    ),
  ]),
)

export const mineIcon = lazy((ink: Color, glint: Color): Picture => {
  const spikes = [0, 45, 90, 135].map((degrees) => rotate(degrees, rectangleSolid(degrees % 90 ? 0.58 : 0.66, 0.07)))
  return pictures([
    color(ink, pictures([circleSolid(0.22), ...spikes])),
    color(glint, translate(-0.07, 0.07, circleSolid(0.055))),
  ])
})

export const crossIcon = (size: number, thickness: number): Picture =>
  pictures([45, -45].map((degrees) => rotate(degrees, rectangleSolid(size, thickness))))

export const clockIcon: Picture = pictures([
  thickCircle(0.27, 0.07),
  translate(0, 0.06, rectangleSolid(0.06, 0.18)),
  translate(0.05, 0, rectangleSolid(0.15, 0.06)),
])

export type Mood = 'playing' | 'tense' | 'won' | 'lost'

export const faceIcon = lazy((mood: Mood, palette: Palette): Picture => {
  const eyes = (eye: Picture): Picture => pictures([translate(-0.17, 0.1, eye), translate(0.17, 0.1, eye)])
  const smile = thickArc(205, 335, 0.26, 0.06)
  const features = {
    playing: [eyes(circleSolid(0.06)), smile],
    tense: [eyes(circleSolid(0.07)), translate(0, -0.19, thickCircle(0.085, 0.055))],
    won: [eyes(roundedRectangleSolid(0.28, 0.2, 0.08)), translate(0, 0.17, rectangleSolid(0.8, 0.055)), smile],
    lost: [eyes(crossIcon(0.2, 0.055)), translate(0, -0.38, thickArc(40, 140, 0.23, 0.06))],
  }[mood]
  return pictures([color(palette.face, circleSolid(0.5)), color(palette.faceInk, pictures(features))])
})
