// Follows each node of a picture from one world to the next, and draws the picture as it was part of a tick ago.

import type { Picture } from '../../core/picture/picture.js'
import { nextMotion, unknownMotion, type Measure, type Motion } from './motion.js'
import { numbersOf, withNumbers } from './numbers.js'
import { nobody, pairUp, spotOf, type Spot } from './pairing.js'

/** What is known of a node. Tracks form a tree like the picture's, with gaps wherever nothing has changed. */
type Track = {
  motion?: Motion | undefined
  /** How far each of the node's numbers has glided in the latest tick, if any has. */
  glide?: readonly number[] | undefined
  /** Whether this node or any inside it glides. */
  isGliding: boolean
  parts: readonly (Track | undefined)[]
  spots?: readonly Spot[]
}

export type Tracked = { readonly picture: Picture; readonly track: Track | undefined }

/**
 * What lies between two pictures: the one tick that is to be drawn, or else events and a number of ticks that are not.
 * Those bring no motion of their own, so whatever the pointer moves is drawn where the pointer is.
 */
export type Passage = { readonly kind: 'tick' } | { readonly kind: 'skip'; readonly ticks: number }

/** The track of a node whose past is unknown, and of everything in it. */
const newcomer: Track = { motion: unknownMotion, isGliding: false, parts: [] }

/** The most changed nodes that are followed, outermost first. A small picture that reuses its parts can hold billions. */
const maxFollowedNodes = 30_000

const partOf = (track: Track | undefined, index: number): Track | undefined =>
  track === newcomer ? newcomer : track?.parts[index]

export const untracked = (picture: Picture): Tracked => ({ picture, track: newcomer })

type Visit = {
  readonly before: Picture
  readonly after: Picture
  readonly past: Track | undefined
  readonly track: Track
  readonly measure: Measure
  /** Inside something that has jumped, nothing glides. */
  readonly hasJumped: boolean
}

/** What is left of a glide after an event: a number that the event has set is drawn just as it is. */
function glideAfterEvent({ before, after, past }: Visit): readonly number[] | undefined {
  if (!past?.glide) return undefined
  const [from, to] = [numbersOf(before), numbersOf(after)]
  return from.length === to.length ? past.glide.map((change, at) => (from[at] === to[at] ? change : 0)) : undefined
}

/** Pairs the parts of two lists, and notes in the track where each is heading. */
function partnersOf(
  before: readonly Picture[],
  after: readonly Picture[],
  { past, track, measure }: Visit,
  passage: Passage,
): readonly number[] {
  const spotsIn = (list: readonly Picture[]): Spot[] => list.map((part) => spotOf(part, measure.zoom))
  const [olds, spots] = [past?.spots ?? spotsIn(before), spotsIn(after)]
  const partners = pairUp(olds, spots, passage.kind === 'tick' ? 1 : passage.ticks)
  spots.forEach((spot, at) => {
    const old = olds[partners[at]!]
    if (!old) return
    const dx = spot.x - old.x
    const dy = spot.y - old.y
    const isStep = passage.kind === 'tick' && Math.max(Math.abs(dx), Math.abs(dy)) <= measure.longestStep
    spot.dx = isStep ? dx : old.dx
    spot.dy = isStep ? dy : old.dy
  })
  track.spots = spots
  return partners
}

/** Tracks a picture that has come after another. */
export function follow(last: Tracked, picture: Picture, passage: Passage, outermost: Measure): Tracked {
  const visits: Visit[] = []

  function trackOf(
    before: Picture,
    after: Picture,
    past: Track | undefined,
    measure: Measure,
    hasJumped: boolean,
  ): Track | undefined {
    if (before === after) return passage.kind === 'tick' ? undefined : past
    if (before.kind !== after.kind || visits.length >= maxFollowedNodes) return newcomer
    const track: Track = { motion: undefined, glide: undefined, isGliding: false, parts: newcomer.parts }
    visits.push({ before, after, past, track, measure, hasJumped })
    return track
  }

  const whole = trackOf(last.picture, picture, last.track, outermost, false)
  for (const visit of visits) {
    const { before, after, past, track, measure } = visit
    const isTick = passage.kind === 'tick'
    track.motion = isTick ? nextMotion(before, after, past?.motion, measure) : past?.motion
    const hasJumped = visit.hasJumped || (isTick && track.motion?.isJump === true)
    track.glide = !isTick ? glideAfterEvent(visit) : hasJumped ? undefined : track.motion?.step

    if (after.kind === 'pictures' && before.kind === 'pictures') {
      track.parts = partnersOf(before.pictures, after.pictures, visit, passage).map((partner, at) =>
        partner === nobody
          ? undefined
          : trackOf(before.pictures[partner]!, after.pictures[at]!, partOf(past, partner), measure, hasJumped),
      )
    } else if ('picture' in after && 'picture' in before) {
      const stretch = after.kind === 'scale' ? Math.max(Math.abs(after.x), Math.abs(after.y)) : 1
      const inner = stretch === 1 ? measure : { ...measure, zoom: measure.zoom * stretch }
      track.parts = [trackOf(before.picture, after.picture, partOf(past, 0), inner, hasJumped)]
    }
  }
  // Parts were visited after what holds them, so going backwards carries the news outwards.
  for (const { track } of visits.reverse()) {
    track.isGliding = track.glide !== undefined || track.parts.some((part) => part?.isGliding)
  }
  return { picture, track: whole }
}

/** The picture with its glides taken back by a share of a tick. Whatever does not glide is the very same object. */
export function rewind({ picture, track: whole }: Tracked, share: number): Picture {
  const unfinished: [Picture, Track][] = []
  function copyOf(node: Picture, track: Track | undefined): Picture {
    if (!track?.isGliding) return node
    const { glide } = track
    const numbers = numbersOf(node)
    const copy = withNumbers(node, (at) => numbers[at]! - share * (glide?.[at] ?? 0))
    unfinished.push([copy, track])
    return copy
  }

  const rewound = copyOf(picture, whole)
  // Nobody has seen these copies yet, so they can be given their parts afterwards, which needs no recursion.
  for (const [copy, { parts }] of unfinished) {
    const draft: { kind: string; picture?: Picture; pictures?: readonly Picture[] } = copy
    if (draft.pictures) draft.pictures = draft.pictures.map((part, at) => copyOf(part, parts[at]))
    else if (draft.picture) draft.picture = copyOf(draft.picture, parts[0])
  }
  return rewound
}
