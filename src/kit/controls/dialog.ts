// Menus and text fields: what they hold, and how a game opens one.

import { clamp, type Point, type Typing } from 'sheen'
import type { Controls } from './controls.js'

/** What any dialog may be given. */
export type DialogOptions = {
  readonly title: string
  /** Smaller lines under the title. */
  readonly lines?: readonly string[]
  /** What is `chosen` by Escape or a pad's `b`. Without it, the dialog cannot be dismissed. */
  readonly cancel?: string
  /** Where its middle is; the origin by default. */
  readonly at?: Point
}

type Common = {
  readonly title: string
  readonly lines: readonly string[]
  readonly cancel: string | null
  readonly at: Point
  /** Which of its buttons is highlighted, and whether the player has moved that yet. */
  readonly focus: number
  readonly hasMoved: boolean
  /** The button that a finger or the mouse went down on. Only coming up on the same one is a click. */
  readonly armed: number | null
}

type Menu = Common & { readonly kind: 'menu'; readonly items: readonly string[] }

export type TextField = Common & {
  readonly kind: 'textField'
  readonly typing: Typing
  readonly placeholder: string
  readonly maxLength: number
  /** The text as the field itself last set it, as from a pad's letters. The host must be told of each new one. */
  readonly ownEdit: { readonly text: string }
  readonly isCapital: boolean
}

export type Dialog = Menu | TextField

const common = ({ title, lines = [], cancel, at = [0, 0] }: DialogOptions): Common => ({
  title,
  lines,
  cancel: cancel ?? null,
  at,
  focus: 0,
  hasMoved: false,
  armed: null,
})

const open = <Action extends string>(dialog: Dialog, controls: Controls<Action>): Controls<Action> => ({
  ...controls,
  dialog,
  fingers: [],
  pressed: [],
})

/**
 * Opens a menu, in place of any other dialog. Choosing an item closes it, and sets `chosen` for that one event.
 * @example openMenu({ title: 'Paused', items: ['Resume', 'Quit'], cancel: 'Resume' }, makeControls([800, 450], {}))
 */
export function openMenu<Action extends string>(
  options: DialogOptions & { readonly items: readonly string[]; readonly focus?: number },
  controls: Controls<Action>,
): Controls<Action> {
  const { title, items, focus = 0 } = options
  if (!(items?.length > 0)) throw new Error(`The menu "${title}" has no items; give it some, as in items: ['Play'].`)
  return open({ ...common(options), kind: 'menu', items, focus: clamp(0, items.length - 1, focus) }, controls)
}

/**
 * Opens a field for one line of text, of 20 characters at most unless `maxLength` says otherwise. Entering it closes
 * it, and sets `typed` for that one event. An empty field enters its `placeholder`, and without one stays open.
 * @example openTextField({ title: 'Your name', placeholder: 'Player' }, makeControls([800, 450], {}))
 */
export function openTextField<Action extends string>(
  options: DialogOptions & { readonly text?: string; readonly placeholder?: string; readonly maxLength?: number },
  controls: Controls<Action>,
): Controls<Action> {
  const { text = '', placeholder = '', maxLength = 20 } = options
  const typing = { text, from: text.length, to: text.length }
  const field = { typing, placeholder, maxLength, ownEdit: { text }, isCapital: text === '' }
  return open({ ...common(options), kind: 'textField', ...field }, controls)
}
