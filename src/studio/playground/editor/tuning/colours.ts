// The colours that are written in the code, and how each is written after another has been picked.

import { syntaxTree } from '@codemirror/language'
import type { ChangeSpec, EditorState } from '@codemirror/state'
import * as O from 'fp-ts/lib/Option.js'
import { greyN, hex, makeColor, makeColorI, rgb, rgbI, type Color } from '../../../../core/picture/color.js'
import * as namedColours from '../../../../core/picture/named-colors.js'
import { cssColor } from '../../../../render/css.js'
import { addImport, namesImported, textOf, type SyntaxNode } from '../imports.js'

export type ColourLiteral = {
  readonly from: number
  readonly to: number
  readonly colour: Color
  /** The changes that write another colour, such as `#ff8800`, in its place. Its alpha is kept. */
  changesFor(picked: string): ChangeSpec
}

/** The functions that make a colour of numbers, and the number that stands for a full channel in each. */
const makers = new Map<string, { readonly make: (...parts: number[]) => Color; readonly full: number }>([
  ['rgb', { make: rgb, full: 1 }],
  ['rgbI', { make: rgbI, full: 255 }],
  ['rgb8w', { make: rgbI, full: 255 }],
  ['makeColor', { make: makeColor, full: 1 }],
  ['makeColorI', { make: makeColorI, full: 255 }],
])

const named = new Map<string, Color>(Object.entries(namedColours))

const channelsOf = ({ r, g, b }: Color, full: number): readonly string[] =>
  [r, g, b].map((channel) => String(Number((channel * full).toFixed(full === 1 ? 3 : 0))))

/** A colour as `#rrggbb`. */
export const hexOf = (colour: Color): string => cssColor(colour).slice(0, '#rrggbb'.length)

/** A name or a grey cannot hold any other colour, so it becomes a call: of `hex`, unless the file has its own. */
function replaceable(state: EditorState, { from, to }: SyntaxNode, colour: Color): ColourLiteral {
  function changesFor(picked: string): ChangeSpec {
    const isHexFree = namesImported(state, 'sheen').has('hex') || !/\bhex\b/.test(state.doc.toString())
    const insert = isHexFree ? `hex('${picked}')` : `rgbI(${channelsOf(hex(picked), 255).join(', ')})`
    return [addImport(state, { name: isHexFree ? 'hex' : 'rgbI', from: 'sheen', isType: false }), { from, to, insert }]
  }
  return { from, to, colour, changesFor }
}

function hexCall(state: EditorState, { from, to }: SyntaxNode, quoted: SyntaxNode): ColourLiteral | undefined {
  const code = textOf(state, quoted).slice(1, -1)
  const colour = O.toUndefined(O.tryCatch(() => hex(code)))
  if (!colour) return undefined
  const alpha = colour.a === 1 ? '' : cssColor(colour).slice(-2)
  return {
    from,
    to,
    colour,
    changesFor: (picked) => ({ from: quoted.from + 1, to: quoted.to - 1, insert: picked + alpha }),
  }
}

function callOf(state: EditorState, call: SyntaxNode): ColourLiteral | undefined {
  const name = textOf(state, call.firstChild!).slice(-20).replace(/^.*\./, '')
  const given = call.getChild('ArgList')?.getChildren('Expression') ?? []
  if (name === 'hex' && given[0]?.name === 'String') return hexCall(state, call, given[0])
  const parts = given.map((node) => (node.name === 'Number' ? Number(textOf(state, node)) : NaN))
  if (name === 'greyN' && parts.length === 1 && !parts.includes(NaN)) return replaceable(state, call, greyN(parts[0]!))
  const maker = makers.get(name)
  const channels = parts.slice(0, 3)
  if (!maker || parts.length !== maker.make.length || channels.includes(NaN)) return undefined
  return {
    from: call.from,
    to: call.to,
    colour: maker.make(...channels, maker.full),
    changesFor: (picked) =>
      channelsOf(hex(picked), maker.full).map((insert, index) => ({
        from: given[index]!.from,
        to: given[index]!.to,
        insert,
      })),
  }
}

/** The colours that touch a stretch of the text. */
export function coloursIn(state: EditorState, from: number, to: number): readonly ColourLiteral[] {
  const imported = namesImported(state, 'sheen')
  const found: (ColourLiteral | undefined)[] = []
  syntaxTree(state).iterate({
    from,
    to,
    enter({ name, node }) {
      if (name === 'CallExpression') found.push(callOf(state, node))
      const word = name === 'VariableName' ? textOf(state, node) : ''
      if (imported.has(word) && named.has(word)) found.push(replaceable(state, node, named.get(word)!))
      return name !== 'ImportDeclaration' && name !== 'ExportGroup'
    },
  })
  return found.filter((literal) => literal !== undefined)
}
