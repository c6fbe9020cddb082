// The sandbox's worker. It holds the student's program and the real run, and answers the page's questions.

import * as E from 'fp-ts/lib/Either.js'
import type { Game } from 'sheen'
import { record, type Run } from 'sheen/timeline'
import { assumedScreenSize } from '../../../core/display.js'
import { pretendToHavePage } from '../../../course/checking/no-page.js'
import { createObserver } from '../../../course/checking/observe.js'
import { explain } from '../../../course/explain.js'
import { runProgram } from '../../../course/modules.js'
import type { Program } from '../../../course/program/link.js'
import { replLibrary } from '../../../repl/library.js'
import { importModule } from '../../../repl/modules.js'
import { abridgeText } from '../../../repl/print.js'
import { createRepl, type Output } from '../../../repl/repl.js'
import { namesIn, revealed } from '../../../repl/scope.js'
import type { Eventually } from '../../../runtime/queue.js'
import { hearMistakes } from '../../../runtime/watched-runs.js'
import { watcherOf } from '../../../timeline/mistakes/watchers.js'
import { isPlayedTogether } from '../../../timeline/recording-hooks.js'
import { maxFps, maxSide } from './codecs.js'
import { pixelsOf } from './draw.js'
import { Follower, stored } from './follower.js'
import { inspect } from './inspections.js'
import { loadProgram, unpacked } from './loader.js'
import { catchLog, takeLog, unlogged } from './log.js'
import { mapReader } from '../../../course/program/maps.js'
import { Media } from './media.js'
import type { Answers, GameTraits, Questions, Showing } from './protocol.js'
import { Screen } from './screen.js'

const media = new Media()
const screen = new Screen(media)
let program: (Program & { readonly isTuned: boolean }) | undefined
/** The game's run, or why it has no first world. */
let follower: E.Either<string, Follower> = E.left('The game has not begun.')
/** The run last shown, or the one that the REPL has made of it. */
let inView: Run<unknown> | undefined
/** The sentences about the program's mistakes, which stay until it is edited. */
let mistakes: string[] = []

const observer = createObserver((source, extraModules) =>
  runProgram(source, { extraModules, mapAt: mapReader(source, media) }),
)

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
  preferences: () => screen.preferences,
  importModule,
  explain,
})

function traitsOf(game: Game<unknown>): GameTraits {
  const { name, display, fps, longPress, smooth } = game
  const isFullScreen = display.kind === 'fullScreen'
  const [width = 0, height = 0] = (isFullScreen ? assumedScreenSize : display.size).map(Math.round)
  if (Math.min(width, height) < 1 || Math.max(width, height) > maxSide || fps > maxFps)
    throw new Error(
      `Here a display has sides from 1 to ${maxSide}, and fps is from 0 to ${maxFps}; change them in play.`,
    )
  return {
    name,
    size: [width, height],
    fps,
    longPress: longPress === true,
    smooth: smooth === true,
    isFullScreen,
    isTogether: isPlayedTogether(game),
  }
}

async function show(showing: Showing): Promise<Answers['show']> {
  const answer: Answers['show'] = {}
  try {
    const game = program!.game!
    const { opening, preferences } = showing
    if (opening) {
      follower = E.tryCatch(
        () => new Follower(game, opening, { preferences, media, isTuned: program!.isTuned }),
        explain,
      )
      if (E.isRight(follower)) screen.show(follower.right.player)
    }
    if (E.isLeft(follower)) return { problem: follower.left, isUnshown: true }
    answer.reaction = await follower.right.follow(showing)
    inView = follower.right.player.run
    answer.description = game.describe && abridgeText(game.describe(inView.world))
    answer.frame = await screen.frame(showing)
    answer.problem = screen.fault
    answer.hasMore = screen.hasMore
  } catch (thrown) {
    if (inView) watcherOf(inView.game)?.explainDrawing(thrown, inView.world)
    Object.assign(answer, { problem: explain(thrown), isUnshown: true })
  }
  if (answer.reaction?.failure) answer.reaction.failure = afterMistakes(answer.reaction.failure)
  return { ...answer, problem: afterMistakes(answer.problem) }
}

/** A mistake is often the cause of a failure, so it comes first. */
const afterMistakes = (problem: string | undefined): string | undefined =>
  [...mistakes.slice(0, 3), problem].filter(Boolean).join('\n') || undefined

async function asPixels(output: Output): Promise<Answers['submit']['outputs'][number]> {
  if (output.kind !== 'picture') return output
  return { kind: 'pixels', ...(await pixelsOf(output, 600, media)), description: output.description }
}

const answerers: { [Name in keyof Questions]: (question: Questions[Name]) => Eventually<Answers[Name]> } = {
  prepare: (parcel) => media.take(parcel).then(() => null),
  async load({ parcel, isTuned }) {
    try {
      mistakes = []
      await media.take(parcel)
      program = { ...(await loadProgram(parcel, media)), isTuned }
      return { traits: program.game && traitsOf(program.game), log: takeLog() }
    } catch (thrown) {
      return { problem: explain(thrown), log: takeLog() }
    }
  },
  show: async (showing) => ({ ...(await show(showing)), log: takeLog() }),
  async inspect(question) {
    if (E.isLeft(follower)) return { problem: follower.left }
    const { run } = follower.right.player
    return { value: await unlogged(() => inspect(question, run, screen.preferences, media)) }
  },
  async submit(text) {
    const before = inView
    const outputs = await Promise.all((await repl.submit(text)).map(asPixels))
    return { outputs, recording: inView && inView !== before ? record(inView) : undefined }
  },
  complete(text) {
    const { stem, names } = repl.complete(text)
    return { stem, names: names.slice(0, 1000) }
  },
  isUnfinished: repl.isUnfinished,
  typed: repl.typed,
  begin({ parcel, checks }) {
    pretendToHavePage()
    return observer.begin({ source: unpacked(parcel), checks })
  },
  look: observer.look,
  forget() {
    stored.clear()
    return null
  },
  ping: () => null,
}

// The library may be many calls deep when it throws, and the student's line must still be on the stack.
Reflect.set(Error, 'stackTraceLimit', 40)
catchLog()
hearMistakes((mistake) => mistakes.push(explain(mistake)))
addEventListener(
  'message',
  ({ ports: [port] }) => {
    // Bound now, so that no later change to MessagePort can get hold of the port.
    const reply = port!.postMessage.bind(port)
    port!.onmessage = async ({ data: { name, question } }) => {
      const answer = async (): Promise<unknown> => answerers[name as keyof Questions](question as never)
      const data = await answer().catch((thrown: unknown) => ({ problem: explain(thrown) }))
      const { frame } = Object(data)
      reply(data, frame instanceof ImageBitmap ? [frame] : [])
    }
    reply('ready')
  },
  { once: true },
)
