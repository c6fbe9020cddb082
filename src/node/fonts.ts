import { readFileSync } from 'node:fs'
import { GlobalFonts } from '@napi-rs/canvas'

const files = {
  'Sheen Sans': ['sans-regular', 'sans-bold', 'sans-italic', 'sans-bold-italic'],
  'Sheen Symbols': ['symbols'],
}

let registered = false

/** Makes the bundled fonts ready, so that text draws on a machine that has none, and gives their CSS names. */
export function bundledFonts(): string {
  for (const [family, names] of registered ? [] : Object.entries(files)) {
    for (const name of names) {
      GlobalFonts.register(readFileSync(new URL(`../../assets/fonts/${name}.woff2`, import.meta.url)), family)
    }
  }
  registered = true
  return '"Sheen Sans","Sheen Symbols"'
}
