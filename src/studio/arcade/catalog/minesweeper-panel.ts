// Minesweeper's forms: a custom board, boards in and out, and a position to analyse.

import * as E from 'fp-ts/lib/Either.js'
import { pipe } from 'fp-ts/lib/function.js'
import { html, type TemplateResult } from 'lit'
import type { Game } from 'sheen'
import { readMbf, showBoard, showMines, status, writeMbf, type Board, type World } from 'sheen/minesweeper'
import { textOfBytes } from '../../../core/decode/text.js'
import { maxSide } from '../../../games/minesweeper/rules/options.js'
import { maxTextLength } from '../../../games/minesweeper/rules/text.js'
import { onFile, onSubmit } from './forms.js'
import type { ListingPage } from './listing.js'

type Page = ListingPage<World>
type GameFor = (options: unknown) => E.Either<string, Game<World>>

export function panel(gameFor: GameFor, page: Page): TemplateResult {
  const start = (options: unknown): void => pipe(gameFor(options), E.match(page.notify, page.start))
  return html`${customForm(gameFor, page)} ${boardForms(start, page)} ${positionForm(start, page)}`
}

const numberField = (label: string, name: string, value: number, least: number, most: number): TemplateResult =>
  html`<label>${label} <input name=${name} type="number" min=${least} max=${most} value=${value} required /></label>`

const boardField = (label: string, name: string, example: string): TemplateResult =>
  html`<label>
    ${label} <textarea name=${name} rows="5" wrap="off" spellcheck="false" placeholder=${example} required></textarea>
  </label>`

function customForm(gameFor: GameFor, page: Page): TemplateResult {
  const { board } = page.world()
  function play(field: (name: string) => string): void {
    const [width, height, mines] = ['width', 'height', 'mines'].map((name) => Number(field(name)))
    const firstClick = field('firstClick')
    const query = { width: String(width), height: String(height), mines: String(mines), firstClick }
    pipe(
      gameFor({ width, height, mines, firstClick }),
      E.match(page.notify, () => page.go(query)),
    )
  }
  const choice = (value: string, label: string): TemplateResult =>
    html`<option value=${value} ?selected=${value === (page.query.firstClick ?? 'opening')}>${label}</option>`
  return html`<details>
    <summary>Custom board</summary>
    <form @submit=${onSubmit(play)}>
      ${numberField('Width', 'width', board.width, 1, maxSide)}
      ${numberField('Height', 'height', board.height, 1, maxSide)}
      ${numberField('Mines', 'mines', board.mines, 0, maxSide * maxSide)}
      <label>
        First click
        <select name="firstClick">
          ${choice('safe', 'Safe')} ${choice('opening', 'Opens an area')} ${choice('noGuess', 'Never needs a guess')}
        </select>
      </label>
      <button>Play</button>
    </form>
  </details>`
}

function boardForms(start: (options: unknown) => void, page: Page): TemplateResult {
  async function open(file: File): Promise<void> {
    const text = await boardTextIn(file)
    if (E.isLeft(text)) page.notify(text.left)
    else start({ board: text.right })
  }
  function save(name: string, write: (board: Board) => E.Either<string, string | Uint8Array>): void {
    pipe(
      exportable(page.world()),
      E.flatMap(write),
      E.match(page.notify, (contents) => page.download(name, contents)),
    )
  }
  return html`<details>
    <summary>Import or export a board</summary>
    <form @submit=${onSubmit((field) => start({ board: field('board') }))}>
      <label>A text or MBF file <input type="file" accept=".mbf,.abf,.txt,text/plain" @change=${onFile(open)} /></label>
      ${boardField('Or paste it, with * for a mine and . for a safe cell', 'board', '...*\n....\n.*..')}
      <button>Play this board</button>
      <button type="button" @click=${() => save('board.txt', (board) => E.right(`${showMines(board)}\n`))}>
        Export text
      </button>
      <button type="button" @click=${() => save('board.mbf', writeMbf)}>Export MBF</button>
    </form>
  </details>`
}

/** The mines of a game that could still rank stay hidden. */
function exportable({ board, help, origin }: World): E.Either<string, Board> {
  if (origin === 'position')
    return E.left('Nobody knows the mines of a pasted position, so there is no board to export.')
  if (board.field.kind === 'unlaid') return E.left('This board has no mines yet; dig a cell first.')
  return status(board) === 'playing' && !help.assisted && origin !== 'imported'
    ? E.left('Exporting would show the mines of a ranked game; finish it, or take a hint first.')
    : E.right(board)
}

/** The mines in a file, as text. The name tells MBF from text, and failing that the contents do. */
export async function boardTextIn(file: File): Promise<E.Either<string, string>> {
  if (file.size > 2 * maxTextLength)
    return E.left(`That file is too large for a board of ${maxSide} by ${maxSide}; choose another.`)
  const bytes = await file.arrayBuffer().then(
    (buffer) => new Uint8Array(buffer),
    () => undefined,
  )
  if (!bytes) return E.left('That file could not be read; choose it again.')
  const mbf = readMbf(bytes)
  if (E.isRight(mbf) || /\.[am]bf$/i.test(file.name)) return pipe(mbf, E.map(showMines))
  return E.right(textOfBytes(bytes))
}

function positionForm(start: (options: unknown) => void, page: Page): TemplateResult {
  const analyse = (field: (name: string) => string): void =>
    start({ position: field('position'), mines: Number(field('mines')) })
  function savePosition(): void {
    const { board, paused } = page.world()
    if (paused && status(board) === 'playing')
      page.notify('The board is hidden while the game is paused; resume first.')
    else page.download('position.txt', `${showBoard(board)}\n`)
  }
  return html`<details>
    <summary>Analyse a position</summary>
    <form @submit=${onSubmit(analyse)}>
      ${boardField('The position, with . for closed, F for a flag and 0 to 8 for open', 'position', '01...\n12...\n.....')}
      ${numberField('Mines in all', 'mines', page.world().board.mines, 0, maxSide * maxSide)}
      <button>Analyse</button>
      <button type="button" @click=${savePosition}>Export this position</button>
    </form>
  </details>`
}
