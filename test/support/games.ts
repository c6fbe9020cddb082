import { black, circleSolid, inWindow, translate, type Game, type GameEvent } from 'sheen'

export type Tally = { readonly seed: number; readonly ticks: number; readonly digest: number }

/** A game whose world depends on every input and on their order. */
export const tally = (changes: Partial<Game<Tally>> = {}): Game<Tally> => ({
  name: 'tally',
  display: inWindow('Tally', [200, 200]),
  background: black,
  fps: 60,
  init: (seed) => ({ seed, ticks: 0, digest: 0 }),
  render: ({ digest }) => translate(digest % 50, 0, circleSolid(10)),
  handle: (event, world) => ({ ...world, digest: mix(world.digest + world.ticks, event) }),
  update: (_seconds, world) => ({ ...world, ticks: world.ticks + 1 }),
  ...changes,
})

const mix = (digest: number, event: GameEvent): number =>
  [...JSON.stringify(event, Object.keys(event).sort())].reduce(
    (sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 1_000_003,
    digest,
  )
