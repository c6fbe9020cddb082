/** Rows as spreadsheets expect them: a byte order mark, CRLF, and text in quotes. */
export const toCsv = (rows: readonly (readonly (string | number)[])[]): string =>
  `\uFEFF${rows.map((row) => `${row.map(cell).join(',')}\r\n`).join('')}`

/** What a spreadsheet would turn into a formula, a number, a date or a truth value, even in quotes. */
const looksLikeMoreThanText = /^\s*[=+\-@＝＋－＠]|^[\t\r\n]|^[\d\s.,:/%e-]+$|^(true|false)$/i

function cell(value: string | number): string {
  if (typeof value === 'number') return String(value)
  return `"${looksLikeMoreThanText.test(value) ? "'" : ''}${value.replaceAll('"', '""')}"`
}
