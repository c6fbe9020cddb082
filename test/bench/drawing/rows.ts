// What is raced, and Sheen's targets: its time over that of hand-written code.

import type { Scene } from './scenes.js'

export type Row = {
  readonly title: string
  readonly scene: Scene
  /** For the whole frame on a software canvas. */
  readonly software?: number
  /** For the renderer's share of the main thread on an accelerated canvas; 1 if left out. */
  readonly accelerated?: number
}

const [whole, fractions] = [[3, 2], [2.3, 1.7]] as const // prettier-ignore

// prettier-ignore
export const scenes: readonly Row[] = [
  { title: 'Tile map at 3×, parallax, 30 sprites', scene: { kind: 'tileMap' }, software: 1 },
  { title: '2,000 turning sprites', scene: { kind: 'turningSprites', count: 2000 }, software: 1, accelerated: 0.5 },
  { title: '4,000 fading, growing discs', scene: { kind: 'fadingDiscs', count: 4000 }, software: 1 },
  { title: '300 turning outlines', scene: { kind: 'turningOutlines', count: 300 }, software: 1 },
  { title: '10,000 moving rectangles', scene: { kind: 'swarm', of: 'rectangles', count: 10_000 }, software: 1 },
  { title: '5,000 moving discs', scene: { kind: 'swarm', of: 'discs', count: 5000 }, software: 0.6 },
  { title: '5,000 moving sprites', scene: { kind: 'swarm', of: 'sprites', count: 5000 }, software: 0.8, accelerated: 0.5 },
  { title: '100×100 labelled grid, rebuilt', scene: { kind: 'table', shared: false }, software: 0.1 },
  { title: '100×100 labelled grid, rows shared', scene: { kind: 'table', shared: true }, software: 0.02 },
  { title: 'Panning a 1000×1000 board by whole pixels', scene: { kind: 'board', pitch: 20, bevelled: false, step: whole }, software: 0.5 },
  { title: 'The same by fractions of a pixel', scene: { kind: 'board', pitch: 20, bevelled: false, step: fractions }, software: 0.5 },
  { title: 'Panning 3,500 bevelled cells, rebuilt', scene: { kind: 'board', pitch: 12, bevelled: true, step: fractions } },
]

export const growth = [1000, 10_000, 100_000].map((count): Row => ({
  title: `${count.toLocaleString('en')} rectangles`,
  scene: { kind: 'swarm', of: 'rectangles', count },
}))

export const fields = [1, 4].map((block): Row => ({
  title: `Field of ${block}×${block} blocks`,
  scene: { kind: 'field', block },
  software: 1.5,
}))
