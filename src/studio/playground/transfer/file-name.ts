/** A project's name as one that any system takes for a file or a folder. */
export const fileNameFor = (name: string): string =>
  name
    .toLowerCase()
    .slice(0, 60)
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join('-')
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)$/, '$1-game') ?? 'my-game'
