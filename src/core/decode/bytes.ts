// Bytes as text, and out of their compression.

import { Inflate, strFromU8, strToU8 } from 'fflate'

export const toBase64 = (bytes: Uint8Array): string => btoa(strFromU8(bytes, true))

/** It throws if the text is not base64. */
export const fromBase64 = (text: string): Uint8Array => strToU8(atob(text), true)

/** Inflates a little at a time, so that a few bytes cannot fill the memory. It throws if they are damaged. */
export function inflateUpTo(maxBytes: number, deflated: Uint8Array): Uint8Array | undefined {
  const chunks: Uint8Array[] = []
  let size = 0
  const inflater = new Inflate((chunk) => {
    chunks.push(chunk)
    size += chunk.length
  })
  const piece = 8192
  for (let at = 0; at < deflated.length; at += piece) {
    inflater.push(deflated.subarray(at, at + piece), at + piece >= deflated.length)
    if (size > maxBytes) return undefined
  }
  const whole = new Uint8Array(size)
  for (const chunk of chunks.toReversed()) whole.set(chunk, (size -= chunk.length))
  return whole
}
