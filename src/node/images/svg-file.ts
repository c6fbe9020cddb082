// Where the canvas library reads an SVG file differently from a browser.

import { fileSentence } from './file-bytes.js'

const styles = /\sstyle\s*=\s*(?:"[^"]*"|'[^']*')|<(?:\w+:)?style\b[^]*?(?:<\/(?:\w+:)?style|$)/g
const lengths = /(?<![\w-])(?:stroke-(?:width|dasharray|dashoffset)|font-size|(?:letter|word)-spacing)\s*:[^;{}"'(<]*/gi
const origins = /\stransform-origin\s*=\s*(?:"[^"]*"|'[^']*')/g
const bareNumbers = /(?<=[:,\s"'])[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?(?![\w.%])/gi
const numberLists = /\s(?:(?:gradient|pattern)Transform|transform|points|viewBox)\s*=\s*(?:"[^"]*"|'[^']*')/g
const endsBeforeNumbers = /\d(?=[+-])|\.\d+(?=\.)/g

/** An SVG's text, with one character for each byte, so that it can be written back as it was. Other files have none. */
const svgText = (file: Buffer): string | undefined =>
  file.toString('utf8', 0, 1000).trimStart().startsWith('<') ? file.toString('latin1') : undefined

/** A length may be a bare number, as Inkscape and Illustrator write it, but the library's CSS drops those. */
const withUnits = (value: string): string => value.replace(bareNumbers, '$&px')

/** Minifiers run numbers together, as in `translate(0-1.5.5)`. The library wants a gap between all parts of a list. */
const withGaps = (list: string): string => list.replaceAll(',', ' ').replace(endsBeforeNumbers, '$& ')

/** An SVG file as the library needs it. Any other file is left as it is. */
export function readableSvg(file: Buffer): Buffer {
  const text = svgText(file)
  if (text === undefined) return file
  const mended = text
    .replace(styles, (style) => style.replace(lengths, withUnits))
    .replace(origins, withUnits)
    .replace(numberLists, withGaps)
  return Buffer.from(mended, 'latin1')
}

/** What the library passes over in silence. Without its blend mode, a highlight that is drawn on black comes out black. */
const ignoredFeatures = {
  'blend modes': /mix-blend-mode\s*:\s*(?!normal)[a-z]/,
  'markers, such as arrowheads': /\bmarker(-start|-mid|-end)?\s*[:=][\s"']*url\(/,
  hairlines: /non-scaling-stroke/,
  filters: /(?<![\w-])filter\s*[:=][\s"']*(?!url)[a-z-]+\(|<feDropShadow/,
}

/** A sentence about what an SVG file will be drawn without, if there is anything. */
export function lossIn(address: string, file: Buffer): string | undefined {
  const text = svgText(file) ?? ''
  const [lost] = Object.entries(ignoredFeatures).find(([, pattern]) => pattern.test(text)) ?? []
  return lost && fileSentence('image', address, `is drawn in Node without its ${lost}; save it as a PNG`)
}
