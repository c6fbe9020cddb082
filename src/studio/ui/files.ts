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
