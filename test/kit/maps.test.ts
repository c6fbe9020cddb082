import fc from 'fast-check'
import { black, pictures, range, translate, type Picture, type Point } from 'sheen'
import { drawMap, drawObject, mapObjects, mapSolids, mapTiles, slide, type TileMap } from 'sheen/kit'
import { describe, expect, it } from 'vitest'
import { toPixels } from '../../src/node/images/png.js'
import { folderWith } from '../cli/harness.js'
import { flag, mapOf, tilesetWith } from '../tiled/in-memory.js'
import { importMap } from '../tiled/likeness.js'
import { across, dataOf, samples, scattered, tmx } from '../tiled/samples.js'

const layer = (name: string, width: number, gids: readonly number[], attributes = '', inside = '') =>
  `<layer name="${name}" width="${width}" height="${gids.length / width}" ${attributes}>${inside}${dataOf(gids)}</layer>`

/** Every different node of a picture. */
function nodesOf(picture: Picture): Set<Picture> {
  const nodes = new Set([picture])
  for (const node of nodes)
    for (const inner of 'pictures' in node ? node.pictures : 'picture' in node ? [node.picture] : []) nodes.add(inner)
  return nodes
}

const idsDrawn = (picture: Picture) =>
  [...nodesOf(picture)].flatMap((node) => (node.kind === 'image' ? [node.section!.pos[0] / 8] : [])).sort()

describe('drawMap', () => {
  const level = mapOf(
    tmx(
      `${tilesetWith('<tile id="1" type="gem"/>')}${layer('Back', 2, [1, 2], 'parallaxx="0.25"')}
       <group name="Front"><objectgroup name="Things"><object name="Bob" type="enemy" gid="3"/></objectgroup></group>
       ${layer('Secret', 2, [4, 0], 'visible="0"')}`,
      '',
      [2, 1],
    ),
  )

  it('draws the layers that are chosen, without what the game draws itself', () => {
    expect(idsDrawn(drawMap(level))).toEqual([0, 1, 2])
    expect(idsDrawn(drawMap(level, { layers: ['Front', 'Secret'] }))).toEqual([2, 3])
    for (const name of ['Front', 'Things', 'Bob', 'enemy'])
      expect(idsDrawn(drawMap(level, { without: [name, 'gem'] }))).toEqual([0])
    expect(() => drawMap(level, { layers: ['back'] })).toThrow('no layer called "back"; choose from "Back", "Front"')
    expect(() => drawMap('/level.tmx' as never)).toThrow('drawMap needs a map')
  })

  it('lets a far layer lag behind the camera', () => {
    const [back] = (drawMap(level, { camera: [92, 50] }) as Extract<Picture, { kind: 'pictures' }>).pictures
    expect(back).toMatchObject({ kind: 'translate', x: 75, y: expect.closeTo(0) })
    const camera = { translate: [-92, -50], rotate: 0, scale: 3 } as const
    expect(drawMap(level, { camera })).toEqual(drawMap(level, { camera: [92, 50] }))
  })

  it('gives the same picture until an animation moves on, and then rebuilds only the moving tiles', () => {
    const frames = '<frame tileid="5" duration="100"/><frame tileid="6" duration="100"/>'
    const cells = scattered([1, 2, 3], 128 * 128).with(5000, 5)
    const tileset = tilesetWith(`<tile id="4"><animation>${frames}</animation></tile>`)
    const big = mapOf(tmx(tileset + layer('a', 128, cells), '', [128, 128]))
    const at = (time: number) => drawMap(big, { time, without: ['coin'] })
    const first = nodesOf(at(0))
    expect(at(0.05)).toBe(at(0))
    expect([...nodesOf(at(0.1))].filter((node) => !first.has(node)).length).toSatisfy(
      (count) => count > 0 && count < 15,
    )
    expect(at(0.2)).toBe(at(0))
  })

  it('wraps and aligns text', () => {
    const words = '<text wrap="1" halign="right" pixelsize="10">one two three</text>'
    const map = mapOf(tmx(`<objectgroup><object width="45" height="40">${words}</object></objectgroup>`))
    expect([...nodesOf(drawMap(map))].filter(({ kind }) => kind === 'text')).toMatchObject([
      { text: 'one two', style: { size: 7, align: 'right' } },
      { text: 'three' },
    ])
  })

  it.each(['alignments', 'tall-flips', 'infinite'])(
    'is the tiles and objects of %s, each at its place',
    async (name) => {
      const map = await importMap(folderWith(samples)(`${name}.tmx`))
      const things = [...(name === 'alignments' ? [] : mapTiles(map, 'a')), ...mapObjects(map)]
      const pixels = (picture: Picture) => Buffer.from(toPixels(picture, { size: [400, 300], background: black }).rgba)
      const byHand = pictures(things.map((thing) => translate(...thing.at, drawObject(map, thing))))
      expect(pixels(byHand).equals(pixels(drawMap(map)))).toBe(true)
    },
  )
})

it('finds just the tiles that overlap an area', () => {
  const map = mapOf(tmx(tilesetWith() + layer('a', 40, scattered([0, 1, 2], 40 * 20), 'offsetx="3"'), '', [40, 20]))
  const all = mapTiles(map, 'a')
  const [place, length] = [fc.integer({ min: -200, max: 200 }), fc.integer({ min: 1, max: 150 })]
  fc.assert(
    fc.property(fc.tuple(place, place), fc.tuple(length, length), (at, size) => {
      const overlaps = (other: Point) => range(2).every((axis) => Math.abs(other[axis] - at[axis]) < 4 + size[axis] / 2)
      expect(mapTiles(map, 'a', { at, size })).toEqual(all.filter((tile) => overlaps(tile.at)))
    }),
    { seed: 1 },
  )
})

describe('mapSolids', () => {
  const slope = '<objectgroup><object x="0" y="8"><polygon points="0,0 8,0 8,-8"/></object></objectgroup>'
  const tileset = tilesetWith(`<tile id="1">${flag('oneWay')}</tile><tile id="2">${flag('solid', false)}</tile>
    <tile id="3" type="ramp">${slope}</tile>`)
  const row = (inside = '') =>
    mapOf(tmx(tileset + layer('Ground', 6, [1, 2, 3, 4, 4 + across, 0], '', inside), '', [6, 1]))
  const thrown = (map: TileMap, layers: string[], x: number, y = 50) =>
    slide(1, mapSolids(map, ...layers), { at: [x, y], size: [2, 2], velocity: [0, -2 * y] }, { gravity: 1e-9 })
  const heights = (map: TileMap, layers: string[], places: number[], y = 50) =>
    places.map((x) => Math.round(thrown(map, layers, x, y).body.at[1]))

  it('makes walls, platforms and slopes of a named layer', () => {
    expect(heights(row(), ['Ground'], [-20, -12, -4, 2, 10, 20])).toEqual([5, 5, -50, 0, 4, -50])
    expect(heights(row(), ['Ground'], [-20, -12], -50)).toEqual([-5, 50])
    expect(thrown(row(), ['Ground'], 2).hits[0]!.solid.type).toBe('ramp')
  })

  it('goes by properties when no layer is named', () => {
    expect(heights(row(), [], [-20, -12, -4])).toEqual([-50, 5, -50])
    expect(heights(row(flag('solid')), [], [-20, -12, -4])).toEqual([5, 5, -50])
  })

  it('follows the outlines of objects, dents and all', () => {
    const map = mapOf(
      tmx(`<objectgroup name="Walls"><object x="10" y="62" width="20" height="10" rotation="90"/>
        <object x="20" y="62" width="20" height="20"><ellipse/></object>
        <object x="50" y="62"><polygon points="0,0 10,0 10,20 30,20 30,0 40,0 40,30 0,30"/></object>
        <object x="100" y="72"><polyline points="0,0 20,0"/></object><object x="140" y="72"><point/></object></objectgroup>`),
    )
    expect(heights(map, ['Walls'], [-75, -50, -25, -10, 30, 60])).toEqual([11, 11, 11, -9, 1, -50])
  })
})
