import * as E from 'fp-ts/lib/Either.js'
import { maxRecordingSize } from '../../timeline/recording.js'
import { chooseFile, textIn } from '../ui/files.js'

type ChosenFile = { readonly name: string; readonly text: string }

/** Asks for a recording's file. It gives nothing if none is chosen, and a sentence if the file cannot be read. */
export async function chooseRecording(): Promise<E.Either<string, ChosenFile> | undefined> {
  const file = await chooseFile('.json,application/json')
  if (!file) return undefined
  if (file.size > maxRecordingSize)
    return E.left(`This file is over the limit of ${maxRecordingSize / 1e6} MB; choose a recording.`)
  return textIn(file).then(E.map((text) => ({ name: file.name, text })))
}
