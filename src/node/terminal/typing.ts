// A terminal has no text field to borrow, so its line is edited here.

import { caretAfter, type Typing } from '../../core/world/typing.js'
import { hostMessages } from '../../core/event.js'
import type { Answer, Performers } from '../../runtime/effects.js'
import type { KeyReport } from './read-input.js'

export interface LineEditor {
  performers(answer: Answer, signal: AbortSignal): Pick<Performers, 'startTyping' | 'stopTyping'>
  /** Edits the line with a key, if the game is taking text and this is a key for it. Says whether it was. */
  take(key: KeyReport): boolean
}

const letters = new Intl.Segmenter()

/** The line after a key, or nothing for a key that does not edit. */
function afterKey(key: string, { text, to: caret }: Typing): Typing | undefined {
  const previous = letters.segment(text).containing(caret - 1)?.index ?? 0
  const next = caret + (letters.segment(text).containing(caret)?.segment.length ?? 0)
  const moved = (place: number): Typing => ({ text, from: place, to: place })
  const replaced = (from: number, to: number, added = ''): Typing => ({
    ...moved(from + added.length),
    text: text.slice(0, from) + added + text.slice(to),
  })
  switch (key) {
    case 'Backspace':
      return replaced(previous, caret)
    case 'Delete':
      return replaced(caret, next)
    case 'ArrowLeft':
      return moved(previous)
    case 'ArrowRight':
      return moved(next)
    case 'Home':
      return moved(0)
    case 'End':
      return moved(text.length)
    default:
      return /^\P{Cc}$/u.test(key) ? replaced(caret, caret, key) : undefined
  }
}

export function createLineEditor(): LineEditor {
  let open: { line: Typing; readonly maxLength: number; readonly answer: Answer } | undefined
  const stopTyping = (): void => (open = undefined)
  return {
    performers(answer, signal) {
      signal.addEventListener('abort', stopTyping)
      return {
        startTyping({ text, maxLength }) {
          if (!signal.aborted) open = { line: caretAfter(text), maxLength, answer }
        },
        stopTyping,
      }
    },
    take({ action, key, modifiers }) {
      if (!open || action === 'up' || modifiers.ctrl || modifiers.alt || modifiers.meta) return false
      const line = afterKey(key, open.line)
      if (!line) return false
      if (line.text.length > Math.max(open.maxLength, open.line.text.length)) return true
      open.line = line
      open.answer(hostMessages.text, line)
      return true
    },
  }
}
