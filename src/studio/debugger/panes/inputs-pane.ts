import { html, nothing, type TemplateResult } from 'lit'
import type { Player } from '../../../runtime/player.js'
import { describeInput } from '../../../timeline/describe-input.js'
import { inputsOf, landmarksOf } from '../../../timeline/run.js'
import { goTo } from '../../../timeline/time-travel.js'

/** How many events are listed on each side of the step in view. */
const reach = 60

/** A row stands for the steps after `from`, up to and including `to`. */
type Row = { readonly from: number; readonly to: number; readonly text: string; readonly isEvent: boolean }

/** The inputs round the step in view. Ticks and motions between events are gathered into one row. */
export function inputsPane<W>(player: Player<W>): TemplateResult {
  const { run } = player
  const landmarks = landmarksOf(run)
  const here = landmarks.findLastIndex(({ position }) => position < run.position) + 1
  const first = Math.max(0, here - reach)
  const end = Math.min(landmarks.length, here + reach)
  const rows: Row[] = first === 0 ? [{ from: -1, to: 0, text: `start, with seed ${run.seed}`, isEvent: true }] : []

  function addGapUpTo(to: number): void {
    const from = rows.at(-1)?.to ?? to
    if (to <= from) return
    const [only] = inputsOf(run, from, to)
    rows.push({
      from,
      to,
      isEvent: false,
      text: only === to - from || to - from === 1 ? describeInput(only!) : `${to - from} ticks and moves`,
    })
  }

  for (const { position, event } of landmarks.slice(first, end)) {
    addGapUpTo(position)
    rows.push({ from: position, to: position + 1, text: describeInput(event), isEvent: true })
  }
  if (end === landmarks.length) addGapUpTo(run.length)

  const row = ({ from, to, text, isEvent }: Row): TemplateResult =>
    html`<li>
      <button
        class="line ${from >= run.position ? 'future' : ''}"
        aria-current=${from < run.position && run.position <= to}
        title=${text}
        @click=${() => player.travel(goTo(to))}
      >
        <span class="position muted">${to - from > 1 ? `${from + 1}–${to}` : to}</span
        ><span class=${isEvent ? nothing : 'muted'}>${text}</span>
      </button>
    </li>`
  return html`<ol class="code" aria-label="Inputs">
    ${rows.map(row)}
  </ol>`
}
