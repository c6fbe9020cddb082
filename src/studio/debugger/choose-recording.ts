import * as E from 'fp-ts/lib/Either.js'
import { maxRecordingSize } from '../../timeline/recording.js'
import { chooseFile } from '../ui/files.js'

/** Asks for a recording's file. It gives nothing if none is chosen, and a sentence if the file is too large. */
export async function chooseRecording(): Promise<E.Either<string, File> | undefined> {
  const file = await chooseFile('.json,application/json')
  if (!file) return undefined
  return file.size > maxRecordingSize
    ? E.left(`This file is over the limit of ${maxRecordingSize / 1e6} MB; choose a recording.`)
    : E.right(file)
}
