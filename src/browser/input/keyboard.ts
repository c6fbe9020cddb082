import type { KeyEvent, Modifiers } from '../../core/event.js'
import type { Point } from '../../core/geometry/point.js'
import { keyNames } from '../../core/world/shortcut.js'
import type { Live } from '../../runtime/live.js'

/** Keys that would scroll the page or open its search. All others, such as Tab and F5, stay the browser's too. */
const pageKeys = /^(Arrow.*|Page.*|Home|End|Backspace|[ /'])$/
const modifierKeys = /^(Shift|Control|Alt|Meta)$/

/** Games on this page, the most recently used last. That one gets the keys when no game has the focus. */
const byLastUse = new Set<Element>()

/** The modifier keys of a browser event. */
export const modifiersOf = (event: KeyboardEvent | MouseEvent): Modifiers => ({
  shift: event.shiftKey,
  ctrl: event.ctrlKey,
  alt: event.altKey,
  meta: event.metaKey,
})

function isMeantFor(canvas: Element, event: KeyboardEvent): boolean {
  const [target] = event.composedPath()
  if (target === canvas) return true
  if (event.defaultPrevented || [...byLastUse].at(-1) !== canvas) return false
  const { top, bottom, left, right } = canvas.getBoundingClientRect()
  if (bottom < 0 || right < 0 || top > innerHeight || left > innerWidth) return false
  if (!(target instanceof HTMLElement)) return true
  const presses = event.key === ' ' || event.key === 'Enter'
  return (
    !target.isContentEditable && !target.matches(`input,textarea,select,dialog *${presses ? ',a,button,summary' : ''}`)
  )
}

/** Turns the browser's key events into tidy ones: no repeats, and exactly one up for each down. */
export function listenToKeyboard<W>(
  live: Live<W>,
  canvas: HTMLElement,
  pointerAt: () => Point,
  signal: AbortSignal,
): void {
  const heldKeys = (): readonly KeyEvent[] => live.held().filter((press) => press.kind === 'key')
  const isFor = (event: KeyboardEvent, press: KeyEvent): boolean =>
    event.code ? press.code === event.code : press.key === event.key
  const lift = (press: KeyEvent, event: KeyboardEvent): void =>
    live.send({ ...press, state: 'up', modifiers: modifiersOf(event), at: pointerAt() })

  /** Unless someone has turned to a game that is part of a longer page, the keys that scroll are the page's. */
  let isPassedBy = true
  const isScrollingPast = (event: KeyboardEvent): boolean =>
    isPassedBy &&
    live.game.display.kind === 'element' &&
    pageKeys.test(event.key) &&
    document.documentElement.scrollHeight > innerHeight

  function onDown(event: KeyboardEvent): void {
    if (live.halts.size > 0 || !isMeantFor(canvas, event) || isScrollingPast(event)) return
    if (pageKeys.test(event.key) && !event.ctrlKey && !event.altKey && !event.metaKey) event.preventDefault()
    if (event.repeat) return
    // A second down with no up between means that the browser swallowed the up.
    for (const press of heldKeys()) if (isFor(event, press)) lift(press, event)
    live.send({ kind: 'key', state: 'down', ...keyNames(event), modifiers: modifiersOf(event), at: pointerAt() })
  }

  function onUp(event: KeyboardEvent): void {
    if (live.halts.size > 0) return
    for (const press of heldKeys()) {
      // macOS reports no ups while Cmd is down, so Cmd's own up stands for them.
      if (isFor(event, press) || (event.key === 'Meta' && !modifierKeys.test(press.key))) lift(press, event)
    }
  }

  function becomeLastUsed(): void {
    isPassedBy = false
    if (byLastUse.delete(canvas)) byLastUse.add(canvas)
  }

  addEventListener('keyup', onUp, { signal, capture: true })
  canvas.addEventListener('focus', becomeLastUsed, { signal })
  // A click on the page's text turns away from the game. One on a button, such as its own Start, does not.
  canvas.addEventListener('blur', (event) => (isPassedBy = !event.relatedTarget), { signal })
  // A guest on someone else's page hears keys only while it has the focus.
  if (canvas.closest('[data-guest]')) return canvas.addEventListener('keydown', onDown, { signal })
  byLastUse.add(canvas)
  signal.addEventListener('abort', () => byLastUse.delete(canvas))
  addEventListener('keydown', onDown, { signal })
}
