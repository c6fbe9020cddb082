// Measures the bundled fonts and writes src/core/picture/text-metrics-table.ts: `npx tsx scripts/text-metrics.ts`.

import { writeFileSync } from 'node:fs'

process.env.DISABLE_SYSTEM_FONTS_LOAD = '1'
const { createCanvas } = await import('@napi-rs/canvas')
const { bundledFonts } = await import('../src/node/images/fonts.js')

const context = createCanvas(1, 1).getContext('2d')
context.textRendering = 'geometricPrecision'
const unitsPerEm = 2048
const blocks = [
  [0x20, 0x52f],
  [0x1e00, 0x1eff],
  [0x2010, 0x2bff],
  [0x1f0a0, 0x1f0ff],
  [0x1f600, 0x1f64f],
] as const
const characters = blocks
  .flatMap(([first, last]) =>
    Array.from({ length: last - first + 1 }, (_, index) => String.fromCodePoint(first + index)),
  )
  .filter((character) => !/[\p{M}\p{C}\p{Zl}\p{Zp}]/u.test(character))

function widthIn(face: string, character: string): number {
  context.font = `${face} ${unitsPerEm}px ${bundledFonts({ bold: face.includes('bold'), italic: face.includes('italic') })}`
  return Math.round(context.measureText(character).width)
}

/** A face's characters grouped by width, leaving out those that `baseWidth` already gets right. */
function table(name: string, face: string, baseWidth: (character: string) => number): string {
  const byWidth: Record<number, string> = {}
  for (const character of characters) {
    const width = widthIn(face, character)
    if (width !== baseWidth(character)) byWidth[width] = (byWidth[width] ?? '') + character
  }
  return `// prettier-ignore\nexport const ${name}: Widths = ${JSON.stringify(byWidth)}\n`
}

const missingWidth = widthIn('', '\u{10fffd}')
const source = [
  '// Written by scripts/text-metrics.ts. Each face after the first lists only where it differs from the one it is based on.\n',
  'export type Widths = Readonly<Record<number, string>>\n',
  `export const unitsPerEm = ${unitsPerEm}\n`,
  `export const usualWidth = ${missingWidth}\n`,
  table('regular', '', () => missingWidth),
  table('bold', 'bold', (character) => widthIn('', character)),
  table('italic', 'italic', (character) => widthIn('', character)),
  table('boldItalic', 'italic bold', (character) => widthIn('bold', character)),
]
writeFileSync(new URL('../src/core/picture/text-metrics-table.ts', import.meta.url), source.join('\n'))
