// Additive pattern databases (Korf and Felner, 2002). The tiles are split into groups, and a table for each group holds
// the fewest moves of its own tiles that bring them home. No move counts twice, so the sum never overestimates.

/** A group of tiles and, for each key, the moves that it needs. A key holds each tile's place in four bits. */
export type Pattern = { readonly tiles: readonly number[]; readonly moves: Uint8Array }

export const bitsPerPlace = 4

/** The places that share a side with this one. Places count from 0 in reading order. */
export const placesBeside = (place: number, size: number): readonly number[] => [
  ...(place >= size ? [place - size] : []),
  ...(place % size > 0 ? [place - 1] : []),
  ...(place % size < size - 1 ? [place + 1] : []),
  ...(place < size * (size - 1) ? [place + size] : []),
]

/**
 * Fills a group's table by a breadth-first search back from the goal. Other tiles move for nothing, so the gap is
 * anywhere in a region that the group walls in. Regions and other sets of places are bit masks.
 */
export function buildPattern(tiles: readonly number[], size: number): Pattern {
  const bits = bitsPerPlace * tiles.length
  const beside = besideTable(size)
  const regions = regionTable(tiles.length, size, beside)
  const moves = new Uint8Array(1 << bits)
  const gapsSeen = new Uint16Array(1 << bits)
  const goal = tiles.reduce((key, tile, index) => key | ((tile - 1) << (bitsPerPlace * index)), 0)
  const lastPlace = size * size - 1
  gapsSeen[goal] = regions[16 * placesOf(goal, bits) + lastPlace]!

  // A state is a key, followed by four bits for one place in the gap's region.
  let frontier: Int32Array = Int32Array.of((goal << bitsPerPlace) | lastPlace)
  for (let depth = 1; frontier.length > 0; depth++) {
    frontier = expand(frontier, depth, { bits, beside, regions, gapsSeen, moves })
  }
  return { tiles, moves }
}

type Work = {
  readonly bits: number
  readonly beside: Uint16Array
  readonly regions: Uint16Array
  /** For each key, the places where the gap has been seen. */
  readonly gapsSeen: Uint16Array
  readonly moves: Uint8Array
}

/** The new states that are one move from the frontier. */
function expand(frontier: Int32Array, depth: number, { bits, beside, regions, gapsSeen, moves }: Work): Int32Array {
  // Each tile has at most four moves. Pages of this array that are never written take no memory.
  const found = new Int32Array(frontier.length * bits)
  let count = 0
  for (let index = 0; index < frontier.length; index++) {
    const key = frontier[index]! >> bitsPerPlace
    const taken = placesOf(key, bits)
    const region = regions[16 * taken + (frontier[index]! & 15)]!
    for (let shift = 0; shift < bits; shift += bitsPerPlace) {
      const from = (key >> shift) & 15
      for (let targets = beside[1 << from]! & region; targets !== 0; targets &= targets - 1) {
        const to = 31 - Math.clz32(targets & -targets)
        const next = key + ((to - from) << shift)
        const seen = gapsSeen[next]!
        if ((seen >> from) & 1) continue
        if (seen === 0) moves[next] = depth
        gapsSeen[next] = seen | regions[16 * (taken ^ (1 << from) ^ (1 << to)) + from]!
        found[count++] = (next << bitsPerPlace) | from
      }
    }
  }
  return roughlySorted(found.subarray(0, count), bits + bitsPerPlace)
}

/** States in order of their top twelve bits, so that those expanded together read neighbouring memory. */
function roughlySorted(states: Int32Array, bits: number): Int32Array {
  const shift = bits - 12
  const starts = new Int32Array(4097)
  for (let index = 0; index < states.length; index++) starts[(states[index]! >> shift) + 1]!++
  for (let bucket = 1; bucket < starts.length; bucket++) starts[bucket]! += starts[bucket - 1]!
  const sorted = new Int32Array(states.length)
  for (let index = 0; index < states.length; index++) sorted[starts[states[index]! >> shift]!++] = states[index]!
  return sorted
}

function placesOf(key: number, bits: number): number {
  let places = 0
  for (let shift = 0; shift < bits; shift += bitsPerPlace) places |= 1 << ((key >> shift) & 15)
  return places
}

/** At `16 * taken + place`: every place that the gap can reach from there without moving a tile of the group. */
function regionTable(groupSize: number, size: number, beside: Uint16Array): Uint16Array {
  const regions = new Uint16Array(16 * beside.length)
  const counts = new Uint8Array(beside.length)
  for (let taken = 1; taken < beside.length; taken++) {
    counts[taken] = counts[taken >> 1]! + (taken & 1)
    if (counts[taken] !== groupSize) continue
    for (let place = 0; place < size * size; place++) {
      let region = 0
      for (let grown = 1 << place; grown !== region; grown |= beside[region]! & ~taken) region = grown
      regions[16 * taken + place] = region
    }
  }
  return regions
}

/** For every set of places, the places beside any of them. */
function besideTable(size: number): Uint16Array {
  const table = new Uint16Array(1 << (size * size))
  for (let place = 0; place < size * size; place++) {
    const around = placesBeside(place, size).reduce((set, other) => set | (1 << other), 0)
    for (let rest = 0; rest < 1 << place; rest++) table[(1 << place) | rest] = table[rest]! | around
  }
  return table
}
