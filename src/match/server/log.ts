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

/** Writes a line for each event on standard output. */
export const logToStdout: Log = (event, details) => {
  process.stdout.write(`${logLine(new Date().toISOString(), event, details)}\n`)
}
