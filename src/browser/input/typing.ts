// Text is typed into a real, invisible field. The browser then sees to accents, IME, paste and a phone's keyboard.

import { hostMessages } from '../../core/event.js'
import type { Answer, Performers } from '../../runtime/effects.js'
import type { Live } from '../../runtime/live.js'
import { modifiersOf } from './keyboard.js'

/** The keys that one line of text has no use for. They reach the game as usual. */
const gameKeys = /^(Enter|Escape|ArrowUp|ArrowDown)$/

/** The key code of a key that an input method has taken. Safari's Enter that ends a composition has only this to show. */
const takenByIme = 229

type Field = { readonly input: HTMLInputElement; setText(text: string): void; close(): void }

const hasFocus = (element: Element): boolean => (element.getRootNode() as Document).activeElement === element

/** Performers for typing over a canvas. */
export function typingPerformers<W>(
  live: Live<W>,
  canvas: HTMLElement,
  answer: Answer,
  signal: AbortSignal,
): Pick<Performers, 'startTyping' | 'stopTyping'> {
  let field: Field | undefined

  function stopTyping(): void {
    field?.close()
    field = undefined
  }
  signal.addEventListener('abort', stopTyping)

  return {
    startTyping({ text, label, maxLength }) {
      if (signal.aborted) return
      field ??= openField(live, canvas, answer)
      Object.assign(field.input, { ariaLabel: label, maxLength })
      field.setText(text)
    },
    stopTyping,
  }
}

function createInput(canvas: HTMLElement): HTMLInputElement {
  const input = document.createElement('input')
  Object.assign(input, { autocomplete: 'off', spellcheck: false, enterKeyHint: 'done' })
  // It lies at the game's middle, where a phone scrolls to and an IME opens. Below 16px an iPhone would zoom in on it.
  input.style.cssText = 'position:absolute;width:1px;padding:0;border:0;opacity:0;pointer-events:none;font-size:16px'
  canvas.after(input)
  const [from, to] = [input.getBoundingClientRect(), canvas.getBoundingClientRect()]
  input.style.translate = `${to.x + to.width / 2 - from.x}px ${to.y + to.height / 2 - from.y}px`
  return input
}

function openField<W>(live: Live<W>, canvas: HTMLElement, answer: Answer): Field {
  const input = createInput(canvas)
  const closing = new AbortController()
  const { signal } = closing
  const line = () => ({ text: input.value, from: input.selectionStart ?? 0, to: input.selectionEnd ?? 0 })
  const isRunning = (): boolean => live.halts.size === 0
  const takeFocus = (): unknown => isRunning() && input.focus({ preventScroll: true })
  let told = ''

  function tell(): void {
    const now = JSON.stringify(line())
    if (now === told) return
    told = now
    answer(hostMessages.text, line())
  }

  function onKey(event: KeyboardEvent): void {
    if (event.isComposing || event.keyCode === takenByIme) return
    // The key that opened the field may still be down, and must not be typed into it.
    if (live.held().some((press) => press.kind === 'key' && (press.code || press.key) === (event.code || event.key)))
      return event.preventDefault()
    if (event.type !== 'keydown' || !gameKeys.test(event.key)) return
    event.preventDefault()
    const { key, code } = event
    if (!event.repeat) live.send({ kind: 'key', state: 'down', key, code, modifiers: modifiersOf(event), at: [0, 0] })
  }

  /** A phone raises its keyboard only for a field that gains the focus as a finger lifts. */
  function onFingerUp(event: PointerEvent): void {
    if (event.pointerType !== 'touch') return
    input.blur()
    takeFocus()
  }

  function followHalts(): void {
    input.readOnly = !isRunning()
    if (!isRunning() && hasFocus(input)) canvas.focus({ preventScroll: true })
    else if (hasFocus(canvas)) takeFocus()
  }

  for (const type of ['input', 'keyup']) input.addEventListener(type, tell)
  for (const type of ['keydown', 'keypress'] as const) input.addEventListener(type, onKey)
  for (const target of [input, document]) target.addEventListener('selectionchange', tell, { signal })
  canvas.addEventListener('focus', takeFocus, { signal })
  canvas.addEventListener('pointerup', onFingerUp, { signal })
  const unwatch = live.watch(({ kind }) => kind === 'halt' && followHalts())
  // The field stands in for the canvas, so that Shift+Tab can leave the game.
  canvas.tabIndex = -1
  followHalts()
  if (document.activeElement === document.body) takeFocus()

  return {
    input,
    setText(text) {
      if (input.value !== text) input.value = text
      told = JSON.stringify(line())
    },
    close() {
      closing.abort()
      unwatch()
      canvas.tabIndex = 0
      if (hasFocus(input)) canvas.focus({ preventScroll: true })
      input.remove()
    },
  }
}
