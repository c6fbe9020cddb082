/** Takes note of one event. Details may hold anything that a client sent. */
export type Log = (event: string, details?: { readonly [name: string]: string | number | null }) => void

/** An event as one line. Text is quoted and escaped, so that no client can forge a line or steer a terminal. */
export function logLine(time: string, ...[event, details = {}]: Parameters<Log>): string {
  let line = `${time} ${event}`
  for (const name in details) line += ` ${name}=${shown(details[name]!)}`
  return line
}

function shown(value: string | number | null): string {
  if (typeof value !== 'string' || /^[\w.:/-]{1,300}$/.test(value)) return String(value)
  return JSON.stringify(value.slice(0, 300)).replace(
    /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
}

/** A log that writes lines to a stream. Lines are gathered for a moment, as a write for each would slow a busy server. */
export function logTo(stream: { write(text: string): unknown }): Log {
  let gathered = ''
  let stampedAt = 0
  let stamp = ''
  const flush = (): void => {
    stream.write(gathered)
    gathered = ''
  }
  return (event, details) => {
    const now = Date.now()
    if (now !== stampedAt) [stampedAt, stamp] = [now, new Date(now).toISOString()]
    if (gathered === '') setTimeout(flush, 10)
    gathered += `${logLine(stamp, event, details)}\n`
  }
}
