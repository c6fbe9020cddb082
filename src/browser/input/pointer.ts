import { tidyCoordinate, type ButtonEvent } from '../../core/event.js'
import type { Game } from '../../core/game.js'
import { cancelPress } from '../../core/world/held.js'
import { pointSub, type Point } from '../../core/geometry/point.js'
import { modifiersOf } from './keyboard.js'
import type { Live } from '../../runtime/live.js'
import type { GameCanvas } from '../page/game-canvas.js'
import type { FigureMark } from '../page/page.js'

/** In the order of a browser event's `button`, each with its bit in `buttons`. */
const buttons = [
  ['left', 1],
  ['middle', 4],
  ['right', 2],
] as const

/** With Ctrl, a Mac's main button is its right one. */
const isMacsRightClick = (event: PointerEvent): boolean =>
  event.ctrlKey && (event.buttons & 1) > 0 && /Mac/.test(navigator.userAgent)

const longPressMilliseconds = 400
/** How far, in screen pixels, a finger may wander and still be holding still. */
const longPressSlack = 10

/** Turns the browser's mouse, pen, touch and wheel events into tidy ones. Returns a way to ask where the pointer is. */
export function listenToPointer<W>(
  live: Live<W>,
  { element: canvas, locate }: GameCanvas,
  signal: AbortSignal,
): () => Point {
  let at: Point = [0, 0]
  /** The browser's ids of the fingers that are down. A finger's place here, plus 1, is its `pointer`. */
  const fingers: (number | undefined)[] = []
  let longPress: { readonly timer: number; readonly from: Point } | undefined

  /** Settled as the button goes down, since Ctrl may come up before it does. */
  let isCtrlClick = false

  const heldBy = (pointer: number): readonly ButtonEvent[] =>
    live.held().filter((press): press is ButtonEvent => press.kind === 'button' && press.pointer === pointer)

  function fingerOf(event: PointerEvent): number {
    if (!fingers.includes(event.pointerId)) fingers[[...fingers, undefined].indexOf(undefined)] = event.pointerId
    return fingers.indexOf(event.pointerId) + 1
  }

  function becomeRightButton(pointer: number): void {
    const [press] = heldBy(pointer)
    if (press === undefined || live.held().length > 1) return
    live.send(cancelPress(press))
    live.send({ ...press, button: 'right' })
  }

  function timeLongPress(event: PointerEvent, pointer: number): void {
    const place: Point = [event.clientX, event.clientY]
    if (event.type === 'pointermove' && longPress && Math.hypot(...pointSub(place, longPress.from)) < longPressSlack)
      return
    clearTimeout(longPress?.timer)
    if (event.type !== 'pointerdown' || !live.game.longPress) return
    longPress = { timer: window.setTimeout(becomeRightButton, longPressMilliseconds, pointer), from: place }
  }

  function onPointer(event: PointerEvent): void {
    const touch = event.pointerType === 'touch'
    const pointer = touch ? fingerOf(event) : 0
    const isOver = event.type === 'pointerup' || event.type === 'pointercancel'
    if (touch && isOver) fingers[pointer - 1] = undefined
    if (live.halts.size > 0) return
    if (touch) timeLongPress(event, pointer)
    if (event.type === 'pointercancel') return heldBy(pointer).map(cancelPress).forEach(live.send)
    if (event.type === 'pointerdown') {
      isCtrlClick = !touch && isMacsRightClick(event)
      canvas.focus({ preventScroll: true })
      if (event.isTrusted) canvas.setPointerCapture(event.pointerId)
    }
    at = locate(event)
    const common = { kind: 'button', modifiers: modifiersOf(event), at, pointer, touch, cancelled: false } as const
    const down = isCtrlClick && event.buttons ? 2 : event.buttons
    // A second button arrives as a move, and an up can go missing, so compare what is down with what was.
    for (const press of heldBy(pointer)) {
      const isStillDown = touch ? !isOver : buttons.some(([name, bit]) => name === press.button && down & bit)
      if (!isStillDown) live.send({ ...common, state: 'up', button: press.button })
    }
    const [button, bit] = buttons[isCtrlClick && event.button === 0 ? 2 : event.button] ?? []
    const isNewlyDown = bit && down & bit && !heldBy(pointer).some((press) => touch || press.button === button)
    if (button && isNewlyDown) live.send({ ...common, state: 'down', button })
    else if (event.type === 'pointermove' && (event.button < 0 || !event.isTrusted))
      live.send({ kind: 'motion', at, pointer })
  }

  function onWheel(event: WheelEvent): void {
    const game: Game<W> & FigureMark = live.game
    if (live.halts.size > 0 || event.deltaY === 0 || (game.isFigure && !canvas.matches(':focus'))) return
    const before = live.world()
    const perNotch = [100, 3, 1][event.deltaMode] ?? 100
    live.send({ kind: 'wheel', by: tidyCoordinate(-event.deltaY / perNotch), at: (at = locate(event)) })
    // The page scrolls as usual over a game that has no use for the wheel.
    if (live.world() !== before) event.preventDefault()
  }

  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(type, onPointer, { signal })
  }
  // These would open the browser's menu, select text or start scrolling.
  for (const type of ['contextmenu', 'mousedown'])
    canvas.addEventListener(type, (event) => event.preventDefault(), { signal })
  canvas.addEventListener('wheel', onWheel, { signal, passive: false })
  return () => at
}
