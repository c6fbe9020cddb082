/** Offers a file to save. */
export function download(name: string, contents: string | Uint8Array): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([typeof contents === 'string' ? contents : new Uint8Array(contents)]))
  link.download = name
  link.click()
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}

/** Asks the player to choose a file. */
export function chooseFile(accept: string): Promise<File | undefined> {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept })
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files?.[0])
    input.click()
  })
}
