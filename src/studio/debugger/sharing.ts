import * as E from 'fp-ts/lib/Either.js'
import { maxRecordingSize, record } from '../../timeline/recording.js'
import { wholeRun } from '../../timeline/replay.js'
import { chooseFile, download } from '../ui/files.js'
import { maxLinkLength, pack } from '../player/packing.js'
import { openRecording } from '../player/open-recording.js'
import type { Player } from '../player/player.js'
import type { DebuggerHost } from './host.js'

/** What came of sharing: a sentence, and whether it is bad news. */
export type Report = {
  readonly sentence: string
  readonly isProblem?: boolean
  readonly link?: string
  readonly offersFile?: boolean
}

/** Saves the run in view as a file. */
export function exportRun<W>({ run }: Player<W>): Report {
  const name = `${run.game.name.replace(/[^\w-]+/g, '-')}-${run.seed}.json`
  download(name, JSON.stringify(record(run)))
  return { sentence: `Saved as ${name}.` }
}

/** Asks for a recording, and shows it. One that makes the game throw is shown up to the step before. */
export async function importRun<W>(player: Player<W>, { withOptions }: DebuggerHost<W>): Promise<Report> {
  const file = await chooseFile('.json,application/json')
  if (!file) return { sentence: '' }
  if (file.size > maxRecordingSize)
    return {
      sentence: `This file is over the limit of ${maxRecordingSize / 1e6} MB; choose a recording.`,
      isProblem: true,
    }
  const played = openRecording(await file.text(), { game: player.present.game, withOptions })
  if (E.isRight(played)) player.show(played.right.run)
  const whole = E.flatMap(played, wholeRun)
  return E.isLeft(whole) ? { sentence: whole.left, isProblem: true } : { sentence: `Opened ${file.name}.` }
}

/** Copies a link that reopens the step in view. */
export async function copyLink<W>({ run }: Player<W>, linkTo: (packed: string) => string): Promise<Report> {
  const link = linkTo(pack(record(run)))
  if (link.length > maxLinkLength) {
    return {
      sentence: `This run is too long for a link, which holds ${maxLinkLength} characters. Send the file instead.`,
      offersFile: true,
    }
  }
  try {
    await navigator.clipboard.writeText(link)
    return { sentence: 'Copied a link to this moment.', link }
  } catch {
    return { sentence: 'Copy this link to this moment:', link }
  }
}
