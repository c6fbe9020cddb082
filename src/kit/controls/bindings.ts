import type { ButtonEvent, PadButton } from 'sheen'

/** A place on the on-screen pad: a cross under the left thumb, four buttons under the right, and `start` at the top. */
export type ThumbButton = 'left' | 'right' | 'up' | 'down' | 'a' | 'b' | 'x' | 'y' | 'start'

/** A way to push one of the two on-screen sticks. */
type ThumbPush = `${'left' | 'right'}Stick${'Up' | 'Down' | 'Left' | 'Right'}`

/** All the ways to do one action. Every field may be left out. */
export type Binding = {
  /** Each by its `key` or its `code`, as for `isHeld`. */
  readonly keys?: readonly string[]
  readonly mouse?: readonly ButtonEvent['button'][]
  readonly pad?: readonly PadButton[]
  readonly thumb?: ThumbButton | ThumbPush
  /** What its thumb button says; the action's name by default. The cross has arrows, and `start` a pause sign. */
  readonly label?: string
}

/** The usual ways to move: the arrows, WASD, a pad's cross and left stick, and the on-screen cross. */
export const arrowBindings: { readonly [action in 'left' | 'right' | 'up' | 'down']: Binding } = {
  left: { keys: ['ArrowLeft', 'KeyA'], pad: ['left', 'leftStickLeft'], thumb: 'left' },
  right: { keys: ['ArrowRight', 'KeyD'], pad: ['right', 'leftStickRight'], thumb: 'right' },
  up: { keys: ['ArrowUp', 'KeyW'], pad: ['up', 'leftStickUp'], thumb: 'up' },
  down: { keys: ['ArrowDown', 'KeyS'], pad: ['down', 'leftStickDown'], thumb: 'down' },
}

/**
 * For a game seen from above. It moves as `arrowBindings` does, but with an on-screen stick in place of the cross, and
 * aims with the right stick of a pad or of the screen.
 */
export const stickBindings: {
  readonly [action in keyof typeof arrowBindings | 'aimLeft' | 'aimRight' | 'aimUp' | 'aimDown']: Binding
} = {
  left: { keys: ['ArrowLeft', 'KeyA'], pad: ['left', 'leftStickLeft'], thumb: 'leftStickLeft' },
  right: { keys: ['ArrowRight', 'KeyD'], pad: ['right', 'leftStickRight'], thumb: 'leftStickRight' },
  up: { keys: ['ArrowUp', 'KeyW'], pad: ['up', 'leftStickUp'], thumb: 'leftStickUp' },
  down: { keys: ['ArrowDown', 'KeyS'], pad: ['down', 'leftStickDown'], thumb: 'leftStickDown' },
  aimLeft: { pad: ['rightStickLeft'], thumb: 'rightStickLeft' },
  aimRight: { pad: ['rightStickRight'], thumb: 'rightStickRight' },
  aimUp: { pad: ['rightStickUp'], thumb: 'rightStickUp' },
  aimDown: { pad: ['rightStickDown'], thumb: 'rightStickDown' },
}
