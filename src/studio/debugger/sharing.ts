import * as E from 'fp-ts/lib/Either.js'
import { html, nothing, type TemplateResult } from 'lit'
import type { Player } from '../../runtime/player.js'
import { hooksOf, sharedPlay } from '../../timeline/recording-hooks.js'
import { recordToShare, type Recording } from '../../timeline/recording.js'
import { wholeRun } from '../../timeline/replay.js'
import { show } from '../../timeline/time-travel.js'
import { copyText } from '../ui/clipboard.js'
import { download } from '../ui/files.js'
import { maxLinkLength, pack } from '../player/packing.js'
import { openRecording } from '../player/open-recording.js'
import { chooseRecording } from './choose-recording.js'
import type { DebuggerHost } from './host.js'

/** What came of sharing: a sentence, and whether it is bad news. */
export type Report = {
  readonly sentence: string
  readonly isProblem?: boolean
  readonly link?: string
  readonly offersFile?: boolean
}

/** The debugger's foot: the latest report, and the buttons that take a run out and bring one in. */
export function sharingControls<W>(
  player: Player<W>,
  host: DebuggerHost<W>,
  { sentence, isProblem, link, offersFile }: Report,
  onReport: (report: Report) => void,
): TemplateResult {
  const { linkTo } = host
  const room = hooksOf(player.run.game)[sharedPlay]
  return html`<footer part="foot">
    <p role="status" class=${isProblem ? 'problem' : 'muted'} ?hidden=${sentence === ''}>${sentence}</p>
    ${link && html`<input readonly aria-label="Link" .value=${link} @focus=${(event: Event & { target: HTMLInputElement }) => event.target.select()} />`}
    <div class="row">
      <button class=${offersFile ? 'primary' : nothing} @click=${() => onReport(exportRun(player))}>Export</button>
      ${room && html`<button title="Save everybody's inputs" @click=${() => onReport(saveRecording(room.recording(player.run.world)))}>Export room</button>`}
      <button @click=${() => importRun(player, host).then(onReport)}>Import</button>
      ${linkTo && html`<button @click=${() => copyLink(player, linkTo).then(onReport)}>Copy link</button>`}
    </div>
  </footer>`
}

/** Saves the run in view as a file. */
const exportRun = <W>({ run }: Player<W>): Report => saveRecording(recordToShare(run))

/** Offers a recording as a file, named after its game and seed. */
export function saveRecording(recording: Recording): Report {
  const name = `${recording.game.replace(/[^\w-]+/g, '-')}-${recording.seed}.json`
  download(name, JSON.stringify(recording))
  return { sentence: `Saved as ${name}.` }
}

/** Asks for a recording, and shows it. One that makes the game throw is shown up to the step before. */
async function importRun<W>(player: Player<W>, { withOptions }: DebuggerHost<W>): Promise<Report> {
  const chosen = await chooseRecording()
  if (!chosen) return { sentence: '' }
  if (E.isLeft(chosen)) return { sentence: chosen.left, isProblem: true }
  const file = chosen.right
  const played = openRecording(file.text, { game: player.present.game, withOptions })
  if (E.isRight(played)) player.travel(show(played.right.run))
  const whole = E.flatMap(played, wholeRun)
  return E.isLeft(whole) ? { sentence: whole.left, isProblem: true } : { sentence: `Opened ${file.name}.` }
}

/** Copies a link that reopens the step in view. */
async function copyLink<W>({ run }: Player<W>, linkTo: (packed: string) => string): Promise<Report> {
  const link = linkTo(pack(recordToShare(run)))
  if (link.length > maxLinkLength) {
    return {
      sentence: `This run is too long for a link, which holds ${maxLinkLength} characters. Send the file instead.`,
      offersFile: true,
    }
  }
  return { sentence: (await copyText(link)) ? 'Copied a link to this moment.' : 'Copy this link to this moment:', link }
}
