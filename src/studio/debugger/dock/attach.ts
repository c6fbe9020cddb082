import * as E from 'fp-ts/lib/Either.js'
import type { Game, LaunchOptions } from 'sheen'
import { record } from 'sheen/timeline'
import { start } from '../../../runtime/clocked-runs.js'
import { hearMistakes, tellMistake, watch } from '../../../runtime/watched-runs.js'
import { noteLaunch, traceProgram } from '../../../timeline/mistakes/origins.js'
import { launcherSlot, type Launcher } from '../../../runtime/catch-launch.js'
import { freshSeed } from '../../../runtime/live.js'
import { lastReached, noteReached } from '../../../runtime/reached-todo.js'
import { reasonOf } from '../../../core/errors/reason.js'
import { isTodo, Todo } from '../../../core/errors/todo.js'
import { argumentsGiven } from '../../../repl/given.js'
import { wholeRun } from '../../../timeline/replay.js'
import { seek, type Played } from '../../../timeline/run.js'
import { goTo, playing, show, stopTime } from '../../../timeline/time-travel.js'
import { isTab } from '../debugger.js'
import { unpack } from '../../player/packing.js'
import { openRecording } from '../../player/open-recording.js'
import { PagePlayer } from '../../player/page-player.js'
import { Dock } from './dock.js'
import { locate, withPlace } from './locate.js'
import { askProjectTypes, projectNames } from './project.js'
import { missingSound, Notices } from './notices.js'
import { clearStash, readStash, stashable, writeStash, type Stash } from './stash.js'

/** The part of Vite's `import.meta.hot` that is needed. */
export type Reloads = { on(event: 'vite:beforeFullReload', listener: () => void): void }

type Kept = Stash['games'][number]

/** A launched game. While new code fails on the old inputs, `unplayed` keeps all of them for the next try. */
type Attached<W = unknown> = { readonly player: PagePlayer<W>; unplayed?: Kept }

const linkPrefix = '#sheen='

/** Adds to the sentence that the page has just put on a panel beside the canvas. */
async function explainFailure(panel: Element | null, thrown: unknown): Promise<void> {
  panel?.append(await withPlace('', thrown), argumentsGiven(thrown))
}

/**
 * Gives every game that the page launches from now on a debugger and, if `hot` is given, hot reload.
 * The plugin in `sheen/vite` calls this; with another bundler, call it before your game starts.
 */
export function attachDebugger(hot?: Reloads): void {
  const stash = readStash()
  const launched: Attached[] = []
  const dock = document.documentElement.appendChild(new Dock())
  const notices = new Notices()
  hearMistakes((mistake) => void notices.add(mistake.message, mistake))
  traceProgram((url, place) => void missingSound(url, place).then((mistake) => mistake && tellMistake(mistake)))
  dock.isOpen = typeof stash?.tab === 'string'
  if (isTab(stash?.tab)) dock.tab = stash.tab
  if (stash?.reached) noteReached(new Todo(stash.reached.missing, stash.reached.args))
  dock.futureSeconds = stash?.futureSeconds ?? dock.futureSeconds

  function stashRuns(): void {
    const keep = ({ player: { time }, unplayed }: Attached): Kept =>
      unplayed ?? {
        recording: record(time.run),
        isFrozen: time.kind !== 'playing',
        isBranch: time.branch !== undefined,
      }
    const { isOpen, tab, futureSeconds } = dock
    const reached = stashable(lastReached())
    if (launched.length > 0) writeStash({ games: launched.map(keep), tab: isOpen ? tab : null, futureSeconds, reached })
  }

  async function report(sentence: string, thrown?: unknown): Promise<void> {
    await dock.report({ sentence: await withPlace(sentence, thrown), isProblem: true })
  }

  function open<W>(game: Game<W>, recording: E.Either<string, unknown>): Played<W> | undefined {
    const played = E.flatMap(recording, (json) => openRecording(json, { game }))
    const whole = E.flatMap(played, wholeRun)
    if (E.isLeft(whole)) void report(whole.left, E.isRight(played) ? played.right.failure?.thrown : undefined)
    return E.isRight(played) ? played.right : undefined
  }

  function resume<W>(game: Game<W>, options: LaunchOptions, kept: Kept | undefined): Attached<W> {
    const first = start(game, options.seed ?? freshSeed())
    const watcher = watch(first)
    const played = kept && open(game, E.right(kept.recording))
    const run = played?.run ?? first
    const atEnd = playing(seek(run.length, run), played && kept?.isBranch ? {} : undefined)
    const isStopped = played && (kept?.isFrozen || played.failure)
    const player: PagePlayer<W> = new PagePlayer(isStopped ? stopTime(atEnd) : atEnd, {
      ...options,
      onPicture: (picture) => watcher.checkPicture(picture, player.live.world()),
      onFault: (sentence) => watcher.hasExplained(sentence) || notices.add(sentence),
    })
    player.live.watch((news) => {
      if (news.kind === 'failure' && !news.input) watcher.explainDrawing(news.thrown, player.live.world())
    })
    if (isStopped) player.travel(goTo(run.position))
    else player.begin()
    return { player, unplayed: played?.failure && kept }
  }

  function followLink<W>(player: PagePlayer<W>): void {
    if (!location.hash.startsWith(linkPrefix)) return
    const played = open(player.run.game, unpack('The link', location.hash.slice(linkPrefix.length)))
    if (played) player.travel(show(played.run))
    dock.isOpen = true
  }

  const launcher: Launcher<LaunchOptions> = (game, options) => {
    noteLaunch(game)
    const entry = resume(game, options, stash?.games[launched.length])
    const { player } = entry
    clearStash()
    launched.push(entry)
    player.canvas.element.addEventListener('focus', () => (dock.player = player))
    player.live.watch((news) => {
      if (player.time.kind === 'playing') entry.unplayed = undefined
      if (news.kind === 'failure') void explainFailure(player.canvas.element.nextElementSibling, news.thrown)
      if (news.kind !== 'failure' || isTodo(news.thrown)) return
      dock.player = player
      void report(news.sentence, news.thrown)
    })
    if (!dock.player && !stash) followLink(player)
    dock.player ??= player
    return player.live
  }

  dock.host = {
    linkTo: (packed) => new URL(linkPrefix + packed, location.href).href,
    locate,
    loadScope: projectNames,
    askTypes: askProjectTypes,
    reload() {
      stashRuns()
      location.reload()
    },
  }
  Reflect.set(globalThis, launcherSlot, launcher)
  hot?.on('vite:beforeFullReload', stashRuns)
  addEventListener('hashchange', () => dock.player && followLink(dock.player))
  addEventListener('error', async ({ error }: ErrorEvent) => {
    if (launched.length > 0 || isTodo(error)) return
    const place = await locate(error)
    void notices.add(`The program failed as it loaded${place ? `, at ${place}` : ''}: ${reasonOf(error)}`)
  })
}
