// In the sandbox: runs a parcel's program.

import { sameValue } from '../../../timeline/contents.js'
import type { Source } from '../../../course/lesson.js'
import { runProgram } from '../../../course/modules.js'
import type { Program } from '../../../course/program/link.js'
import { reveal } from '../../../repl/reveal.js'
import { forgetRevealed } from '../../../repl/scope.js'
import type { Eventually } from '../../../runtime/queue.js'
import { tellMistake } from '../../../runtime/watched-runs.js'
import { Mistake } from '../../../timeline/mistakes/mistake.js'
import { traceProgram } from '../../../timeline/mistakes/origins.js'
import { bytesOf } from './decoding.js'
import { mapReader } from '../../../course/program/maps.js'
import type { Media } from './media.js'
import type { Parcel } from './parcel.js'

/** The maps stay the very same while only code changes, so all that the kit has worked out from them is kept. */
let maps: { readonly from: unknown; readonly mapAt: (path: string) => unknown } | undefined

/** An asset's bytes are read only if the program imports them as data. */
export function unpacked(parcel: Parcel): Source {
  const getters = Object.entries(parcel.assets).map(([path, { blob }]) => [
    path,
    { enumerable: true, get: () => bytesOf(blob) },
  ])
  return { ...parcel, assets: Object.defineProperties({}, Object.fromEntries(getters)) }
}

/** Runs a program whose files `media` has taken. It throws what the program throws. */
export function loadProgram(parcel: Parcel, media: Media): Eventually<Program> {
  const source = unpacked(parcel)
  const from = [
    Object.entries(parcel.files).filter(([path]) => !path.endsWith('.ts')),
    Object.entries(parcel.assets).map(([path, { id }]) => [path, id]),
  ]
  if (!maps || !sameValue(from, maps.from)) maps = { from, mapAt: mapReader(source, media) }
  forgetRevealed()
  traceProgram((address, place) => {
    const absence = media.absenceOf('sound', address)
    if (absence) tellMistake(new Mistake(absence, place))
  })
  return runProgram(source, { rewrite: reveal, mapAt: maps.mapAt })
}
