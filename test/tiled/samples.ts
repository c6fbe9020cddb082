// Small Tiled maps that between them use everything that can be seen, with their tilesets and images.

import { deflateSync, gzipSync } from 'node:zlib'
import { createCanvas } from '@napi-rs/canvas'
import { range } from 'sheen'

export const [across, down, diagonal] = [0x8000_0000, 0x4000_0000, 0x2000_0000]

/** No two pixels are alike, so any slip shows. Each `holes`-th diagonal is clear, or else magenta. */
export function art(width: number, height: number, seed: number, holes = 0, hole = [0, 0, 0, 0]): Uint8Array {
  const canvas = createCanvas(width, height)
  const pixels = canvas.getContext('2d').createImageData(width, height)
  for (const y of range(height))
    for (const x of range(width)) {
      const solid = [(x * 29 + seed * 70) % 256, (y * 31 + seed * 50) % 250, (x * 3 + y * 5 + seed * 90) % 256, 255]
      pixels.data.set((x + y) % holes === 0 ? hole : solid, 4 * (y * width + x))
    }
  canvas.getContext('2d').putImageData(pixels, 0, 0)
  return canvas.toBuffer('image/png')
}

export const tmx = (inside: string, attributes = '', [width, height] = [20, 18]): string =>
  `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" ${attributes.includes('orientation') ? '' : 'orientation="orthogonal"'} width="${width}" height="${height}" tilewidth="8" tileheight="8" ${attributes}>
${inside}
</map>
`

export const bytesOf = (gids: readonly number[]): Buffer => Buffer.from(new Uint32Array(gids).buffer)

const packers = { base64: (bytes: Buffer) => bytes, zlib: deflateSync, gzip: gzipSync }
export type Encoding = 'xml' | 'csv' | keyof typeof packers

export function dataOf(gids: readonly number[], encoding: Encoding = 'csv'): string {
  if (encoding === 'xml')
    return `<data>${gids.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`
  if (encoding === 'csv') return `<data encoding="csv">\n${gids.join(',')}\n</data>`
  const compression = encoding === 'base64' ? '' : `compression="${encoding}"`
  return `<data encoding="base64" ${compression}>\n  ${packers[encoding](bytesOf(gids)).toString('base64')}\n</data>`
}

/** Cells that are filled from a list in no simple order. */
export const scattered = (choices: readonly number[], count = 20 * 18): number[] =>
  range(count).map((cell) => choices[((cell * 7919 + ((cell * cell) % 13)) % 101) % choices.length]!)

const layer = (name: string, choices: readonly number[], attributes = '', encoding: Encoding = 'csv'): string =>
  `<layer name="${name}" width="20" height="18" ${attributes}>${dataOf(scattered(choices), encoding)}</layer>`

const flipsOf = (gid: number): number[] => range(8).map((flags) => gid + flags * diagonal)
const gaps = (count: number): number[] => range(count).map(() => 0)
const uses = (...names: string[]): string =>
  names.map((name, index) => `<tileset firstgid="${1 + 100 * index}" source="sets/${name}.tsx"/>`).join('')

const tileset = (name: string, size: string, inside: string): string =>
  `<?xml version="1.0" encoding="UTF-8"?>\n<tileset name="${name}" ${size}>${inside}</tileset>\n`

const square = 'tilewidth="8" tileheight="8"'
const ground = '<image source="../art/ground.png" width="42" height="32"/>'
const trees = '<image source="../art/trees.png" width="36" height="20"/>'
const alignments = ['topleft', 'top', 'topright', 'left', 'center', 'right', 'bottomleft', 'bottom', 'bottomright']
const frames = '<frame tileid="5" duration="100"/><frame tileid="6" duration="200"/><frame tileid="7" duration="100"/>'

export const parts = {
  'art/ground.png': art(42, 32, 1),
  'art/trees.png': art(36, 20, 2, 5),
  'art/big rock.png': art(14, 10, 3, 4),
  'art/post.png': art(4, 22, 4),
  'art/keyed.png': art(16, 16, 5, 3, [255, 0, 255, 255]),
  'sets/ground.tsx': tileset(
    'ground',
    `${square} margin="2" spacing="2"`,
    `${ground}<tile id="11"><animation>${frames}</animation></tile>`,
  ),
  'sets/trees.tsx': tileset('trees', 'tilewidth="12" tileheight="20"', trees),
  'sets/nudged.tsx': tileset('nudged', 'tilewidth="12" tileheight="20"', `<tileoffset x="-3" y="5"/>${trees}`),
  'sets/things.tsx': tileset(
    'things',
    'tilewidth="14" tileheight="22" columns="0"',
    '<tile id="0"><image source="../art/big rock.png"/></tile><tile id="7"><image source="../art/post.png"/></tile>',
  ),
  'sets/keyed.tsx': tileset('keyed', square, '<image source="../art/keyed.png" trans="ff00ff"/>'),
  'sets/rock.tx': `<template><tileset firstgid="1" source="things.tsx"/>
    <object name="rock" type="stone" gid="1" width="28" height="20"/></template>`,
}

const chunk = (x: number, y: number): string =>
  `<chunk x="${x}" y="${y}" width="16" height="16">${scattered([0, 1, 2, 3 + across, 101], 256).join()}</chunk>`

export const maps: { readonly [name: string]: string } = {
  flips: tmx(uses('ground') + layer('a', [...flipsOf(2), ...flipsOf(7), 0])),
  encodings: tmx(
    `<tileset firstgid="1" name="inside" ${square} margin="2" spacing="2">${ground.replace('../', '')}</tileset>` +
      (['xml', 'base64', 'zlib', 'gzip'] as const)
        .map((how, at) => layer(how, [at + 1, ...gaps(at)], '', how))
        .join(''),
  ),
  ...Object.fromEntries(
    ['right-down', 'right-up', 'left-down', 'left-up'].map((order) => [
      `tall-${order}`,
      tmx(uses('ground', 'trees') + layer('a', [1, 101, 102, 103, 0, 0]), `renderorder="${order}"`),
    ]),
  ),
  'tall-flips': tmx(uses('trees', 'nudged') + layer('a', [...flipsOf(1), ...flipsOf(102), ...gaps(60)])),
  collection: tmx(uses('things') + layer('a', [...flipsOf(1), ...flipsOf(8), ...gaps(40)])),
  animated: tmx(uses('ground', 'trees') + layer('a', [1, 12, 12 + across]) + layer('b', [12, 101, ...gaps(9)])),
  groups: tmx(`${uses('ground', 'trees')}${layer('floor', [1, 2])}
    <group name="outer" offsetx="5" offsety="-3" opacity="0.8">${layer('faded', [101, 0, 0])}
      <group name="inner" offsetx="-9" offsety="7">${layer('deep', [4, 0, 0, 0], 'opacity="0.5" offsetx="1"')}</group>
    </group>${layer('hidden', [5], 'visible="0"')}<group name="off" visible="0">${layer('within', [6])}</group>`),
  colours: tmx(`${uses('ground', 'keyed')}${layer('floor', [1, 2], 'tintcolor="#ff8040"')}
    <group tintcolor="#80ff80">${layer('both', [3, 0, 0], 'tintcolor="#c0c0ff"')}</group>${layer('keyed', [101, 104, 0])}`),
  images: tmx(`<imagelayer name="sky" repeatx="1" repeaty="1" offsetx="3"><image source="art/ground.png"/></imagelayer>
    <imagelayer name="wood" repeatx="1" offsetx="0" offsety="40" opacity="0.6"><image source="art/trees.png"/></imagelayer>
    <imagelayer name="sign" offsetx="30" offsety="9"><image source="art/keyed.png" trans="ff00ff"/></imagelayer>
    <imagelayer name="none"/>`),
  infinite: tmx(
    `${uses('ground', 'trees')}<layer name="a" width="20" height="18"><data encoding="csv">${chunk(-32, -16)}${chunk(-16, -16)}${chunk(0, 0)}</data></layer>
     <layer name="empty" width="20" height="18"><data encoding="csv"/></layer>
     <objectgroup><object id="1" gid="102" x="-100" y="40" width="12" height="20"/></objectgroup>`,
    'infinite="1"',
  ),
  objects: tmx(`${uses('nudged', 'things')}<objectgroup name="sorted">
    <object id="1" gid="101" x="14" y="34" width="28" height="20"/><object id="2" gid="${101 + across}" x="8" y="28"/>
    <object id="3" gid="${2 + down}" x="60" y="40" width="24" height="40"/>
    <object id="4" gid="108" x="100" y="20" width="8" height="22" rotation="90"/>
    <object id="5" template="sets/rock.tx" x="40" y="100" rotation="180"/>
    <object id="6" template="sets/rock.tx" x="50" y="100" width="14" height="10"/>
    <object id="7" gid="101" x="90" y="90" visible="0"/></objectgroup>
    <objectgroup name="listed" draworder="index" opacity="0.7" offsetx="4">
    <object id="8" gid="101" x="110" y="124"/><object id="9" gid="108" x="112" y="120"/></objectgroup>`),
  alignments: tmx(
    alignments
      .map(
        (to, at) =>
          `<tileset firstgid="${1 + 10 * at}" name="${to}" tilewidth="12" tileheight="20" objectalignment="${to}">${trees.replace('../', '')}</tileset>`,
      )
      .join('') +
      `<objectgroup>${alignments.map((_, at) => `<object id="${at + 1}" gid="${1 + 10 * at}" x="${30 + 50 * (at % 3)}" y="${25 + 46 * Math.floor(at / 3)}" width="12" height="20" rotation="${90 * at}"/>`).join('')}</objectgroup>`,
  ),
}

export const samples = {
  ...parts,
  ...Object.fromEntries(Object.entries(maps).map(([name, text]) => [`${name}.tmx`, text])),
}
