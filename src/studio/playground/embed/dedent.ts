/** Code from inside a page's markup, without the indentation that its lines share or the blank lines round it. */
export function dedent(text: string): string {
  const lines = text
    .trimEnd()
    .replace(/^\s*\n/, '')
    .split(/\r?\n/)
  // Code that starts on the tag's own line says nothing about the indentation of the rest.
  const startsAtTag = !/^\s*\n/.test(text)
  const shared = lines
    .slice(startsAtTag ? 1 : 0)
    .filter((line) => line.trim() !== '')
    .reduce((least, line) => Math.min(least, line.length - line.trimStart().length), Infinity)
  return lines.map((line, index) => (startsAtTag && index === 0 ? line.trimStart() : line.slice(shared))).join('\n')
}
