import { cssColor } from '../../render/css.js'
import type { EffectRunner, PageEffectOptions } from '../effects/page-effects.js'
import { runFrames } from './frames.js'
import { listenToKeyboard } from '../input/keyboard.js'
import type { Live } from '../../runtime/live.js'
import { showPanel } from './panel.js'
import { listenToPointer } from '../input/pointer.js'
import { mountCanvas, type GameCanvas } from './game-canvas.js'

/** Where a game goes on a page, and how its effects are run. */
export type PageOptions = PageEffectOptions & { readonly parent?: Element }

/** Connects a live game to the page: canvas, clock, input, effects and error messages. */
export function showOnPage<W>(live: Live<W>, options: PageOptions): GameCanvas {
  const stage = mountCanvas(live.game.display, options.parent)
  const { canvas } = stage
  const ending = new AbortController()
  const { signal } = ending
  let failure: HTMLElement | undefined
  let fault: HTMLElement | undefined
  // Each run has its own runner, so that no answer outlives the run that asked.
  let runner: Promise<EffectRunner> | undefined
  const showFault = (sentence: string): void => void (fault ??= showPanel(sentence, canvas))

  live.watch((news) => {
    if (news.kind === 'effect') {
      runner ??= import('../effects/page-effects.js').then((effects) =>
        effects.createPageEffects(live, options, showFault),
      )
      runner.then((ready) => ready.perform(news.effect), console.error)
    } else if (news.kind === 'failure') {
      failure = showPanel(news.sentence, canvas)
    } else if (news.kind === 'begin' || live.halts.has('stopped')) {
      runner?.then((ready) => ready.close(), console.error)
      runner = undefined
      fault?.remove()
      fault = undefined
    }
    if (news.kind !== 'halt') return
    if (live.halts.has('stopped')) ending.abort()
    if (!live.halts.has('failed') || signal.aborted) failure?.remove()
  })

  // The room beside a fitted game takes the game's own colour.
  if (live.game.display.kind === 'fitted' && !options.parent)
    canvas.parentElement!.style.background = cssColor(live.game.background)
  canvas.ariaLabel ??= live.game.name
  runFrames(live, stage, showFault, signal)
  listenToKeyboard(live, canvas, listenToPointer(live, stage, signal), signal)
  addEventListener('blur', live.release, { signal })
  document.addEventListener('visibilitychange', () => live.setHalt('hidden', document.hidden), { signal })
  signal.addEventListener('abort', stage.remove)
  return stage
}
