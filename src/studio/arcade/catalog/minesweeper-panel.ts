// Minesweeper's forms: a custom board, boards in and out, and a position to analyse.

import * as E from 'fp-ts/lib/Either.js'
import { pipe } from 'fp-ts/lib/function.js'
import { html, type TemplateResult } from 'lit'
import type { Game } from 'sheen'
import { readMbf, showBoard, showMines, status, writeMbf, type Board, type World } from 'sheen/minesweeper'
import { textOfBytes } from '../../../core/decode/text.js'
import { maxSide } from '../../../games/minesweeper/rules/options.js'
import { binaryAdvice, maxTextLength, readRows } from '../../../games/minesweeper/rules/text.js'
import { positionFormat } from '../../../games/minesweeper/solver/position.js'
import { bytesIn } from '../../ui/files.js'
import { onFile, onSubmit, orTell } from './forms.js'
import type { ListingForm, ListingPage } from './listing.js'

type Page = ListingPage<World>
type GameFor = (options: unknown) => E.Either<string, Game<World>>

export function panel(gameFor: GameFor, page: Page): TemplateResult {
  return html`${customForm(gameFor, page)} ${boardForms(gameFor, page)} ${positionForm(gameFor, page)}`
}

const numberField = (label: string, name: string, value: number, least: number, most: number): TemplateResult =>
  html`<label>${label} <input name=${name} type="number" min=${least} max=${most} value=${value} required /></label>`

const boardField = (form: ListingForm, label: string, name: string, example: string): TemplateResult =>
  html`<label>
    ${label}
    <textarea
      name=${name}
      rows="5"
      wrap="off"
      spellcheck="false"
      placeholder=${example}
      required
      .value=${form.value(name, '')}
      @input=${form.onInput}
    ></textarea>
  </label>`

function customForm(gameFor: GameFor, page: Page): TemplateResult {
  const form = page.form('custom')
  const { board } = page.world()
  function play(field: (name: string) => string): void {
    const [width, height, mines] = ['width', 'height', 'mines'].map((name) => Number(field(name)))
    const firstClick = field('firstClick')
    const query = { width: String(width), height: String(height), mines: String(mines), firstClick }
    orTell(form, gameFor({ width, height, mines, firstClick }), () => page.go(query))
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
      ${form.message}
    </form>
  </details>`
}

function boardForms(gameFor: GameFor, page: Page): TemplateResult {
  const form = page.form('board')
  const play = (board: string): void => orTell(form, gameFor({ board }), page.start)
  async function open(file: File): Promise<void> {
    orTell(form, await boardTextIn(file), (text) => {
      if (E.isRight(gameFor({ board: text }))) form.keep('board', text)
      play(text)
    })
  }
  function save(name: string, write: (board: Board) => E.Either<string, string | Uint8Array>): void {
    orTell(form, E.flatMap(exportable(page.world()), write), (contents) => page.download(name, contents))
  }
  return html`<details>
    <summary>Import or export a board</summary>
    <form @submit=${onSubmit((field) => play(field('board')))}>
      <label>A text or MBF file <input type="file" accept=".mbf,.abf,.txt,text/plain" @change=${onFile(open)} /></label>
      ${boardField(form, 'Or paste it, with * for a mine and . for a safe cell', 'board', '...*\n....\n.*..')}
      <button>Play this board</button>
      <button type="button" @click=${() => save('board.txt', (board) => E.right(`${showMines(board)}\n`))}>
        Export text
      </button>
      <button type="button" @click=${() => save('board.mbf', writeMbf)}>Export MBF</button>
      ${form.message}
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
  const replay = /\.(avf|rmv|mvf|mvr|evfs?|rawvf)$/i.exec(file.name)
  if (replay) return E.left(`That file is a Minesweeper replay (${replay[0].toLowerCase()}); ${binaryAdvice}.`)
  if (file.size > 2 * maxTextLength)
    return E.left(`That file is too large for a board of ${maxSide} by ${maxSide}; choose another.`)
  return E.flatMap(await bytesIn(file), (bytes) => {
    const mbf = readMbf(bytes)
    const isMbf = E.isRight(mbf) || /\.[am]bf$/i.test(file.name)
    return isMbf ? pipe(mbf, E.map(showMines)) : E.right(textOfBytes(bytes))
  })
}

function positionForm(gameFor: GameFor, page: Page): TemplateResult {
  const form = page.form('position')
  function analyse(field: (name: string) => string): void {
    const position = field('position')
    const read = readRows(positionFormat, position)
    // The field starts with the last game's total, so a header knows better.
    const mines = (E.isRight(read) ? read.right.total : undefined) ?? Number(field('mines'))
    orTell(form, gameFor({ position, mines }), page.start)
  }
  function savePosition(): void {
    const { board, paused } = page.world()
    if (paused && status(board) === 'playing') form.tell('The board is hidden while the game is paused; resume first.')
    else page.download('position.txt', `${showBoard(board)}\n`)
  }
  return html`<details>
    <summary>Analyse a position</summary>
    <form @submit=${onSubmit(analyse)}>
      ${boardField(form, 'The position, with . for closed, F for a flag and 0 to 8 for open', 'position', '01...\n12...\n.....')}
      <label
        >Mines in all
        <input
          name="mines"
          type="number"
          min="0"
          max=${maxSide * maxSide}
          required
          .value=${form.value('mines', String(page.world().board.mines))}
          @input=${form.onInput}
      /></label>
      <button>Analyse</button>
      <button type="button" @click=${savePosition}>Export this position</button>
      ${form.message}
    </form>
  </details>`
}
