import { format } from 'node:util'
import { changesOf, csi, type Marks } from '../../render/terminal/ansi.js'
import { harmless } from '../../render/terminal/characters.js'
import { setExitText } from './game-thread.js'
import { readInput, type Report } from './read-input.js'

/** The whole terminal, taken over. */
export interface Screen {
  size(): { readonly columns: number; readonly rows: number }
  /** Whether the terminal has taken all that was written. Over a slow line, frames are dropped until it has. */
  isReady(): boolean
  show(marks: Marks): void
  /** Gives the terminal back as it was found. */
  close(): void
}

// The other screen, no cursor, no wrapping, all mouse reports in the SGR form, focus reports, and kitty's keyboard.
const takeOver = ['?1049h', '?25l', '?7l', '?1000h', '?1003h', '?1006h', '?1004h', '>31u', '?u', '2J']
const giveBack = ['<u', '?1004l', '?1006l', '?1003l', '?1000l', '?7h', '0m', '?25h', '?1049l']
const codes = (list: readonly string[]): string => list.map((code) => csi + code).join('')

/** How long to wait for the rest of an escape sequence before taking it for the Escape key. */
const escapeMilliseconds = 40
const maxColumns = 1000
const maxRows = 500
const maxLoggedLines = 200

/** Takes over a terminal that is already in raw mode. */
export function openScreen(onReport: (report: Report) => void, onResize: () => void): Screen {
  const { stdin, stdout } = process
  let shown: Marks = []
  let unread = ''
  let escapeTimer: NodeJS.Timeout | undefined
  let isOpen = true

  function read(input: string, isAll = false): void {
    clearTimeout(escapeTimer)
    const { reports, rest } = readInput(unread + input, isAll)
    unread = rest
    if (rest !== '') escapeTimer = setTimeout(read, escapeMilliseconds, '', true)
    for (const report of reports) if (isOpen) onReport(report)
  }

  function resize(): void {
    shown = []
    onResize()
  }

  function close(): void {
    if (!isOpen) return
    isOpen = false
    clearTimeout(escapeTimer)
    process.off('exit', close)
    stdout.off('resize', resize)
    stdin.off('data', read).pause()
    stdout.write(codes(giveBack))
    setExitText('')
    releaseConsole()
  }

  const releaseConsole = holdConsole()
  process.on('exit', close)
  setExitText(codes(giveBack))
  stdin.setEncoding('utf8').on('data', read)
  stdout.on('resize', resize).write(codes(takeOver))
  return {
    close,
    size: () => ({ columns: Math.min(stdout.columns || 80, maxColumns), rows: Math.min(stdout.rows || 24, maxRows) }),
    isReady: () => isOpen && stdout.writableLength === 0,
    show(marks) {
      const changes = changesOf(shown, marks)
      shown = marks
      if (changes !== '') stdout.write(changes)
    },
  }
}

/** Keeps what a game logs from spoiling the screen. The function that it gives prints the latest lines. */
function holdConsole(): () => void {
  const original = { ...console }
  const lines: string[] = []
  function hold(...values: unknown[]): void {
    lines.push(format(...values))
    if (lines.length > maxLoggedLines) lines.shift()
  }
  Object.assign(console, { log: hold, info: hold, debug: hold, warn: hold, error: hold })
  return () => {
    Object.assign(console, original)
    for (const line of lines) console.log(harmless(line))
  }
}
