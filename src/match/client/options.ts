import * as t from 'io-ts'
import { decode, orThrow } from '../../core/decode/decode.js'
import type { MatchOptions } from './world.js'

/** `version` is that of the rules, so the client's own is `edition`. Its first edition wrote none. */
type ClientOptions = Required<MatchOptions> & { readonly edition?: typeof latestEdition }

const latestEdition = 2

const optionsCodec = t.partial({
  version: t.number,
  edition: t.number,
  server: t.string,
  link: t.string,
  invitation: t.union([t.string, t.null]),
})

/** Checks a client's options, and fills in those left out. It throws a sentence if they are wrong. */
export function completeOptions(ourVersion: number, given: unknown): ClientOptions {
  const options = orThrow(decode(optionsCodec, 'The options', given))
  const { version = ourVersion, edition, server = 'match/', link = '?match=', invitation = null } = options
  if (version !== ourVersion) {
    throw new Error(
      `These options are for version ${version} of the game, but this is version ${ourVersion}; use a Sheen that has it.`,
    )
  }
  if (edition !== undefined && edition !== latestEdition)
    throw new Error(`These options are for edition ${edition} of the match client; update Sheen to play them.`)
  if (invitation !== null && !/^[\w-]{1,64}$/.test(invitation)) {
    throw new Error('The invitation is damaged; ask for the link again and copy all of it.')
  }
  const complete = { version, server: server.endsWith('/') ? server : `${server}/`, link, invitation }
  // A recording has every option, so one with no edition is from the first.
  const isFirstEdition = edition === undefined && Object.keys(complete).every((name) => name in options)
  return isFirstEdition ? complete : { ...complete, edition: latestEdition }
}

/** The options that the first edition recorded in place of these. */
export const firstEditionOf = ({ version, server, link, invitation }: ClientOptions): ClientOptions => ({
  version,
  server,
  link,
  invitation,
})
