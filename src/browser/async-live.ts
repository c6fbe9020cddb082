import type { Color } from '../core/picture/color.js'
import type { Display } from '../core/display.js'
import type { GameEvent } from '../core/event.js'
import { worldForSeed, type Game, type Seeded } from '../core/game.js'
import { forgetfulFold, type Fold } from '../runtime/fold.js'
import { blank, type Picture } from '../core/picture/picture.js'
import { functionFor, step, type Input } from '../core/step.js'
import { updateViewStateWithEvent, viewStateInit } from '../core/view/view-state.js'
import { applyViewPortToPicture, type ViewPort } from '../core/view/viewport.js'
import { openLive } from './launch.js'
import type { Controller, Live } from '../runtime/live.js'
import { maxCatchUpSeconds } from '../runtime/pace.js'
import type { Eventually } from '../runtime/queue.js'
import { nameFor, type Extras } from './play.js'

/** A controller that can also redraw and move the view, as Gloss's does. */
export interface IOController<W> extends Controller<W> {
  /** Asks for the picture again. */
  setRedraw(): void
  modifyViewPort(change: (viewPort: ViewPort) => Eventually<ViewPort>): void
}

/** What the IO forms have in common. */
export type AsyncProgram<W> = {
  readonly display: Display
  readonly background: Color
  readonly fps: number
  readonly world: W | Seeded<W>
  readonly hasViewControls: boolean
  readonly extras?: Pick<Extras<W>, 'name' | 'seed' | 'parent' | 'longPress'>
  render(world: W): Eventually<Picture>
  handle?(event: GameEvent, world: W): Eventually<W>
  update?(seconds: number, world: W, viewPort: ViewPort): Eventually<W>
}

/** Runs a program whose functions may wait. Inputs queue up, and each is finished before the next begins. */
export function launchAsync<W>(program: AsyncProgram<W>): IOController<W> {
  const { display, background, fps, extras = {} } = program
  const inbox: Input[] = []
  let view = viewStateInit
  let picture = blank
  let isBusy = false
  let needsDrawing = false

  // `step` passes a promise through as it would a world, and `work` waits for it.
  const game: Game<W> = {
    name: extras.name ?? nameFor(display),
    longPress: extras.longPress,
    display,
    background,
    fps,
    init: (seed) => worldForSeed(program.world, seed),
    render: () => picture && applyViewPortToPicture(view.viewPort, picture),
    handle: (event, world) => (program.handle ? program.handle(event, world) : world) as W,
    update: (seconds, world) => (program.update ? program.update(seconds, world, view.viewPort) : world) as W,
  }

  const queueing: Fold<W> = {
    ...forgetfulFold(),
    advance(input, moment) {
      const isFarBehind = input.kind === 'tick' && inbox.length > fps * maxCatchUpSeconds
      if (!isFarBehind) inbox.push(input)
      redraw()
      return moment
    },
  }

  async function work(): Promise<void> {
    let culprit = 'render'
    try {
      while (needsDrawing && isGoing(live)) {
        needsDrawing = false
        for (const input of inbox.splice(0)) {
          culprit = functionFor(input)
          if (program.hasViewControls && input.kind !== 'tick') view = updateViewStateWithEvent(input, view)
          const world = await step(game, input, live.world())
          if (!isGoing(live)) return
          if (world === undefined && live.world() !== undefined)
            throw new Error('it returned nothing; return the world, changed or not.')
          live.jump({ ...live.moment(), world })
        }
        culprit = 'render'
        picture = await program.render(live.world())
        live.jump(live.moment())
      }
    } catch (thrown) {
      live.fail(culprit, thrown)
    } finally {
      isBusy = false
    }
  }

  function redraw(): void {
    needsDrawing = true
    if (!isBusy) queueMicrotask(() => void work())
    isBusy = true
  }

  async function modifyViewPort(change: (viewPort: ViewPort) => Eventually<ViewPort>): Promise<void> {
    const changed = change(view.viewPort)
    const viewPort = changed instanceof Promise ? await changed : changed
    view = { ...view, viewPort }
    redraw()
  }

  const live = openLive(game, extras, queueing)
  redraw()
  return Object.assign(live, { setRedraw: redraw, modifyViewPort })
}

const isGoing = <W>({ halts }: Live<W>): boolean => !halts.has('failed') && !halts.has('ended')
