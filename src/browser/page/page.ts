import type { Effect } from '../../core/effect.js'
import type { Game } from '../../core/game.js'
import { cssColor } from '../../render/css.js'
import { runEffects } from '../../runtime/effects.js'
import type { Live } from '../../runtime/live.js'
import type { PageEffectOptions } from '../effects/performers.js'
import { listenToKeyboard } from '../input/keyboard.js'
import { listenToPointer } from '../input/pointer.js'
import { runFrames, type FrameOptions } from './frames.js'
import { mountCanvas, type GameCanvas } from './game-canvas.js'
import { showPanel } from './panel.js'

/** Where a game goes on a page, and how its effects are run. */
export type PageOptions = PageEffectOptions &
  FrameOptions & {
    readonly parent?: Element
    readonly refusal?: (effect: Effect) => string | undefined
    /** Takes the sentences about lesser faults, which otherwise go on a panel. */
    readonly onFault?: (sentence: string) => void
    /** Whether the caller gives the game's `announce` to screen readers itself. */
    readonly hasOwnSpeech?: boolean
  }

/**
 * Marks a game as a figure in a longer page. A finger scrolls past it, unless it sets off sideways, and so does
 * the wheel until it has the focus.
 */
export type FigureMark = { readonly isFigure?: boolean }

/** Connects a live game to the page: canvas, clock, input, effects and error messages. */
export function showOnPage<W>(live: Live<W>, options: PageOptions): GameCanvas {
  const game: Game<W> & FigureMark = live.game
  const canvas = mountCanvas(game.display, options.parent)
  const { element } = canvas
  const ending = new AbortController()
  const { signal } = ending
  /** The panels for a throw, which halts the game, and for a lesser fault, such as a missing image. */
  let failure: HTMLElement | undefined
  let fault: HTMLElement | undefined

  function showFault(sentence: string): void {
    if (options.onFault) return options.onFault(sentence)
    fault ??= showPanel(sentence, element)
    // The game goes on, so the player may put this out of the way.
    fault.onclick = () => fault?.remove()
  }

  live.watch((news) => {
    if (news.kind === 'failure') {
      console.error(news.thrown)
      failure = showPanel(news.sentence, element)
    }
    if (live.halts.has('ended')) ending.abort()
    if (!live.halts.has('failed') || signal.aborted) failure?.remove()
    if (news.kind === 'begin' || signal.aborted) {
      fault?.remove()
      fault = undefined
    }
  })

  runEffects(live, {
    refusal: options.refusal,
    async performers(answer, runSignal) {
      const effects = await import('../effects/performers.js')
      return effects.pagePerformers(live, { ...options, canvas: element, showFault }, answer, runSignal)
    },
  })

  // The room beside a fitted game takes the game's own colour.
  if (game.display.kind === 'fitted' && !options.parent)
    element.parentElement!.style.background = cssColor(game.background)
  if (game.isFigure) element.style.touchAction = 'pan-y pinch-zoom'
  element.ariaLabel ??= game.name
  if (game.announce && !options.hasOwnSpeech)
    import('./speech.js').then((speech) => speech.speakAnnouncements(live, element, signal), console.warn)
  runFrames(live, canvas, showFault, signal, options)
  const pointerAt = listenToPointer(live, canvas, signal)
  listenToKeyboard(live, element, pointerAt, signal)
  addEventListener('blur', live.release, { signal })
  document.addEventListener('visibilitychange', () => live.setHalt('hidden', document.hidden), { signal })
  signal.addEventListener('abort', canvas.remove)
  return canvas
}
