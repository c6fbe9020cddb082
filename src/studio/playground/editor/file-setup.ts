// All that the editor has for one file.

import { javascript } from '@codemirror/lang-javascript'
import { lintGutter } from '@codemirror/lint'
import { Compartment, EditorState, Transaction, type Extension, type StateEffect } from '@codemirror/state'
import { basicSetup, EditorView } from 'codemirror'
import { maxCodeLength } from '../../../course/work.js'
import type { OpenFile } from './commands.js'
import { keys } from './keys.js'
import { look } from './look.js'
import { markedLine } from './marked-line.js'
import { toolbar } from './toolbar.js'
import { tuning } from './tuning/tuning.js'
import { recheck, typescript } from './typescript.js'

type File = Omit<OpenFile, 'view'>

const types = new Compartment()

const typesFor = ({ path, source }: File, checksTypes: boolean): Extension =>
  checksTypes && path.endsWith('.ts') ? typescript(path, source) : []

/** Turns TypeScript on or off for a file that is open, and has its errors found again. */
export const checkTypes = (file: File, checksTypes: boolean): readonly StateEffect<unknown>[] => [
  types.reconfigure(typesFor(file, checksTypes)),
  recheck.of(null),
]

/** Refuses a change that takes a file past the limit. One that is already past it may still be made shorter. */
const lengthLimit = (say: (sentence: string) => void): Extension =>
  EditorState.transactionFilter.of((transaction) => {
    const { length } = transaction.newDoc
    if (length <= Math.max(maxCodeLength, transaction.startState.doc.length)) return transaction
    if (transaction.annotation(Transaction.remote)) return transaction
    const [wanted, most] = [length, maxCodeLength].map((count) => count.toLocaleString('en'))
    say(`Nothing was added, since that would make ${wanted} characters and a file holds ${most}; add less.`)
    return []
  })

export function fileSetup(file: File, checksTypes: boolean): Extension {
  const { path } = file
  const isReadOnly = file.isReadOnly(path)
  return [
    keys,
    basicSetup,
    /\.(ts|json|tmj|tsj)$/.test(path) ? javascript({ typescript: true }) : [],
    path.endsWith('.ts') && !isReadOnly ? tuning : [],
    toolbar((view) => ({ ...file, view })),
    EditorView.lineWrapping,
    types.of(typesFor(file, checksTypes)),
    lintGutter(),
    look,
    markedLine,
    lengthLimit(file.say),
    EditorState.readOnly.of(isReadOnly),
    EditorView.contentAttributes.of({
      'aria-label': `${isReadOnly ? 'Read-only code' : 'Your code'}, ${path.replace(/.*\//, '')}`,
      'aria-description': isReadOnly ? '' : 'Tab indents. To leave the code, press Escape and then Tab.',
      tabindex: '0',
    }),
  ]
}
