import type { Color } from '../core/picture/color.js'
import type { TextStyle } from '../core/picture/picture.js'
import { fontSize } from '../core/picture/text-layout.js'

/** Fonts with the same letter widths, of which nearly every machine has one. */
export const standardFonts = 'Arial,Helvetica,"Liberation Sans",Arimo,sans-serif'

export const toByte = (channel: number): number => (channel < 1 ? (channel > 0 ? (channel * 255 + 0.5) | 0 : 0) : 255)

/** A colour's four bytes in one number, red highest. */
export const packColor = ({ r, g, b, a }: Color): number =>
  (toByte(r) << 24) | (toByte(g) << 16) | (toByte(b) << 8) | toByte(a)

export const cssColor = (color: Color): string => `#${(packColor(color) >>> 0).toString(16).padStart(8, '0')}`

/** Whether a style's `font` is the address of a file, not the name of a family. */
export const isFontFile = (font: string | undefined): font is string =>
  /\.(woff2?|[ot]tf)($|[?#])|^(data|blob):/i.test(font ?? '')

/** The name under which a host keeps the font in a file. */
export const familyOfFile = (url: string): string => `file${url.length}${url.slice(-99).replace(/\W/g, '_')}`

/** A style's fonts and then the fallbacks. Names are quoted, except generic ones such as `monospace`. */
export const cssFamilies = ({ font }: TextStyle, fallbacks: string): string =>
  ((isFontFile(font) ? familyOfFile(font) : font)?.replace(/["'\\\p{Cc}]/gu, '').split(',') ?? [])
    .map((name) => name.trim())
    .filter(Boolean)
    .map((name) => (/^((sans-)?serif|monospace|cursive|fantasy|system-ui)$/.test(name) ? name : `"${name}"`))
    .concat(fallbacks)
    .join()

export const cssFont = (style: TextStyle, fallbacks: string): string =>
  `${style.italic ? 'italic ' : ''}${style.bold ? 'bold ' : ''}${fontSize}px ${cssFamilies(style, fallbacks)}`
