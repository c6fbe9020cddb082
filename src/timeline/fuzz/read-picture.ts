import * as O from 'fp-ts/lib/Option.js'
import type { Picture } from '../../core/picture/picture.js'
import { isSound } from '../../render/faults.js'
import { findFault } from '../../render/inspect/find-fault.js'

/** A picture's first fault and its labels, with how many nodes were read and how many were skipped. */
type Reading = { fault: string | undefined; readonly labels: string[]; read: number; skipped: number }

/** Reads a picture. Long lists that are in `sound`, such as a map's tiles, are skipped, and new ones join them. */
export function readPicture(picture: Picture, sound: WeakSet<object>): Reading {
  const reading: Reading = { fault: undefined, labels: [], read: 0, skipped: 0 }
  const lists: object[] = []
  const isWhole = O.tryCatch(() => {
    for (const pending = [picture]; pending.length > 0; reading.read++) {
      const node = pending.pop()!
      if (!isSound(node)) return false
      if ('picture' in node) pending.push(node.picture)
      else if (node.kind === 'text') reading.labels.push(String(node.text))
      else if (node.kind === 'bitmap') reading.read += node.bitmap.rgba.length / 50
      else if (node.kind === 'pictures' && sound.has(node)) reading.skipped += node.pictures.length
      else if (node.kind === 'pictures') {
        if (node.pictures.length >= 12) lists.push(node)
        for (const part of node.pictures) pending.push(part)
      }
    }
    return true
  })
  if (O.toUndefined(isWhole)) for (const list of lists) sound.add(list)
  else reading.fault = O.toUndefined(findFault(picture))
  return reading
}
