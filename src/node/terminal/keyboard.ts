// Tidy key events from a terminal. Most terminals never say when a key comes up, so the ups have to be guessed.

import type { KeyEvent, Point } from 'sheen'
import type { Live } from '../../runtime/live.js'
import type { KeyReport } from './read-input.js'

/** How long one press counts as held: enough to move a paddle a little, and no more. */
const tapMilliseconds = 160
/** The same key again after a gap in this range is the keyboard repeating. No finger is as quick, and a paste is quicker. */
const shortestRepeat = 8
const longestRepeat = 70
/** A key that was repeating has come up when it has been silent for this long. */
const silenceMilliseconds = 90

export interface Keyboard {
  report(key: KeyReport, now: number): void
  /** Lets a key up once it has been silent for long enough. Call it on each frame. */
  check(now: number): void
  /** Stops guessing, because the terminal has said that it reports ups. */
  trustUps(): void
}

export function createKeyboard<W>(live: Live<W>, pointerAt: () => Point): Keyboard {
  let hasUps = false
  let last: { readonly key: string; readonly time: number; readonly isRepeating: boolean } | undefined

  function lift(isChosen: (press: KeyEvent) => boolean): void {
    for (const press of live.held())
      if (press.kind === 'key' && isChosen(press)) live.send({ ...press, state: 'up', at: pointerAt() })
  }

  return {
    report({ action, ...pressed }, now) {
      const { key, code } = pressed
      if (action === 'repeat') return
      const gap = last?.key === key ? now - last.time : Infinity
      const isRepeating = gap <= longestRepeat && (gap >= shortestRepeat || last?.isRepeating === true)
      if (!hasUps) last = { key, time: now, isRepeating }
      if (!hasUps && isRepeating) return
      // A terminal repeats only the latest key, so without ups there is no telling whether the others are still down.
      lift((press) => !hasUps || press.code === code)
      if (action === 'down') live.send({ ...pressed, state: 'down', at: pointerAt() })
    },
    check(now) {
      if (!last || now - last.time < (last.isRepeating ? silenceMilliseconds : tapMilliseconds)) return
      last = undefined
      lift(() => true)
    },
    trustUps() {
      hasUps = true
    },
  }
}
