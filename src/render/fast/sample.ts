// Judges a picture by a sample of its shapes, so that choosing a painter costs the same however big the picture is.

import type { Picture, Shape } from '../../core/picture/picture.js'
import type { Pen } from '../pen.js'
import { emptyBox, include, touches, type Box } from './box.js'
import type { Setting } from './frame.js'
import { quickWalk, stopWalk, untilStopped, type Visitor } from './quick-walk.js'

/** A shape, and about how many like it are in view. */
export type Sample = { readonly shape: Shape; readonly pen: Pen; readonly box: Box; count: number }

const maxSamples = 300

/** Steps of this fraction spread evenly along a list, and never fall in with a pattern in it. */
const goldenRatio = 0.6180339887

export function sampleOf(picture: Picture, { root, box: canvas, extents }: Setting): readonly Sample[] {
  const samples: Sample[] = []
  // How many shapes the one in hand stands for, and how many parts may still be picked from the lists below.
  let weight = 1
  let budget = 64
  let listsOpen = 0

  /** A list that is spread over many screens has only a share of its shapes in view. */
  function thinOut(picked: readonly Sample[]): void {
    const spread = picked.reduce((all, { box }) => include(all, box), emptyBox())
    const share = (from: number, to: number, room: number): number => Math.min(1, room / (to - from))
    const inView = share(spread.minX, spread.maxX, canvas.maxX) * share(spread.minY, spread.maxY, canvas.maxY)
    for (const sample of picked) sample.count *= inView || 0
  }

  const sampler: Visitor = {
    shape(shape, pen) {
      const box = extents.measure(shape, pen, emptyBox())
      samples.push({ shape, pen: { ...pen }, box, count: listsOpen > 0 || touches(box, canvas) ? weight : 0 })
      if (samples.length > maxSamples) stopWalk()
    },
    longList({ pictures }, pen, depth) {
      const [outerWeight, outerBudget, first] = [weight, budget, samples.length]
      const picks = Math.min(pictures.length, pictures.length > 500 ? 48 : 20, Math.max(3, Math.floor(budget)))
      weight = (weight * pictures.length) / picks
      budget /= picks
      listsOpen++
      for (let pick = 0; pick < picks; pick++) {
        const index = picks === pictures.length ? pick : Math.floor(((pick * goldenRatio) % 1) * pictures.length)
        quickWalk(pictures[index]!, pen, depth, sampler)
      }
      if (--listsOpen === 0) thinOut(samples.slice(first))
      weight = outerWeight
      budget = outerBudget
    },
    fault() {},
  }
  // A tree of short lists cannot be sampled, and one too big to go through is taken to be much bigger.
  if (!untilStopped(() => quickWalk(picture, root, 0, sampler))) {
    for (const sample of samples) sample.count = Math.max(sample.count, 10)
  }
  return samples
}
