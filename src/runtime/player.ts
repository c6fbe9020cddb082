import { looseEnds } from '../timeline/loose-ends.js'
import { hasSameInputs, send, unansweredRequests, type Run } from '../timeline/run.js'
import { playing, playOn, presentOf, returnToPresent, stopTime } from '../timeline/time-travel.js'
import type { TimeTravel, Transition } from '../timeline/time-travel.js'
import { recordingFold } from './clocked-runs.js'
import { createLive, type Live } from './live.js'

/** A live game that remembers its past. It holds a `TimeTravel`, and keeps the live game in step with it. */
export class Player<W> {
  readonly live: Live<W, Run<W>>
  #time: TimeTravel<W>
  /** A run that opens with time stopped is shown exactly as it is, and begun only once time runs. */
  #waitsToBegin: boolean

  /** Add the watchers, then, if time is to run, call `begin`. */
  constructor(time: TimeTravel<W>) {
    this.#time = time
    this.#waitsToBegin = time.kind !== 'playing'
    this.live = createLive(time.run, recordingFold<W>())
    this.live.setHalt('timeTravel', this.#waitsToBegin)
    this.live.watch((news) => {
      if (this.#time.kind !== 'playing') return
      const isNewGame = news.kind === 'begin' && news.isRestart
      this.#time = playing(this.live.moment(), isNewGame ? undefined : this.#time.branch)
    })
  }

  get time(): TimeTravel<W> {
    return this.#time
  }

  /** The run in view. */
  get run(): Run<W> {
    return this.#time.run
  }

  /** The run that is really being played, even while another is in view. */
  get present(): Run<W> {
    return presentOf(this.#time)
  }

  /** Takes up the run in view: lets go of what it holds, and asks again for what it was waiting for. */
  begin(): void {
    this.#waitsToBegin = false
    const ready = send(looseEnds(this.run), this.run)
    this.live.begin(ready, unansweredRequests(ready))
  }

  /** Makes one of the moves in `timeline/time-travel.ts`. If the game throws on the way, time just stops. */
  travel(transition: Transition<W>): void {
    const { live } = this
    // Halting comes first, since the ups for whatever is held still belong to the present.
    live.setHalt('timeTravel', true)
    const before = this.#time
    try {
      this.#time = transition(before)
      live.jump(this.run)
      if (this.run !== before.run) live.setHalt('failed', false)
      if (this.#time.kind !== 'playing') return
      if (this.#waitsToBegin || this.run !== presentOf(before)) this.begin()
    } catch (thrown) {
      this.#time = stopTime(this.#time)
      return live.fail('replaying it', thrown)
    }
    live.resume()
    live.setHalt('timeTravel', false)
  }

  /** Begins a new run of the game in view, with a new seed unless one is given. */
  restart(seed?: number): void {
    const { live } = this
    this.#time = hasSameInputs(this.run, this.present) ? returnToPresent(this.#time) : playOn(this.#time)
    this.#waitsToBegin = false
    live.jump(this.run)
    live.resume()
    live.restart(seed)
    live.setHalt('timeTravel', false)
  }
}
