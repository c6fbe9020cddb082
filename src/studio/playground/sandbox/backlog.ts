import type { Player } from '../../../runtime/player.js'
import { hasSameInputs, inputsOf, type Run } from '../../../timeline/run.js'
import type { Progress } from './protocol.js'

/** What a player has done that the sandbox has not been told yet. */
export class Backlog {
  readonly #player: Player<null>
  /** Live steps are counted from this run. The sandbox either has it, or must be given it to `open` or to `begin`. */
  #base: { readonly kind: 'has' | 'open' | 'begin'; readonly run: Run<null> }

  constructor(player: Player<null>) {
    this.#player = player
    this.#base = { kind: 'open', run: player.run }
    let previous = player.run
    player.live.watch(({ kind }) => {
      const { run } = player
      if (kind === 'begin') this.#base = { kind, run }
      if (kind === 'jump' && !hasSameInputs(previous, run)) this.#base = { kind: 'open', run }
      previous = run
    })
  }

  /** Whether the player has gone on to another run since the sandbox was last told. */
  get isOnAnotherRun(): boolean {
    return this.#base.kind !== 'has'
  }

  /** Gives the whole run again, to a sandbox that has none. Only a run with no steps yet has its start effects. */
  reopen(): void {
    const { run } = this.#player
    const isUnbegun = this.#base.kind === 'begin' && this.#base.run.length === 0
    if (!isUnbegun) this.#base = { kind: run.length === 0 ? 'begin' : 'open', run }
  }

  /** The run as far as a step, which is quicker to replay than all of it. The sandbox must be given the rest later. */
  preview(lastStep: number): Progress {
    const { run } = this.#player
    this.reopen()
    return {
      opening: { kind: 'open', seed: run.seed, script: [...inputsOf(run, 0, lastStep)] },
      script: [],
      position: run.position,
    }
  }

  /** What to tell the sandbox. After this, it counts as told. */
  take(): Progress {
    const { kind, run: base } = this.#base
    const { run } = this.#player
    this.#base = { kind: 'has', run }
    return {
      opening: kind === 'has' ? undefined : { kind, seed: base.seed, script: [...inputsOf(base)] },
      script: [...inputsOf(run, base.length)],
      position: run.position,
    }
  }
}
