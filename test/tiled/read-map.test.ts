import { deflateSync } from 'node:zlib'
import { mapObject, mapObjects, mapTiles } from 'sheen/kit'
import { loadBitmap } from 'sheen/node'
import { describe, expect, it } from 'vitest'
import { folderWith } from '../cli/harness.js'
import { mapOf, tilesetWith } from './in-memory.js'
import { drawnLike, unlikePixels } from './likeness.js'
import { bytesOf, dataOf, maps, samples, tmx } from './samples.js'

it.each(Object.keys(maps))("draws the sample %s as Tiled's rasteriser did", async (name) => {
  const theirs = loadBitmap(new URL(`../fixtures/tiled/${name}.png`, import.meta.url))
  const ours = await drawnLike(theirs, folderWith(samples)(`${name}.tmx`), name === 'animated' ? 0.15 : 0)
  expect(unlikePixels(ours, theirs)).toBe(0)
})

const small = (data: string, attributes = '') =>
  tmx(`${tilesetWith()}<layer name="a" width="2" height="2" ${attributes}>${data}</layer>`, '', [2, 2])
const clean = small(dataOf([1, 0, 2, 3]))

describe('the same map, saved in another way', () => {
  const json = (layer: object) =>
    JSON.stringify({
      ...{ type: 'map', width: 2, height: 2, tilewidth: 8, tileheight: 8 },
      tilesets: [{ firstgid: 1, source: '..\\sets\\set.tsj' }],
      layers: [{ type: 'tilelayer', name: 'a', width: 2, height: 2, ...layer }],
    })
  const tileset = JSON.stringify({ type: 'tileset', tilewidth: 8, tileheight: 8, image: '../maps/set.png' })
  // A Zstandard frame with one uncompressed block of 16 bytes.
  const zstd = Buffer.concat([Buffer.from('28b52ffd2010810000', 'hex'), bytesOf([1, 0, 2, 3])]).toString('base64')

  it.each([
    ['with a byte order mark, blank lines and CRLF', `\uFEFF\n${clean.replaceAll('\n', ' \r\n')}`],
    ['as JSON', json({ data: [1, 0, 2, 3] })],
    ['as JSON with Zstandard', json({ encoding: 'base64', compression: 'zstd', data: zstd })],
  ])('reads alike %s', (_, text) => expect(mapOf(text, { 'sets/set.tsj': tileset })).toEqual(mapOf(clean)))
})

it('gives an object what its tile and its template have, and keeps the types of properties', () => {
  const properties = (...list: string[]) => `<properties>${list.map((one) => `<property ${one}`).join('')}</properties>`
  const tile = `<tile id="1" type="coin">${properties('name="a" value="tile"/>', 'name="b" value="tile"/>')}</tile>`
  const own = properties(
    'name="c" type="int" value="3"/>',
    'name="glow" type="color" value="#80ff0000"/>',
    'name="note">two\nlines</property>',
    `name="stats" type="class">${properties('name="fast" type="bool" value="true"/>')}</property>`,
    'name="stops" type="list"><item type="float" value="0.5"/></property>',
  )
  const map = mapOf(
    tmx(`<objectgroup><object id="4" template="t/coin.tx" x="8" y="16">${own}</object></objectgroup>`),
    {
      'maps/t/coin.tx': `<template><tileset firstgid="5" source="../set.tsx"/>
      <object name="Gold" gid="6">${properties('name="b" value="template"/>', 'name="c" value="template"/>')}</object></template>`,
      'maps/set.tsx': tilesetWith(tile),
    },
  )
  expect(mapObjects(map)).toMatchObject([{ id: 4, name: 'Gold', type: 'coin', at: [-68, 60], size: [8, 8] }])
  expect(mapObject(map, 'coin').id).toBe(4)
  expect(() => mapObject(map, 'gold')).toThrow('no object called "gold"; choose from "Gold", "coin".')
  expect(mapObjects(map)[0]!.properties).toEqual({
    ...{ a: 'tile', b: 'template', c: 3, glow: '#ff000080' },
    ...{ note: 'two\nlines', stats: { fast: true }, stops: [0.5] },
  })
})

it('cuts a tile from a part of its own image, and keeps only the images that are used', () => {
  const set = `<tileset firstgid="1" tilewidth="8" tileheight="8">
    <tile id="0" x="4" y="2" width="6" height="5"><image source="used.png"/></tile>
    <tile id="1"><image source="gone.gif"/></tile></tileset>`
  const map = mapOf(tmx(`${set}<layer name="a" width="1" height="1">${dataOf([1])}</layer>`, '', [1, 1]))
  expect(map.images).toEqual(['maps/used.png'])
  expect(map.tiles[mapTiles(map, 'a')[0]!.tile]!.frames).toMatchObject([{ pos: [4, 2], size: [6, 5] }])
})

const swollen = deflateSync(Buffer.alloc(2e7)).toString('base64')

it.each([
  [tmx('', 'orientation="isometric"'), 'The map "level.tmx" is "isometric", which is not supported'],
  [tmx('<tileset firstgid="1" source="../a.tsx"/>'), 'The tileset "../a.tsx", which "level.tmx" needs, is missing'],
  [tmx('<objectgroup><object template="a.tx"/></objectgroup>'), 'The template "a.tx", which'],
  [clean.replace('set.png', 'set.gif'), 'The image "set.gif", which'],
  [clean.replace('source="set.png"', 'format="png"'), 'An image is embedded'],
  [clean.replace(tilesetWith(), ''), 'Tile 1 is in no tileset'],
  [clean.replace('tilewidth="8"', 'tilewidth="wide"'), 'tilewidth is "wide", but it should be a whole number'],
  [clean.slice(0, -20), 'is damaged'],
  [small(dataOf([1, 2, 3, 17])), 'The tileset "set" has no tile 16'],
  [small(dataOf([1, 2, 3])), 'The layer "a" has 3 cells, but is 2 by 2'],
  [small('<data encoding="csv">1,x,1,1</data>'), "other than a tile's number in cell 2"],
  [small(`<data encoding="base64" compression="zlib">${swollen}</data>`), 'is not 4 cells in zlib base64'],
  [small('<data encoding="base64" compression="lzma">AA</data>'), 'compression is "lzma"'],
  [small(dataOf([1, 1, 1, 1]), 'mode="multiply"'), 'blend mode "multiply"'],
  [clean.replace('"a" width="2" height="2"', '"a" width="9000" height="9000"'), 'over 50000000 cells'],
  [tmx('<group>'.repeat(1e5) + '</group>'.repeat(1e5)), 'nested over 100 deep'],
  [
    tmx('<imagelayer repeatx="1"><image source="a.png"/></imagelayer>', '', [30_000, 1]).replace('"8"', '"800"'),
    'repeats over',
  ],
  ['{"width":1,"height":1,"tilewidth":8,"tileheight":8,"layers":[],"backgroundcolor":102030}', 'should be a colour'],
  [tilesetWith(), 'is not a Tiled map'],
  ['', 'is empty'],
])('refuses bad map %# in one sentence', (text, words) => {
  expect(() => mapOf(text)).toThrow(words)
  expect(() => mapOf(text)).toThrow(/^[^\n]+\.$/)
})
