import * as E from 'fp-ts/lib/Either.js'
import { textOfBytes } from '../../core/decode/text.js'

/** Offers a file to save. */
export function download(name: string, contents: string | Uint8Array): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([typeof contents === 'string' ? contents : new Uint8Array(contents)]))
  link.download = name
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}

function choose(options: Pick<HTMLInputElement, 'accept' | 'multiple'>): Promise<readonly File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...options })
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])])
    input.click()
  })
}

/** Asks the player to choose a file. */
export const chooseFile = async (accept: string): Promise<File | undefined> =>
  (await choose({ accept, multiple: false }))[0]

/** Asks for any number of files. Their kinds are left open, as phones grey out those with endings they do not know. */
export const chooseFiles = (): Promise<readonly File[]> => choose({ accept: '', multiple: true })

/** A file's bytes. Reading fails if it has been moved or changed since it was chosen. */
export const bytesIn = (file: File): Promise<E.Either<string, Uint8Array>> =>
  file.arrayBuffer().then(
    (buffer) => E.right(new Uint8Array(buffer)),
    () => E.left(`${file.name} could not be read; check that it is still there, and choose it again.`),
  )

/** A file's text, however it was saved. */
export const textIn = (file: File): Promise<E.Either<string, string>> => bytesIn(file).then(E.map(textOfBytes))
