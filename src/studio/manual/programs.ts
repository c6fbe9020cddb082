// Which listings in the manual are whole programs. The page and the build both go by this.

import type { Token } from 'marked'

/** The name by which an address points at a heading, as GitHub makes it. */
export const anchorOf = (heading: string): string =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-')

/** A listing that can be remixed. It is known by its page and its heading. */
type ManualProgram = { readonly id: string; readonly heading: string; readonly code: string }

const startsAGame = /^(play|launch|display|animate|simulate|interact)(Field|Array|Fixed|Together)?(IO)?[<(]/m

/** The listings of a page that start a game, by their tokens. */
export function programsIn(chapter: string, tokens: readonly Token[]): ReadonlyMap<Token, ManualProgram> {
  const programs = new Map<Token, ManualProgram>()
  const counts = new Map<string, number>()
  let heading = ''
  for (const token of tokens) {
    if (token.type === 'heading') heading = token.text
    if (token.type !== 'code' || token.lang !== 'ts' || !startsAGame.test(token.text)) continue
    const count = (counts.get(heading) ?? 0) + 1
    counts.set(heading, count)
    const id = `manual/${chapter}/${anchorOf(heading)}${count > 1 ? `/${count}` : ''}`
    programs.set(token, { id, heading, code: `${token.text}\n` })
  }
  return programs
}
