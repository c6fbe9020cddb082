// The coming seconds of a run as one picture, to lay over the present: fading copies of what moves, along its path.

import { pointSub, type Point } from '../../core/geometry/point.js'
import { atan2, radToDeg } from '../../core/geometry/trigonometry.js'
import { magV } from '../../core/geometry/vector.js'
import { blank, pictures, type Picture } from '../../core/picture/picture.js'
import { line } from '../../core/picture/shapes.js'
import { color, lineWidth, opacity, rotate, scale, translate } from '../../core/picture/wrappers.js'
import { areaOf, boxOf, touches, transformBox, widened, type Box } from '../../render/fast/box.js'
import { compose, unchanged } from '../../render/matrix.js'
import type { Matrix } from '../../render/pen.js'
import { withoutCamera, type Motion } from './camera.js'
import type { Movement } from './movement.js'
import { boxOnScreen, centreOf, screenLayer, spans, type Part } from './parts.js'

/** A trail has about this many copies, however long it is. */
const copiesPerTrail = 15
const maxCopies = 3000
/** With more things on the move than this, their paths would be a tangle. */
const maxPaths = 24
const pathColor = { r: 1, g: 0.18, b: 0.53, a: 1 }

/** A part at one of the coming moments, placed on the screen of the present. */
type Sighting = { readonly look: number; readonly part: Part; readonly matrix: Matrix; readonly box: Box }

/** One thing's successive sightings. The first is where it set off from. */
type Track = Sighting[]

function tracksOf(motions: readonly Motion[], view: Point): readonly Track[] {
  const tracks: Track[] = []
  const keyOf = (part: Part): string => `${part.node.kind} ${part.order}`
  const sighting = (look: number, part: Part, toPresent: Matrix): Sighting => ({
    look,
    part,
    matrix: compose(toPresent, compose(part.layer.matrix, part.pen)),
    box: transformBox(boxOnScreen(part), toPresent),
  })
  let open = new Map<string, Track>()
  let toPresent = unchanged
  motions.forEach(({ camera, moved }, look) => {
    const earlier = open
    const earlierToPresent = toPresent
    open = new Map()
    toPresent = compose(toPresent, camera)
    for (const { from, to } of moved.filter((pair) => !spans(0.6, view, boxOnScreen(pair.to)))) {
      const track = earlier.get(keyOf(from)) ?? [sighting(look, from, earlierToPresent)]
      if (track.length === 1) tracks.push(track)
      track.push(sighting(look + 1, to, toPresent))
      open.set(keyOf(to), track)
    }
  })
  // A score that is laid out afresh hops once, and a camera would carry that hop off across the screen.
  const scrolls = motions.some(({ camera }) => camera !== unchanged)
  return tracks.filter((track) => !scrolls || track.length > 2 || track[0]!.part.layer !== screenLayer)
}

const distanceBetween = (one: Sighting, other: Sighting): number =>
  magV(pointSub(centreOf(one.box), centreOf(other.box)))

/** The sightings to draw: at even times, so that gaps show speed, and the last. What barely moves gets none. */
function copiesIn(track: Track, looksApart: number, leastGap: number): readonly Sighting[] {
  let latest = track[0]!
  const copies = track.filter((sighting) => {
    const isDue = sighting.look % looksApart === 0 || sighting === track.at(-1)
    return isDue && distanceBetween(latest, sighting) >= leastGap && (latest = sighting)
  })
  return copies.length > 0 ? copies.with(-1, track.at(-1)!) : copies
}

function drawCopy({ part: { node, pen }, matrix: { a, b, c, d, e, f } }: Sighting): Picture {
  const across = magV([a, b])
  const inked = color(pen.color, pen.lineWidth === undefined ? node : lineWidth(pen.lineWidth, node))
  const turned = rotate(-radToDeg(atan2(b, a)), scale(across, (a * d - b * c) / across || 0, inked))
  return translate(e, f, opacity(pen.opacity, turned))
}

/** A figure of several shapes needs only one path, that of its largest. */
function leadersOf(tracks: readonly Track[]): readonly Track[] {
  const at = (look: number, track: Track): Sighting | undefined => track[look - track[0]!.look]
  const goesWith = (leader: Track, track: Track): boolean =>
    track.every(({ look, box }) => {
      const other = at(look, leader)
      return other && touches(widened(other.box, 1), box)
    })
  const leaders: Track[] = []
  for (const track of tracks.toSorted((one, other) => areaOf(other[0]!.box) - areaOf(one[0]!.box))) {
    if (!leaders.some((leader) => goesWith(leader, track)) && leaders.push(track) > maxPaths) return []
  }
  return leaders
}

function drawTracks(tracks: readonly Track[], looks: number, view: Point): Picture {
  const side = Math.max(...view)
  const screen = boxOf(-view[0] / 2, -view[1] / 2, view[0] / 2, view[1] / 2)
  const sightings = tracks.reduce((count, track) => count + track.length, 0)
  const looksApart = Math.max(1, Math.round(looks / copiesPerTrail), Math.ceil(sightings / maxCopies))
  const seen = tracks
    .map((track) => ({
      track,
      copies: copiesIn(track, looksApart, side / 60).filter(({ box }) => touches(screen, box)),
    }))
    .filter(({ copies }) => copies.length > 0)
  const strengthAt = (look: number): number => 1 - (0.8 * look) / looks
  const copies = seen.flatMap((one) => one.copies).sort((one, other) => one.part.order - other.part.order)
  const moments = [...new Set(copies.map(({ look }) => look))]
    .sort((one, other) => other - one)
    .map((look) => opacity(0.6 * strengthAt(look), pictures(copies.filter((copy) => copy.look === look).map(drawCopy))))
  const paths = leadersOf(seen.map(({ track }) => track).filter((track) => track.length > 3)).flatMap((track) =>
    track
      .slice(1)
      .map(({ look, box }, index) => opacity(strengthAt(look), line([centreOf(track[index]!.box), centreOf(box)]))),
  )
  return seen.length === 0 ? blank : pictures([...moments, color(pathColor, lineWidth(side / 250, pictures(paths)))])
}

/** The trails of successive movements, as seen by the camera before the first. They are blank if nothing moves. */
export const trailsOf = (movements: readonly Movement[], view: Point): Picture =>
  drawTracks(tracksOf(withoutCamera(movements, view), view), movements.length, view)
