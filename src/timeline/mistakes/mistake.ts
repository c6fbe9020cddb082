import type { Picture } from '../../core/picture/picture.js'
import { isSound } from '../../render/faults.js'
import { isContainer } from '../contents.js'
import { summaryOf } from '../inspect/summary.js'

/** A sentence about a program, whose stack leads to the line at fault. Each host turns a stack into a line its own way. */
export class Mistake extends Error {
  /** `place` is an error that was made while the line at fault was running. */
  constructor(sentence: string, place?: Error) {
    super(sentence)
    if (place) moveTo(place, this)
  }
}

/** Gives an error the stack of another. */
export function moveTo(place: Error, error: Error): void {
  error.stack = `${String(error)}\n${String(place.stack).replace(/^Error\n/, '')}`
}

/** Whether a value is a picture, going by its top alone. */
export function looksLikePicture(value: unknown): boolean {
  try {
    if (Object(value).kind !== 'pictures') isSound(value as Picture)
    return true
  } catch {
    return false
  }
}

/** Whether a value is a colour, sound or not. */
export const looksLikeColor = (value: unknown): boolean =>
  isContainer(value) && ['r', 'g', 'b', 'a'].every((part) => part in value)

/** A value as a sentence names it: `the text "red"`, `a picture`, `[1, 2]`. */
export function inWords(value: unknown): string {
  if (typeof value === 'string') return `the text ${summaryOf(value, 30)}`
  if (typeof value === 'function') return value.name ? `the function ${value.name}` : 'a function'
  if (value instanceof Promise) return 'a promise'
  if (looksLikePicture(value)) return 'a picture'
  return looksLikeColor(value) ? 'a colour' : summaryOf(value, 30)
}
