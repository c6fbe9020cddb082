// Each of these takes its picture now or later: `rotate(45, square)` or `pipe(square, rotate(45))`.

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
  return picture ? { kind: 'color', color: paint, picture } : (later) => color(paint, later)
}

/**
 * Moves a picture right by `x` and up by `y`.
 * @example pictures([circle(20), translate(25, 15, circleSolid(20))])
 */
export function translate(x: number, y: number, picture: Picture): Picture
export function translate(x: number, y: number): Transform
export function translate(x: number, y: number, picture?: Picture): Picture | Transform {
  return picture ? { kind: 'translate', x, y, picture } : (later) => translate(x, y, later)
}

/**
 * Turns a picture clockwise round the origin.
 * @example rotate(30, rectangleSolid(80, 20))
 */
export function rotate(degrees: number, picture: Picture): Picture
export function rotate(degrees: number): Transform
export function rotate(degrees: number, picture?: Picture): Picture | Transform {
  return picture ? { kind: 'rotate', degrees, picture } : (later) => rotate(degrees, later)
}

/**
 * Stretches a picture along each axis. A negative factor mirrors it.
 * @example scale(2, 1, circleSolid(22))
 */
export function scale(x: number, y: number, picture: Picture): Picture
export function scale(x: number, y: number): Transform
export function scale(x: number, y: number, picture?: Picture): Picture | Transform {
  return picture ? { kind: 'scale', x, y, picture } : (later) => scale(x, y, later)
}

/**
 * Gives lines and outlines a width, with round ends and corners. Unlike the default hairline, it scales with the shape.
 * @example lineWidth(8, line([[-35, 0], [-10, -25], [35, 30]]))
 */
export function lineWidth(width: number, picture: Picture): Picture
export function lineWidth(width: number): Transform
export function lineWidth(width: number, picture?: Picture): Picture | Transform {
  return picture ? { kind: 'lineWidth', width, picture } : (later) => lineWidth(width, later)
}

/**
 * Fades a picture as a whole, from 0 (invisible) to 1. Its parts do not show through each other.
 * @example opacity(0.4, pictures([circleSolid(30), rectangleSolid(90, 16)]))
 */
export function opacity(amount: number, picture: Picture): Picture
export function opacity(amount: number): Transform
export function opacity(amount: number, picture?: Picture): Picture | Transform {
  return picture ? { kind: 'opacity', opacity: amount, picture } : (later) => opacity(amount, later)
}

/**
 * Shows only the part of a picture that is inside a polygon.
 * @example clip(rectanglePath(90, 40), circleSolid(40))
 */
export function clip(path: Path, picture: Picture): Picture
export function clip(path: Path): Transform
export function clip(path: Path, picture?: Picture): Picture | Transform {
  return picture ? { kind: 'clip', path, picture } : (later) => clip(path, later)
}
