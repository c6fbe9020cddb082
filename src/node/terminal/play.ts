// A live game in a terminal: the counterpart of `showOnPage`.

import * as O from 'fp-ts/lib/Option.js'
import type { Point } from 'sheen'
import type { Live } from '../../runtime/live.js'
import { pace } from '../../runtime/pace.js'
import { marksOf } from '../../render/terminal/ansi.js'
import { cellsOf, fitGrid, type ScreenGrid } from '../../render/terminal/cells.js'
import { nodeHost } from '../images/png.js'
import { endingSignals } from './between-threads.js'
import { colorsOf } from './colors.js'
import { createControls } from './controls.js'
import { runTerminalEffects, type TerminalEffectOptions } from './effects.js'
import type { Report } from './read-input.js'
import { openScreen } from './screen.js'
import { statusOf, statusRows, type Status } from './status.js'
import { createLineEditor } from './typing.js'

/** How play ended: by choice, by a signal, or because one of the game's functions threw. */
export type Ending =
  | { readonly kind: 'quit' }
  | { readonly kind: 'signal'; readonly signal: NodeJS.Signals }
  | { readonly kind: 'failure'; readonly thrown: unknown }

const millisecondsPerFrame = 1000 / 30

/** To a `fullScreen` game, a cell is as big as it is on a usual screen. */
const unitsPerColumn = 8

/** Plays a game until it is ended, and then gives the terminal back. */
export async function playInTerminal<W>(live: Live<W>, options: TerminalEffectOptions): Promise<Ending> {
  let end: (ending: Ending) => void = () => {}
  const ended = new Promise<Ending>((resolve) => (end = resolve))
  const onSignal = (signal: NodeJS.Signals): void => end({ kind: 'signal', signal })
  const onThrow = (thrown: unknown): void => end({ kind: 'failure', thrown })
  for (const signal of endingSignals) process.on(signal, onSignal)
  process.on('uncaughtException', onThrow)

  const host = nodeHost((sentence) => console.warn(sentence))
  const editor = createLineEditor()
  const controls = createControls(live, { grid, status, type: editor.take, quit: () => end({ kind: 'quit' }) })
  const screen = openScreen(onReport, tellSize)
  const runTicks = pace(live)
  let drawnWorld: W | undefined
  let isStale = true

  function onReport(report: Report): void {
    controls.report(report, performance.now())
    isStale = true
  }

  function grid(): ScreenGrid {
    const { columns } = screen.size()
    const rows = Math.max(1, screen.size().rows - statusRows)
    const { display } = live.game
    const wholeScreen: Point = [columns * unitsPerColumn, rows * 2 * unitsPerColumn]
    return fitGrid(display.kind === 'fullScreen' ? wholeScreen : display.size, columns, rows)
  }

  function status(): Status {
    return statusOf(newsOf(live), controls.buttons(), controls.chosen(), screen.size().columns)
  }

  function tellSize(): void {
    isStale = true
    if (live.game.display.kind === 'fullScreen') live.send({ kind: 'resize', size: grid().field })
  }

  function frame(): void {
    const now = performance.now()
    runTicks(now)
    controls.check(now)
    if ((!isStale && live.world() === drawnWorld) || !screen.isReady() || live.halts.has('failed')) return
    const { game, world } = live.moment()
    const cells = cellsOf(game.render(world), game.background, grid(), host)
    screen.show([...marksOf(cells, colorsOf(process.stdout)), ...status().marks].slice(0, screen.size().rows))
    drawnWorld = world
    isStale = false
  }

  runTerminalEffects(live, options, editor)
  live.watch((news) => {
    if (news.kind === 'failure') onThrow(news.thrown)
    if (news.kind === 'ready') tellSize()
  })
  const clock = setInterval(frame, millisecondsPerFrame)
  live.begin(live.moment())

  const ending = await ended
  clearInterval(clock)
  live.stop()
  screen.close()
  for (const signal of endingSignals) process.off(signal, onSignal)
  process.off('uncaughtException', onThrow)
  return ending
}

function newsOf<W>(live: Live<W>): string {
  const { game, world } = live.moment()
  if (live.halts.has('paused')) return 'Paused. Press Space to go on.'
  const outcome = game.outcome?.(world) ?? O.none
  const ending = O.isSome(outcome)
    ? `${outcome.value.won ? 'You won' : 'Game over'}. Score: ${outcome.value.score}.`
    : ''
  return game.announce?.(world) || ending || game.name
}
