// The sandbox's worker. It holds the student's program and the real run, and answers the page's questions.

import * as E from 'fp-ts/lib/Either.js'
import type { Game, Picture, Preferences } from 'sheen'
import { record, type Run } from 'sheen/timeline'
import { assumedScreenSize } from '../../../core/display.js'
import { explain, runProgram, type Program } from '../../../course/modules.js'
import { observe } from '../../../course/observe.js'
import { importModule, modules, replLibrary } from '../../../repl/modules.js'
import { describeChanges } from '../../../repl/outputs.js'
import { abridgeText, printValue } from '../../../repl/print.js'
import { createRepl, type Output } from '../../../repl/repl.js'
import { reveal } from '../../../repl/reveal.js'
import { namesIn, revealed } from '../../../repl/scope.js'
import type { Eventually } from '../../../runtime/queue.js'
import { createSmoother, type Smoother } from '../../../runtime/smooth/smoother.js'
import { hearMistakes, tellMistake, watch } from '../../../runtime/watched-runs.js'
import { Mistake } from '../../../timeline/mistakes/mistake.js'
import { traceProgram } from '../../../timeline/mistakes/origins.js'
import { sameValue } from '../../../timeline/contents.js'
import { pictureFor } from '../../../timeline/inspect/appearance.js'
import { screenSizeOf } from '../../../timeline/screen-size.js'
import { draw } from './draw.js'
import { Follower, stored } from './follower.js'
import { catchLog, takeLog } from './log.js'
import type { Answers, GameTraits, Questions, Showing } from './protocol.js'

let program: Program | undefined
/** The game's run, or why it has no first world. */
let follower: E.Either<string, Follower> = E.left('The game has not begun.')
/** The run last shown, or the one that the REPL has made of it. */
let inView: Run<unknown> | undefined
let smoother: Smoother | undefined
let drawn:
  { readonly world: unknown; readonly between?: Picture; readonly scale: number; readonly fault?: string } | undefined
/** The viewer's, as of the latest frame. */
let preferences: Preferences | undefined
/** The sentences about the program's mistakes, which stay until it is edited. */
const mistakes: string[] = []

const repl = createRepl({
  scope() {
    const files = [...revealed().values()]
    const game = program?.game && { game: program.game }
    return {
      ...replLibrary,
      ...game,
      ...namesIn(files),
      ...program?.everything,
      ...namesIn(program ? files.slice(-1) : []),
    }
  },
  // Every edit is loaded already, so all that is left for `reload` is to report the type errors.
  reload() {},
  getRun: () => inView,
  setRun: (run) => (inView = run),
  preferences: () => preferences,
  importModule,
  explain,
})

function traitsOf({ name, display, fps, longPress, smooth }: Game<unknown>): GameTraits {
  const isFullScreen = display.kind === 'fullScreen'
  const [width = 0, height = 0] = (isFullScreen ? assumedScreenSize : display.size).map(Math.round)
  if (Math.min(width, height) < 1 || Math.max(width, height) > 4096 || fps > 1000)
    throw new Error('Here a display has sides from 1 to 4096, and fps is from 0 to 1000; change them in play.')
  return { name, size: [width, height], fps, longPress: longPress === true, smooth: smooth === true, isFullScreen }
}

function frameOf(
  run: Run<unknown>,
  { pixelsPerUnit: scale, preferences: wanted, tickProgress }: Showing,
): ImageBitmap | undefined {
  if (!sameValue(wanted, preferences)) drawn = undefined
  if (!drawn || tickProgress === undefined) smoother?.forget()
  preferences = wanted
  const between = tickProgress === undefined ? undefined : smoother?.pictureAt(tickProgress)
  if (drawn && drawn.world === run.world && drawn.between === between && drawn.scale === scale) return undefined
  const { game, world } = run
  let fault: string | undefined
  const scene = { picture: between ?? pictureFor(wanted, run), size: screenSizeOf(run), background: game.background }
  const watcher = watch(run)
  watcher.checkPicture(scene.picture, world)
  const { canvas } = draw(scene, scale, (sentence) => watcher.hasExplained(sentence) || (fault ??= sentence))
  drawn = { world, between, scale, fault }
  return (canvas as unknown as OffscreenCanvas).transferToImageBitmap()
}

async function show(showing: Showing): Promise<Answers['show']> {
  const answer: Answers['show'] = {}
  try {
    const game = program!.game!
    if (showing.opening) {
      drawn = undefined
      follower = E.tryCatch(() => new Follower(game, showing.opening!, showing.preferences), explain)
      if (E.isRight(follower))
        smoother = createSmoother(follower.right.player.live, (run) => pictureFor(preferences!, run))
    }
    if (E.isLeft(follower)) return { problem: follower.left }
    answer.reaction = await follower.right.follow(showing)
    inView = follower.right.player.run
    answer.description = game.describe && abridgeText(game.describe(inView.world))
    if (showing.wantsWorld) {
      const parts = [describeChanges(inView.position - 1, inView), answer.description, printValue(inView.world)]
      answer.world = abridgeText(parts.filter(Boolean).join('\n\n'))
    }
    answer.frame = frameOf(inView, showing)
    answer.problem = drawn?.fault
  } catch (thrown) {
    if (inView) watch(inView).explainDrawing(thrown, inView.world)
    answer.problem = explain(thrown)
  }
  if (answer.reaction?.failure) answer.reaction.failure = afterMistakes(answer.reaction.failure)
  return { ...answer, problem: afterMistakes(answer.problem) }
}

/** A mistake is often the cause of a failure, so it comes first. */
const afterMistakes = (problem: string | undefined): string | undefined =>
  [...mistakes.slice(0, 3), problem].filter(Boolean).join('\n') || undefined

const silentFile = (url: string): string =>
  `The sound ${url.slice(0, 200)} is silent, as files cannot be fetched here; use a melody, or download the project.`

function asPixels(output: Output): Answers['submit']['outputs'][number] {
  if (output.kind !== 'picture') return output
  const context = draw(output, Math.min(2, 600 / Math.max(...output.size)), () => {})
  const { width, height, data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height)
  return { kind: 'pixels', width, height, rgba: data, description: output.description }
}

const answerers: { [Name in keyof Questions]: (question: Questions[Name]) => Eventually<Answers[Name]> } = {
  load(source) {
    try {
      traceProgram((url, place) => tellMistake(new Mistake(silentFile(url), place)))
      program = runProgram(source, modules, reveal)
      return { traits: program.game && traitsOf(program.game), log: takeLog() }
    } catch (thrown) {
      return { problem: explain(thrown), log: takeLog() }
    }
  },
  show: async (showing) => ({ ...(await show(showing)), log: takeLog() }),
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
  typed: repl.typed,
  observe,
  forget() {
    stored.clear()
    return null
  },
  ping: () => null,
}

catchLog()
hearMistakes((mistake) => mistakes.push(explain(mistake)))
addEventListener(
  'message',
  ({ ports: [port] }) => {
    // Bound now, so that no later change to MessagePort can get hold of the port.
    const reply = port!.postMessage.bind(port)
    port!.onmessage = async ({ data: { name, question } }) => {
      const answer = async (): Promise<unknown> => answerers[name as keyof Questions](question as never)
      reply(await answer().catch((thrown: unknown) => ({ problem: explain(thrown) })))
    }
    reply('ready')
  },
  { once: true },
)
