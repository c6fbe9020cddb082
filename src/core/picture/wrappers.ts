// Each of these takes its picture now or later: `rotate(45, square)` or `pipe(square, rotate(45))`.

import { traced } from '../errors/trace.js'
import type { Color } from './color.js'
import type { Picture } from './picture.js'
import type { Path } from '../geometry/point.js'

/** A function that is still waiting for its picture. */
export type Transform = (picture: Picture) => Picture

/**
 * Paints a picture in a colour. The innermost colour wins.
 * @example color(orange, circleSolid(40))
 */
export function color(paint: Color, picture: Picture): Picture
export function color(paint: Color): Transform
export function color(paint: Color, picture?: Picture): Picture | Transform {
  return picture
    ? traced({ kind: 'color', color: paint, picture })
    : traced((later: Picture) => color(paint, later), arguments.length > 1)
}

/**
 * Moves a picture right by `x` and up by `y`.
 * @example pictures([circle(20), translate(25, 15, circleSolid(20))])
 */
export function translate(x: number, y: number, picture: Picture): Picture
export function translate(x: number, y: number): Transform
export function translate(x: number, y: number, picture?: Picture): Picture | Transform {
  return picture
    ? traced({ kind: 'translate', x, y, picture })
    : traced((later: Picture) => translate(x, y, later), arguments.length > 2)
}

/**
 * Turns a picture clockwise round the origin.
 * @example rotate(30, rectangleSolid(80, 20))
 */
export function rotate(degrees: number, picture: Picture): Picture
export function rotate(degrees: number): Transform
export function rotate(degrees: number, picture?: Picture): Picture | Transform {
  return picture
    ? traced({ kind: 'rotate', degrees, picture })
    : traced((later: Picture) => rotate(degrees, later), arguments.length > 1)
}

/**
 * Stretches a picture along each axis. A negative factor mirrors it.
 * @example scale(2, 1, circleSolid(22))
 */
export function scale(x: number, y: number, picture: Picture): Picture
export function scale(x: number, y: number): Transform
export function scale(x: number, y: number, picture?: Picture): Picture | Transform {
  return picture
    ? traced({ kind: 'scale', x, y, picture })
    : traced((later: Picture) => scale(x, y, later), arguments.length > 2)
}

/**
 * Gives lines and outlines a width, with round ends and corners. Unlike the default hairline, it scales with the shape.
 * @example lineWidth(8, line([[-35, 0], [-10, -25], [35, 30]]))
 */
export function lineWidth(width: number, picture: Picture): Picture
export function lineWidth(width: number): Transform
export function lineWidth(width: number, picture?: Picture): Picture | Transform {
  return picture
    ? traced({ kind: 'lineWidth', width, picture })
    : traced((later: Picture) => lineWidth(width, later), arguments.length > 1)
}

/**
 * Fades a picture as a whole, from 0 (invisible) to 1. Its parts do not show through each other.
 * @example opacity(0.4, pictures([circleSolid(30), rectangleSolid(90, 16)]))
 */
export function opacity(amount: number, picture: Picture): Picture
export function opacity(amount: number): Transform
export function opacity(amount: number, picture?: Picture): Picture | Transform {
  return picture
    ? traced({ kind: 'opacity', opacity: amount, picture })
    : traced((later: Picture) => opacity(amount, later), arguments.length > 1)
}

/**
 * Shows only the part of a picture that is inside a polygon.
 * @example clip(rectanglePath(90, 40), circleSolid(40))
 */
export function clip(path: Path, picture: Picture): Picture
export function clip(path: Path): Transform
export function clip(path: Path, picture?: Picture): Picture | Transform {
  return picture
    ? traced({ kind: 'clip', path, picture })
    : traced((later: Picture) => clip(path, later), arguments.length > 1)
}
