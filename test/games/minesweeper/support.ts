import * as E from 'fp-ts/lib/Either.js'
import * as O from 'fp-ts/lib/Option.js'
import {
  applyViewPort,
  message,
  noModifiers,
  toSvg,
  white,
  type ButtonEvent,
  type Cell,
  type Game,
  type GameEvent,
  type Point,
} from 'sheen'
import {
  dig,
  minesweeper,
  nextMoves,
  parseBoard,
  parsePosition,
  probabilities,
  showBoard,
  status,
  type Board,
  type World,
} from 'sheen/minesweeper'
import { oneTick, step, type Input } from '../../../src/core/step.js'
import { centreOf, viewPortOf } from '../../../src/games/minesweeper/view/camera.js'
import { orThrow } from '../../../src/games/minesweeper/rules/options.js'

export { orThrow }

export const boardOf = (...rows: readonly string[]): Board => orThrow(parseBoard(rows.join('\n')))

/** Plays as an outside program would, through the player's view as text. */
export function playOut(first: Board): Board {
  let board = first
  while (status(board) === 'playing') {
    for (const cell of nextMoves(orThrow(parsePosition(showBoard(board), board.mines)))) board = dig(cell, board)
  }
  return board
}

/** Where the middle of a cell is on the screen. */
export const pointOf = (cell: Cell, { board, camera }: Pick<World, 'board' | 'camera'>): Point =>
  applyViewPort(viewPortOf(board, camera), centreOf(cell))

export const button = (
  state: ButtonEvent['state'],
  which: ButtonEvent['button'],
  at: Point,
  more: Partial<ButtonEvent> = {},
): ButtonEvent => ({
  kind: 'button',
  state,
  button: which,
  at,
  modifiers: noModifiers,
  pointer: 0,
  touch: false,
  cancelled: false,
  ...more,
})

export const finger = (
  state: ButtonEvent['state'],
  pointer: number,
  at: Point,
  more: Partial<ButtonEvent> = {},
): ButtonEvent => button(state, 'left', at, { pointer, touch: true, ...more })

export const motion = (at: Point, pointer = 0): GameEvent => ({ kind: 'motion', at, pointer })

/** A game with a host of its own, which runs jobs when told to and keeps every input. */
export class Table {
  world: World
  readonly inputs: Input[] = []
  readonly effects: string[] = []
  private readonly answers: (() => GameEvent)[] = []

  constructor(
    readonly game: Game<World>,
    seed = 1,
  ) {
    this.world = game.init(seed)
  }

  get view(): string {
    return showBoard(this.world.board)
  }

  at(cell: Cell): Point {
    return pointOf(cell, this.world)
  }

  send(...inputs: readonly Input[]): this {
    for (const input of inputs) {
      const before = this.world
      this.inputs.push(input)
      this.world = step(this.game, input, before)
      for (const effect of this.game.effects!(before, this.world)) {
        this.effects.push(effect.kind)
        if (effect.kind !== 'request') continue
        this.answers.push(() =>
          message(effect.name, JSON.parse(JSON.stringify(this.game.jobs![effect.name]!(effect.value)))),
        )
      }
    }
    return this
  }

  click(cell: Cell, which: ButtonEvent['button'] = 'left'): this {
    return this.send(button('down', which, this.at(cell)), button('up', which, this.at(cell)))
  }

  command(name: string): this {
    return this.send(message(name))
  }

  tick(count: number): this {
    for (let ticks = 0; ticks < count; ticks++) this.send(oneTick)
    return this
  }

  /** Answers every open request, and any that follow from the answers. */
  answer(): this {
    while (this.answers.length > 0) this.send(this.answers.shift()!())
    return this
  }
}

export const table = (...rows: readonly string[]): Table => new Table(minesweeper({ board: rows.join('\n') }))

export const huge = (): Table => new Table(minesweeper({ width: 300, height: 300, mines: 15_000 }))

export const drawn = ({ game, world }: Table): string =>
  toSvg(game.render(world), { size: world.camera.screen, background: white })

export const outcomeOf = ({ game, world }: Table): unknown => O.toNullable(game.outcome!(world))

export const complaint = <A>(result: E.Either<string, A>): string => (E.isLeft(result) ? result.left : 'accepted')

export const risksOf = (text: string, mines: number): (number | null)[][] =>
  probabilities(orThrow(parsePosition(text, mines)))
