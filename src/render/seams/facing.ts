// Finds the edges that face each other and overlap, in three stages, each slower than the last and with less to do.

import { hair, haveSameEnds, type Edges } from './edges.js'

type OnPair = (earlier: number, later: number) => void

/** Slots for `count` things, as a number of bits. */
const bitsFor = (count: number): number => 32 - Math.clz32(count)

/** Keeps the edges on a line that some edge faces. A few are kept by chance, and another `mixer` drops most of those. */
function sift({ line }: Edges, chosen: Int32Array, mixer: number): Int32Array {
  const shift = 32 - bitsFor(4 * chosen.length + 1)
  const marks = new Uint8Array(2 ** (32 - shift))
  let kept = 0
  for (let at = 0; at < chosen.length; at++) marks[Math.imul(line[chosen[at]!]!, mixer) >>> shift] = 1
  for (let at = 0; at < chosen.length; at++) {
    if (marks[Math.imul(-line[chosen[at]!]!, mixer) >>> shift] === 1) chosen[kept++] = chosen[at]!
  }
  return chosen.subarray(0, kept)
}

const sifted = (edges: Edges, chosen: Int32Array): Int32Array =>
  sift(edges, sift(edges, chosen, 0x9e3779b1), 0x85ebca6b)

/** Pairs each edge with the last before it that has the same ends, as in any grid, and gives those left over. */
function pairMatches(edges: Edges, chosen: Int32Array, onPair: OnPair): Int32Array {
  const { line, middle, owner } = edges
  const bits = bitsFor(2 * chosen.length + 1)
  /** An open hash table of edges, each plus 1, by their line and middle. */
  const latest = new Int32Array(2 ** bits)
  const isPaired = new Uint8Array(edges.starts.at(-1)!)
  function slotOf(edge: number, side: 1 | -1): number {
    const wanted = (side * line[edge]!) | 0
    const place = Math.floor(side * middle[edge]! * 64 + 0.3183) | 0
    let slot = Math.imul(Math.imul(wanted, 0x2c1b3c6d) ^ place, 0x9e3779b1) >>> (32 - bits)
    for (let other; (other = latest[slot]! - 1) >= 0; slot = (slot + 1) & (latest.length - 1)) {
      if (line[other] === wanted && Math.abs(middle[other]! - side * middle[edge]!) < 1 / 64) break
    }
    return slot
  }
  for (let at = 0; at < chosen.length; at++) {
    const edge = chosen[at]!
    const other = latest[slotOf(edge, -1)]! - 1
    latest[slotOf(edge, 1)] = edge + 1
    if (other < 0 || owner[other] === owner[edge] || !haveSameEnds(edges, other, edge)) continue
    isPaired[other] = isPaired[edge] = 1
    onPair(other, edge)
  }
  return chosen.filter((edge) => isPaired[edge] === 0)
}

/** Sweeps along each line for edges that overlap only in part, as bricks do. */
function pairOverlaps({ line, middle, length, owner, distance }: Edges, chosen: Int32Array, onPair: OnPair): void {
  const startOf = (edge: number): number => Math.sign(line[edge]!) * middle[edge]! - length[edge]! / 2
  const endOf = (edge: number): number => startOf(edge) + length[edge]!
  const inOrder = [...chosen].sort((p, q) => Math.abs(line[p]!) - Math.abs(line[q]!) || startOf(p) - startOf(q))
  /** On each line, the edge so far that reaches farthest. */
  const farthest = new Map<number, number>()
  for (const edge of inOrder) {
    const [rival, other] = [farthest.get(line[edge]!), farthest.get(-line[edge]!)]
    if (rival === undefined || endOf(edge) > endOf(rival) - hair) farthest.set(line[edge]!, edge)
    if (other === undefined || endOf(other) < startOf(edge) + hair) continue
    if (owner[other] === owner[edge] || Math.abs(distance[other]! + distance[edge]!) > 0.01) continue
    onPair(Math.min(other, edge), Math.max(other, edge))
  }
}

/** Calls `onPair` for the wanted edges that face each other and overlap. In a stack of shapes it may skip lower ones. */
export function forFacingEdges(edges: Edges, isWanted: (edge: number) => boolean, onPair: OnPair): void {
  const wanted = new Int32Array(edges.starts.at(-1)!)
  let count = 0
  for (let edge = 0; edge < wanted.length; edge++) if (isWanted(edge)) wanted[count++] = edge
  const unmatched = pairMatches(edges, sifted(edges, wanted.subarray(0, count)), onPair)
  pairOverlaps(edges, sifted(edges, unmatched), onPair)
}
