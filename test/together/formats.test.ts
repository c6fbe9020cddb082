import { readFileSync } from 'node:fs'
import * as E from 'fp-ts/lib/Either.js'
import { hockeyRules } from 'sheen/hockey'
import { expect, it } from 'vitest'
import { ticketCodec } from '../../src/together/client/online.js'
import { newSession, receive } from '../../src/together/rollback/session.js'
import { recordingOf } from '../../src/together/rollback/timeline.js'
import { sharedGame } from '../../src/together/rules.js'
import { beatCodec, decodeClientMessage, newsCodec } from '../../src/together/wire/messages.js'
import { folderWith, sheen } from '../cli/harness.js'
import { networkedPong } from './pong.js'

const sample = (name: string) =>
  JSON.parse(readFileSync(new URL(`../fixtures/formats/${name}`, import.meta.url), 'utf8'))

it('follows captured traffic of protocol 1 to the same recording and the same checks', () => {
  const { ticket, toRelay, toPlayer, described } = sample('together-1.json')
  expect(ticketCodec.is(ticket)).toBe(true)
  expect(toRelay.map(decodeClientMessage)).toEqual(toRelay.map(E.right))
  expect(toPlayer.filter((message) => !beatCodec.is(message) && !newsCodec.is(message))).toEqual([])

  const games = [0, 1].map((player) => sharedGame(hockeyRules, player))
  const { play, outbox } = toPlayer.reduce((session, message) => receive(games, message, session), newSession)
  expect(games[0].describe(play.timeline.confirmed)).toBe(described)
  expect(recordingOf(games[0], play.timeline)).toEqual(sample('together-recording-1.json'))
  const checks = outbox.filter(({ kind }) => kind === 'check')
  expect(checks.length).toBeGreaterThan(5)
  expect(toRelay).toEqual(expect.arrayContaining(checks))
})

it("has sheen fuzz find what only a later player can do, and sheen replay show it in the game's own world", async () => {
  const at = folderWith({
    'main.ts': networkedPong('{ invariant: ({ paddles }) => paddles[1]!.y < 150 || "Too high." }'),
  })
  const found = await sheen('fuzz', at('main.ts'), '--out', at('bug.json'))
  expect(found).toMatchObject({ code: 1, out: expect.stringMatching(/Too high[^]*player 1: key (w|ArrowUp) down/) })
  const replayed = await sheen('replay', at('bug.json'), '--game', at('main.ts'))
  expect(replayed).toMatchObject({
    code: 1,
    out: expect.stringContaining('paddles'),
    err: expect.stringContaining('Too high.'),
  })
})
