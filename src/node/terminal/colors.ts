import type { Colors } from '../../render/terminal/ansi.js'

/** The colours that may be written to a stream. `NO_COLOR` forbids them, and `FORCE_COLOR` allows them in a pipe. */
export function colorsOf(stream: { readonly isTTY?: boolean }): Colors {
  const { env } = process
  if (env.NO_COLOR || env.FORCE_COLOR === '0') return 'none'
  if (!env.FORCE_COLOR && (!stream.isTTY || env.TERM === 'dumb')) return 'none'
  return /^(truecolor|24bit)$/i.test(env.COLORTERM ?? '') || env.WT_SESSION || env.FORCE_COLOR === '3' ? 'true' : '256'
}
