import { readFileSync } from 'node:fs'
import { GlobalFonts } from '@napi-rs/canvas'
import type { TextStyle } from 'sheen'
import { familyOfFile } from '../../render/css.js'
import { bytesAt, refuseFile } from './file-bytes.js'

const registered = new Set<string>()

/** Each face is a family of its own, because the canvas library picks the wrong weight among faces that share a name. */
function family(face: string): string {
  if (!registered.has(face)) {
    GlobalFonts.register(readFileSync(new URL(`../../../assets/fonts/${face}.woff2`, import.meta.url)), `sheen-${face}`)
    registered.add(face)
  }
  return `"sheen-${face}"`
}

/** Makes the bundled fonts for a style ready, so that text draws on a machine that has none, and gives their names. */
export function bundledFonts({ bold, italic }: TextStyle): string {
  const face = [bold && 'bold', italic && 'italic'].filter(Boolean).join('-') || 'regular'
  return `${family(`sans-${face}`)},${family('symbols')}`
}

/** Makes the font in a file ready. Throws a sentence if it cannot be read. */
export function registerFontFile(url: string): void {
  if (registered.has(url)) return
  if (!GlobalFonts.register(bytesAt('font', url), familyOfFile(url)))
    refuseFile('font', url, 'is not a WOFF2, WOFF, TTF or OTF file; save it as one of those')
  registered.add(url)
}
