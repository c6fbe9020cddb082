// The sandbox's worker. It holds the student's program and the real run, and answers the page's questions.

import { start } from '../../../runtime/clocked-runs.js'
import { importLibrary, replLibrary } from '../../../repl/modules.js'
import type { Effect } from '../../../core/effect.js'
import type { Game } from '../../../core/game.js'
import { isTodo } from '../../../core/errors/todo.js'
import { explain, runProgram, type Program } from '../../../course/modules.js'
import { observe } from '../../../course/observe.js'
import { describeInput } from '../../../timeline/describe-input.js'
import { record } from '../../../timeline/recording.js'
import { describeChanges } from '../../../repl/outputs.js'
import { abridgeText, printValue } from '../../../repl/print.js'
import { createRepl, type Output } from '../../../repl/repl.js'
import { playScript, seek, type Played, type Run } from '../../../timeline/run.js'
import { screenSizeOf } from '../../../timeline/screen-size.js'
import { draw } from './draw.js'
import { forgetStored, perform } from './effects.js'
import { catchLog, takeLog } from './log.js'
import type { Answers, Questions, Shape, Showing } from './protocol.js'

let program: Program | undefined
let played: Played<unknown> | undefined
let inView: Run<unknown> | undefined
let drawn: { readonly world: unknown; readonly scale: number; readonly fault?: string } | undefined

const repl = createRepl({
  scope: () => ({ ...replLibrary, ...(program?.game && { game: program.game }), ...program?.everything }),
  getRun: () => inView,
  setRun: (run) => (inView = run),
  importModule: importLibrary,
  explain,
  clock: () => performance.now(),
})

function shapeOf({ name, display, fps, longPress }: Game<unknown>): Shape {
  const [width, height] = display.kind === 'fullScreen' ? [800, 600] : display.size.map(Math.round)
  if (!(width! >= 1 && height! >= 1 && Math.max(width!, height!) <= 4096 && fps >= 0 && fps <= 1000))
    throw new Error('Here a display has sides from 1 to 4096, and fps is from 0 to 1000; change them in play.')
  return {
    name,
    size: [width!, height!],
    fps,
    longPress: longPress === true,
    isFullScreen: display.kind === 'fullScreen',
  }
}

/** Plays a showing's inputs, and gives the effects that the live ones ask for. */
function advance(game: Game<unknown>, { seed, script, isLive }: Showing): readonly Effect[] {
  const effects: Effect[] = []
  if (seed !== undefined || !played) {
    played = drawn = undefined
    played = { run: start(game, seed ?? 1) }
    if (isLive) effects.push(...(game.startEffects?.(played.run.world) ?? []))
  }
  const oneByOne = (entry: Showing['script'][number]): Showing['script'] =>
    isLive && typeof entry === 'number' ? Array.from({ length: entry }, () => 1) : [entry]
  for (const entry of script.flatMap(oneByOne)) {
    if (played.failure) break
    const before: Run<unknown> = played.run
    played = playScript([entry], before)
    if (isLive && !played.failure) effects.push(...(game.effects?.(before.world, played.run.world) ?? []))
  }
  return effects
}

function frameOf(run: Run<unknown>, scale: number): ImageBitmap | undefined {
  if (drawn && drawn.world === run.world && drawn.scale === scale) return undefined
  const { game, world } = run
  let fault: string | undefined
  const scene = { picture: game.render(world), size: screenSizeOf(run), background: game.background }
  const { canvas } = draw(scene, scale, (sentence) => (fault ??= sentence))
  drawn = { world, scale, fault }
  return (canvas as unknown as OffscreenCanvas).transferToImageBitmap()
}

function show(showing: Showing): Answers['show'] {
  const answer: Answers['show'] = { messages: [], restarts: false }
  try {
    const game = program!.game!
    if (showing.forgets) forgetStored()
    const effects = advance(game, showing)
    answer.messages = effects.flatMap((effect) => perform(game, effect))
    answer.restarts = effects.some(({ kind }) => kind === 'restart')
    const { run, failure } = played!
    if (failure && showing.position > run.length) {
      const when = isTodo(failure.thrown) ? '' : `Step ${run.length + 1} (${describeInput(failure.input)}) failed: `
      Object.assign(answer, { problem: when + explain(failure.thrown), hasStopped: true })
    }
    inView = seek(showing.position, run)
    answer.description = game.describe && abridgeText(game.describe(inView.world))
    if (showing.wantsWorld) {
      const parts = [describeChanges(inView.position - 1, inView), answer.description, printValue(inView.world)]
      answer.world = abridgeText(parts.filter(Boolean).join('\n\n'))
    }
    answer.frame = frameOf(inView, showing.pixelsPerUnit)
    answer.problem ??= drawn?.fault
  } catch (thrown) {
    answer.problem ??= explain(thrown)
  }
  return answer
}

function asPixels(output: Output): Answers['submit']['outputs'][number] {
  if (output.kind !== 'picture') return output
  const context = draw(output, Math.min(2, 600 / Math.max(...output.size)), () => {})
  const { width, height, data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height)
  return { kind: 'pixels', width, height, rgba: data, description: output.description }
}

const desk: { [Name in keyof Questions]: (question: Questions[Name]) => Answers[Name] | Promise<Answers[Name]> } = {
  load(source) {
    try {
      program = runProgram(source)
      return { shape: program.game && shapeOf(program.game), log: takeLog() }
    } catch (thrown) {
      return { problem: explain(thrown), log: takeLog() }
    }
  },
  show: (showing) => ({ ...show(showing), log: takeLog() }),
  async submit(text) {
    const before = inView
    const outputs = (await repl.submit(text)).map(asPixels)
    return { outputs, recording: inView && inView !== before ? record(inView) : undefined }
  },
  complete(text) {
    const { stem, names } = repl.complete(text)
    return { stem, names: names.slice(0, 1000) }
  },
  isUnfinished: repl.isUnfinished,
  observe,
  ping: () => null,
}

catchLog()
addEventListener(
  'message',
  ({ ports: [port] }) => {
    // Bound now, so that no later change to MessagePort can get hold of the port.
    const reply = port!.postMessage.bind(port)
    port!.onmessage = async ({ data: { name, question } }) => {
      const answer = async (): Promise<unknown> => desk[name as keyof Questions](question as never)
      reply(await answer().catch((thrown: unknown) => ({ problem: explain(thrown) })))
    }
    reply('ready')
  },
  { once: true },
)
