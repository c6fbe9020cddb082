// A map's picture as a function of time that gives back the same objects wherever nothing has moved. The renderer
// remembers how far each list reaches by its identity, and that is how it skips what is out of view.

import { pictures, translate, type Picture, type Point } from 'sheen'
import { cached } from '../cached.js'

/** Which frame of an animation shows at a time. */
export type Clock = (seconds: number) => number

/** `at` depends on the time only through `clocks`. */
export type Scenery = { readonly clocks: readonly Clock[]; readonly at: (seconds: number) => Picture }

/** How many of its looks a moving part remembers. An animation with no more than these is built only once. */
const maxLooks = 32

export const still = (picture: Picture): Scenery => ({ clocks: [], at: () => picture })

/** Scenery that calls `draw` only when its clocks show something new. */
export function remembered(clocks: readonly Clock[], draw: (seconds: number) => Picture): Scenery {
  if (clocks.length === 0) return still(draw(0))
  const looks = new Map<string, Picture>()
  function at(seconds: number): Picture {
    const key = clocks.map((clock) => clock(seconds)).join()
    if (looks.size >= maxLooks && !looks.has(key)) looks.delete(looks.keys().next().value!)
    return cached(looks, key, () => draw(seconds))
  }
  return { clocks, at }
}

export function together(parts: readonly Scenery[]): Scenery {
  const clocks = new Set<Clock>()
  for (const part of parts) if (part.clocks.length > 0) for (const clock of part.clocks) clocks.add(clock)
  return remembered([...clocks], (seconds) => pictures(parts.map((part) => part.at(seconds))))
}

export const moved = ([x, y]: Point, part: Scenery): Scenery =>
  remembered(part.clocks, (seconds) => translate(x, y, part.at(seconds)))
