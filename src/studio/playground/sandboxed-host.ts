import type { AskTypes } from '../../repl/questions.js'
import { hasSameInputs, inputsOf, type Run } from '../../timeline/run.js'
import type { DebuggerHost } from '../debugger/host.js'
import type { Inspector } from '../debugger/inspector.js'
import { inspections, type Inspection, type Inspections } from './sandbox/inspection-protocol.js'
import type { SandboxedGame } from './sandboxed-game.js'
import { replOf, sceneOfPixels } from './sandboxed-repl.js'

function inspectorOf(game: SandboxedGame): Inspector {
  /** The run that the sandbox was last given for the Branches pane. New code has to be given it again. */
  let given: { readonly run: Run<unknown>; readonly edition: unknown } | undefined
  let latestPointing: unknown

  async function ask<Kind extends Inspection['kind']>(kind: Kind, make: () => Inspection): Promise<Inspections[Kind]> {
    const answer = await game.inspect(make)
    if (inspections[kind].is(answer)) return answer as Inspections[Kind]
    throw new Error('The program gave an answer that makes no sense; undo your last change.')
  }

  function comparison(hidden: Run<unknown>, isOwnInView: boolean): Inspection {
    const isKnown = given && given.edition === game.runner.program && hasSameInputs(given.run, hidden)
    given = { run: hidden, edition: game.runner.program }
    const inputs = isKnown ? undefined : { seed: hidden.seed, script: [...inputsOf(hidden)] }
    return { kind: 'branches', inputs, position: hidden.position, isOwnInView }
  }

  return {
    get edition() {
      return game.runner.program
    },
    watch: (onChange) => game.watch(onChange),
    world: (opened) => ask('world', () => ({ kind: 'world', opened })),
    invariant: () => ask('invariant', () => ({ kind: 'invariant' })),
    async branches(rival, own) {
      const isOwnInView = own === game.player?.run
      const view = await ask('branches', () => comparison(isOwnInView ? rival : own, isOwnInView))
      return { ...view, rival: sceneOfPixels(view.rival), own: sceneOfPixels(view.own) }
    },
    shape: (pointing) => ask('shape', () => ({ kind: 'shape', pointing })),
    async lineOf(pointing) {
      latestPointing = pointing
      const place = pointing && (await ask('line', () => ({ kind: 'line', pointing })))
      if (latestPointing === pointing) game.markLine(place && { path: place.path, line: place.line })
      return place && `${place.name}:${place.line}`
    },
    searchForChange: (pointing, from) => ask('change', () => ({ kind: 'change', pointing, from })),
    showFuture: (seconds) => game.showFuture(seconds),
  }
}

/** All that `<sheen-debugger>` needs of a game in a sandbox. Make it once for each game. */
export const debuggerHostOf = (game: SandboxedGame, askTypes?: AskTypes): DebuggerHost<unknown> => ({
  askTypes,
  sandbox: { inspector: inspectorOf(game), repl: replOf(game) },
})
