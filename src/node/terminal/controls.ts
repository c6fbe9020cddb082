// Gives each key and mouse report to the status line or to the game.

import { shortcutOf, type Point } from 'sheen'
import type { Live } from '../../runtime/live.js'
import { message, tidyCoordinate } from '../../core/event.js'
import { pointAtCell, type ScreenGrid } from '../../render/terminal/cells.js'
import { createKeyboard } from './keyboard.js'
import type { KeyReport, MouseReport, Report } from './read-input.js'
import type { Button, Status } from './status.js'

export interface Controls {
  report(report: Report, now: number): void
  /** Call this on each frame. */
  check(now: number): void
  buttons(): readonly Button[]
  /** The button that Tab has reached. */
  chosen(): number | undefined
}

/** What is on the screen, the way out, and the line being typed, which says whether it has taken a key. */
type Surroundings = { grid(): ScreenGrid; status(): Status; quit(): void; type?(key: KeyReport): boolean }

const resumingKeys = [' ', 'Enter', 'p', 'P']
const doubleClickMilliseconds = 500

export function createControls<W>(live: Live<W>, { grid, status, quit, type }: Surroundings): Controls {
  let pointer: Point = [0, 0]
  let chosen: number | undefined
  let lastClick: { readonly column: number; readonly label: string | undefined; readonly time: number } | undefined
  const keyboard = createKeyboard(live, () => pointer)
  const isPaused = (): boolean => live.halts.has('paused')
  const togglePause = (): void => live.setHalt('paused', !isPaused())
  const shortcuts = new Map(Object.entries({ c: quit, n: newGame, p: togglePause }))

  const buttons = (): readonly Button[] => [
    ...(live.game.commands?.(live.world()) ?? []).map((command) => ({
      ...command,
      disabled: command.disabled || isPaused(),
      act: () => live.send(message(command.name)),
    })),
    { label: 'New game', key: '^N', act: newGame },
    { label: isPaused() ? 'Resume' : 'Pause', key: '^P', act: togglePause },
  ]

  function newGame(): void {
    live.resume()
    live.restart()
  }

  function pressButton(button: Button | undefined): void {
    chosen = undefined
    if (button && !button.disabled) button.act()
  }

  /** Handles a key that is meant for the host, and says whether it was one. */
  function takeKey(report: KeyReport): boolean {
    const { key, modifiers } = report
    const shortcut = modifiers.ctrl ? shortcuts.get(shortcutOf(report)) : undefined
    // Leaving must not wait for any of the game's own functions.
    if (shortcut) {
      shortcut()
      return true
    }
    const count = buttons().length
    if (key === 'Tab') chosen = modifiers.shift ? ((chosen ?? 0) + count - 1) % count : ((chosen ?? -1) + 1) % count
    else if (chosen === undefined) return resumeBy(report.latin ?? key)
    else if (key === 'ArrowLeft' || key === 'ArrowRight')
      chosen = (chosen + (key === 'ArrowLeft' ? count - 1 : 1)) % count
    else if (key === 'Enter' || key === ' ') pressButton(buttons()[chosen])
    else if (key !== 'Shift') chosen = undefined
    return true
  }

  /** Ends a pause if this is one of the keys that do, and says whether it did. */
  function resumeBy(key: string): boolean {
    if (!isPaused() || !resumingKeys.includes(key)) return false
    togglePause()
    return true
  }

  /** The row of buttons shifts when the game's commands change, so the second half of a double click may miss. */
  function clickButton(button: Button | undefined, column: number, now: number): void {
    const isSecondHalf = lastClick?.column === column && now - lastClick.time < doubleClickMilliseconds
    if (isSecondHalf && lastClick?.label !== button?.label) return
    lastClick = { column, label: button?.label, time: now }
    pressButton(button)
  }

  function onMouse({ action, button, column, row, modifiers }: MouseReport, now: number): void {
    const { rows } = grid()
    if (row >= rows && action === 'down') return clickButton(status().buttonAt(column, row - rows), column, now)
    if (isPaused() && action === 'down') return togglePause()
    if (isPaused()) return
    const [x, y] = pointAtCell(column, row, grid())
    const at: Point = [tidyCoordinate(x), tidyCoordinate(y)]
    if (at[0] !== pointer[0] || at[1] !== pointer[1]) live.send({ kind: 'motion', at, pointer: 0 })
    pointer = at
    if (action === 'wheelUp' || action === 'wheelDown')
      live.send({ kind: 'wheel', by: action === 'wheelUp' ? 1 : -1, at })
    if (action !== 'down' && action !== 'up') return
    const event = { kind: 'button', button, modifiers, at, pointer: 0, touch: false } as const
    // A second down with no up between means that the up was lost outside the window.
    if (live.held().some((press) => press.kind === 'button' && press.button === button))
      live.send({ ...event, state: 'up', cancelled: action === 'down' })
    if (action === 'down') live.send({ ...event, state: 'down', cancelled: false })
  }

  return {
    buttons,
    chosen: () => chosen,
    check: keyboard.check,
    report(report, now) {
      if (report.kind === 'blur') live.release()
      if (report.kind === 'hasKeyUps') keyboard.trustUps()
      if (report.kind === 'mouse') onMouse(report, now)
      if (report.kind !== 'key' || (report.action === 'down' && takeKey(report)) || isPaused()) return
      if (!type?.(report)) keyboard.report(report, now)
    },
  }
}
