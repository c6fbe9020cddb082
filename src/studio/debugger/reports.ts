import type { ReactiveController, ReactiveControllerHost } from 'lit'
import type { News } from '../../runtime/live.js'
import type { Player } from '../../runtime/player.js'
import { hasSameInputs, inputsOf, type Run } from '../../timeline/run.js'
import type { Report } from './sharing.js'

const noReport: Report = { sentence: '' }

/** How long good news stays if nothing ends it sooner. */
const goodNewsMilliseconds = 8000

/** A report, and how things stood when it was made. */
type Shown = {
  readonly report: Report
  readonly player: Player<unknown>
  readonly run: Run<unknown>
  readonly wasHalted: boolean
}

function endsWithPress(run: Run<unknown>): boolean {
  const [input] = inputsOf(run, run.position - 1, run.position)
  return typeof input === 'object' && 'state' in input && input.state === 'down'
}

/** Good news speaks of one step. A problem speaks of a whole run, so it stays while that is searched for the cause. */
function isOutdated({ report, player, run, wasHalted }: Shown, news: News): boolean {
  switch (news.kind) {
    case 'begin':
      return true
    case 'jump': {
      // A film moves on by itself, as a running game does, and must leave time to read.
      const hasMoved = !report.isProblem && player.time.kind === 'stopped' && player.run.position !== run.position
      return hasMoved || player.time.kind === 'playing' || !hasSameInputs(player.run, run)
    }
    case 'step':
      return wasHalted || endsWithPress(player.run)
    default:
      return false
  }
}

/** Holds the report at the debugger's foot for as long as it is true. */
export class Reports implements ReactiveController {
  #shown: Shown | undefined
  #stopWatching: (() => void) | undefined
  #timer: number | undefined
  readonly #host: ReactiveControllerHost
  readonly #isInUse: () => boolean

  /** `isInUse` says whether someone is copying from the report, which then must not vanish. */
  constructor(host: ReactiveControllerHost, isInUse: () => boolean) {
    this.#host = host
    this.#isInUse = isInUse
    host.addController(this)
  }

  /** The latest report, if it is of this player's game. */
  about(player: Player<unknown>): Report {
    return this.#shown?.player === player ? this.#shown.report : noReport
  }

  show(report: Report, player: Player<unknown>): void {
    this.#clear()
    const shown = { report, player, run: player.run, wasHalted: player.live.halts.size > 0 }
    this.#shown = shown
    this.#stopWatching = player.live.watch((news) => isOutdated(shown, news) && this.#clear())
    if (!report.isProblem) this.#timer = window.setInterval(() => this.#expire(), goodNewsMilliseconds)
  }

  /** A game that has failed is still failed when the debugger opens again. */
  hostDisconnected(): void {
    if (!this.#shown?.report.isProblem || !this.#shown.player.live.halts.has('failed')) this.#clear()
  }

  #expire(): void {
    if (!this.#isInUse()) this.#clear()
  }

  #clear(): void {
    clearInterval(this.#timer)
    this.#stopWatching?.()
    this.#shown = undefined
    this.#host.requestUpdate()
  }
}
