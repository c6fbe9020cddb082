/** The text in a file's bytes: UTF-8 or, as PowerShell saves it, UTF-16 after a byte order mark. */
export function textOfBytes(bytes: Uint8Array): string {
  const mark = bytes.subarray(0, 2).join()
  return new TextDecoder(mark === '255,254' ? 'utf-16le' : mark === '254,255' ? 'utf-16be' : 'utf-8').decode(bytes)
}

/** The same, with each line ending as `\n`. */
export const tidyText = (bytes: Uint8Array): string => textOfBytes(bytes).replace(/\r\n?/g, '\n')
