import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import * as t from 'io-ts'
import { record, type Run } from 'sheen/timeline'
import { start } from '../../runtime/clocked-runs.js'
import { askToPersist, pageStore } from '../../browser/store/page-store.js'
import { Slot, type Kept } from '../../browser/store/slot.js'
import type { News } from '../../runtime/live.js'
import type { Player } from '../../runtime/player.js'
import { deliberateIn, firstDeliberate, includesPlay, type IsDeliberate } from '../../timeline/deliberate.js'
import { hasSameInputs, inputsOf } from '../../timeline/run.js'
import { playing } from '../../timeline/time-travel.js'
import { openPacked, readPacked, type MakeGame } from './open-recording.js'
import { packForStorage } from './packing.js'
import { isRealTime } from './traits.js'

const codec = t.intersection([
  t.type({ recording: t.string, paused: t.boolean }),
  /** Whether there is nothing in it to come back to: the game is over, or has not begun. */
  t.partial({ isSpent: t.boolean }),
])

/** A game as it is stored. */
type Saved = t.TypeOf<typeof codec>

/** A game to take up, and whether it should wait for the player. */
type Resumed<W> = { readonly run: Run<W>; readonly paused: boolean }

/** How to make a game, and the name to save it under. The name may change when a new game begins. */
type Saving<W> = MakeGame<W> & { slot(): string }

/** Saving a long run takes a while, so it waits this many times as long before the next. A pause in a rally shows. */
const restPerWork = { realTime: 200, other: 10 }
const shortestRestMilliseconds = 400

export const isOver = <W>({ game, world }: Run<W>): boolean => O.isSome(game.outcome?.(world) ?? O.none)

/** Keeps a player's game in the store, and in step with the same game in other tabs. */
export class SavedGame<W> {
  readonly #saving: Saving<W>
  readonly #isDeliberate: IsDeliberate
  readonly #onChange: () => void
  #place: { readonly name: string; readonly slot: Slot<Saved>; stopWatching?(): void }
  /** The player's own game, which a branch leaves behind, and that game as it was last saved or opened. */
  #game: { readonly own: Run<W>; readonly saved: Run<W> } | undefined
  /** When the player last did something that is not saved yet, and the timer that will save it. */
  #unsaved: { readonly date: number; readonly timer: number } | undefined
  #rest = shortestRestMilliseconds
  /** Whether some other run is in view than the player's own. */
  #isElsewhere = false

  /** `onChange` is called when the slot's other versions or its problem may have changed. */
  constructor(saving: Saving<W>, onChange: () => void) {
    this.#saving = saving
    this.#isDeliberate = deliberateIn(start(saving.game, 1), isRealTime(saving.game))
    this.#onChange = onChange
    this.#place = this.#newPlace()
  }

  get slot(): Slot<Saved> {
    return this.#place.slot
  }

  /** The unfinished game in the slot, if there is one. One that cannot be replayed is set aside. */
  async open(): Promise<Resumed<W> | undefined> {
    const { kept } = await this.slot.open()
    if (!kept || kept.value.isSpent) return undefined
    const resumed = this.#resume(kept)
    if (E.isRight(resumed)) return resumed.right
    await this.slot.setAside(kept, resumed.left)
    return undefined
  }

  /** Saves what a player does until the signal aborts, and once more then. */
  keep(player: Player<W>, signal: AbortSignal): void {
    const save = (): void => this.#save(player)
    this.#game = { own: player.present, saved: player.present }
    this.#watchSlot(player)
    const stopWatching = player.live.watch((news) => this.#onNews(news, player))
    addEventListener('pagehide', save, { signal })
    // The player may be on their way to the same game in another window.
    addEventListener('blur', () => this.#unsaved && save(), { signal })
    signal.addEventListener('abort', () => {
      save()
      stopWatching()
      this.#place.stopWatching?.()
    })
  }

  /** Swaps the player's game for another version of it. */
  async switchTo(other: Kept<Saved>, player: Player<W>): Promise<void> {
    this.#save(player)
    await this.slot.switchTo(other)
  }

  #newPlace(): { readonly name: string; readonly slot: Slot<Saved> } {
    const name = this.#saving.slot()
    const includes = (mine: Saved | undefined, other: Saved): boolean =>
      other.isSpent === true || (mine !== undefined && this.#includes(mine, other))
    return { name, slot: new Slot(pageStore(), ['saved', name], { subject: 'Your game', codec, includes }) }
  }

  #includes(mine: Saved, other: Saved): boolean {
    const whole = readPacked(mine.recording)
    const part = readPacked(other.recording)
    return E.isRight(whole) && E.isRight(part) && includesPlay(whole.right, part.right, this.#isDeliberate)
  }

  #isSpent(run: Run<W>): boolean {
    return isOver(run) || firstDeliberate(run, this.#isDeliberate) === undefined
  }

  #resume({ value }: Kept<Saved>): E.Either<string, Resumed<W>> {
    const waits = (run: Run<W>): boolean => value.paused || (isRealTime(run.game) && !value.isSpent)
    return E.map((run: Run<W>) => ({ run, paused: waits(run) }))(openPacked('it', value.recording, this.#saving))
  }

  #watchSlot(player: Player<W>): void {
    const { halts } = player.live
    // A hidden tab catches up when it is shown, and not at each save of another.
    this.slot.isBusy = () =>
      Boolean(this.#unsaved || player.time.branch) || halts.has('hidden') || halts.has('timeTravel')
    this.#place.stopWatching = this.slot.watch((news) => {
      if (news === 'replaced') this.#follow(player)
      this.#onChange()
    })
  }

  /** Shows the game that the slot has taken on, unless that would add nothing to what is on the screen. */
  #follow(player: Player<W>): void {
    const kept = this.slot.kept!
    if (this.#addsNothing(kept.value, this.#game!.own)) return
    const resumed = this.#resume(kept)
    if (E.isLeft(resumed)) return this.slot.letGo()
    const { run, paused } = resumed.right
    // What the game goes through while it is being taken up is no change of the player's.
    this.#game = undefined
    player.travel(() => playing(run))
    if (paused) player.live.pause()
    this.#game = { own: player.present, saved: player.present }
  }

  #addsNothing({ recording, isSpent }: Saved, run: Run<W>): boolean {
    if (isSpent && this.#isSpent(run)) return true
    const theirs = readPacked(recording)
    if (E.isLeft(theirs) || theirs.right.length > run.length) return false
    return includesPlay(record(run), theirs.right, this.#isDeliberate)
  }

  #onNews(news: News, player: Player<W>): void {
    if (!this.#game) return
    if (news.kind === 'begin' && news.isRestart) this.#onNewGame(player)
    const { time, present, live } = player
    this.#isElsewhere = time.branch !== undefined || !hasSameInputs(time.run, present)
    if (time.branch) return
    this.#game = { ...this.#game, own: present }
    if (news.kind === 'step' && [...inputsOf(present, present.length - 1)].some(this.#isDeliberate))
      this.#noteChange(player)
    if (news.kind !== 'halt') return
    if (live.halts.has('hidden') || live.halts.has('paused')) this.#save(player)
    void this.slot.refresh()
  }

  /** A new game takes the place of the old one only if that is the game which the player was looking at. */
  #onNewGame(player: Player<W>): void {
    const { own } = this.#game!
    if (this.#isElsewhere || this.#saving.slot() !== this.#place.name) {
      this.#save(player)
      this.#place.stopWatching?.()
      this.#place = this.#newPlace()
      this.#watchSlot(player)
      this.#game = { own: player.present, saved: player.present }
    } else if (!this.#isSpent(own) || this.#unsaved) {
      this.#noteChange(player)
    }
  }

  #noteChange(player: Player<W>): void {
    const timer = this.#unsaved?.timer ?? window.setTimeout(() => this.#save(player), this.#rest)
    this.#unsaved = { date: Date.now(), timer }
  }

  /** If only time has passed, the game keeps its date, so that an idle tab never seems the newest. */
  #save(player: Player<W>): void {
    const { own, saved } = this.#game!
    const { kept } = this.slot
    const paused = player.live.halts.has('paused')
    const hasMovedOn = kept && own.length !== saved.length && !this.#isSpent(saved)
    const date = this.#unsaved?.date ?? (hasMovedOn ? kept.version.date : undefined)
    clearTimeout(this.#unsaved?.timer)
    this.#unsaved = undefined
    if (date === undefined) return
    this.#game = { own, saved: own }
    askToPersist()
    const began = performance.now()
    void this.slot.write({ recording: packForStorage(record(own)), paused, isSpent: this.#isSpent(own) }, date)
    const factor = isRealTime(own.game) ? restPerWork.realTime : restPerWork.other
    this.#rest = Math.max(shortestRestMilliseconds, factor * (performance.now() - began))
  }
}
