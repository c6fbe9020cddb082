// The server under load, in a process of its own. It tells its parent its port, and what it has used whenever asked.

import { once } from 'node:events'
import { createRequire } from 'node:module'
import type { AddressInfo, Server } from 'node:net'
import { diceRules } from 'sheen/dice'
import { serve } from 'sheen/server'

export type Usage = { rss: number; peakRss: number; cpuSeconds: number }

const serveSheen = async (): Promise<number> => (await serve({ games: [diceRules], port: 0 })).port

type Random = { D6(): number; Die(sides: number): number }
type Dice = { points: number[]; first: number; thrown: number | null; lastRound: object | null }

/** The same game, written as boardgame.io's manual advises, on its default in-memory store. */
async function serveBoardgameIo(): Promise<number> {
  const { Server, Origins } = createRequire(import.meta.url)('boardgame.io/server')
  const toThrow = ({ G }: { G: Dice }): number => (G.thrown === null ? G.first : 1 - G.first)
  function throwDie({ G, random }: { G: Dice; random: Random }): void {
    const face = random.D6()
    if (G.thrown === null) {
      G.thrown = face
      return
    }
    if (face !== G.thrown) G.points[face > G.thrown ? 1 - G.first : G.first]!++
    G.lastRound = { first: G.first, dice: G.first === 0 ? [G.thrown, face] : [face, G.thrown] }
    G.thrown = null
    G.first = random.Die(2) - 1
  }
  const dice = {
    name: 'dice',
    disableUndo: true,
    setup: ({ random }: { random: Random }): Dice => ({
      points: [0, 0],
      first: random.Die(2) - 1,
      thrown: null,
      lastRound: null,
    }),
    moves: { throw: { move: throwDie, client: false } },
    turn: { maxMoves: 1, order: { first: toThrow, next: toThrow } },
    endIf: ({ G }: { G: Dice }) => (G.points.includes(5) ? { winner: G.points.indexOf(5) } : undefined),
  }
  const { app, db } = Server({ games: [dice], origins: [Origins.LOCALHOST] })
  await db.connect()
  const http: Server = app.listen(0, '127.0.0.1', 4096)
  await once(http, 'listening')
  return (http.address() as AddressInfo).port
}

process.on('disconnect', () => process.exit())
process.on('message', () => {
  const { user, system } = process.cpuUsage()
  const peakRss = process.resourceUsage().maxRSS * 1024
  process.send!({ rss: process.memoryUsage.rss(), peakRss, cpuSeconds: (user + system) / 1e6 } satisfies Usage)
})
process.send!(await (process.argv[2] === 'Sheen' ? serveSheen() : serveBoardgameIo()))
