// One game's files, imported under the commands and under Vite.

import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { black } from 'sheen'
import { drawMap } from 'sheen/kit'
import { loadBitmap, toPng } from 'sheen/node'
import { sheen as plugin } from 'sheen/vite'
import { build, createServer, type InlineConfig } from 'vite'
import { expect, it, onTestFinished } from 'vitest'
import { ownEntries } from '../../scripts/aliases.js'
import { pathsIn } from '../../src/node/files.js'
import { folderWith, sheen } from '../cli/harness.js'
import { useChromium } from '../support/chromium.js'
import { root } from '../support/program.js'
import { serveStatic } from '../support/site.js'
import { unlikePixels } from './likeness.js'
import { maps, parts } from './samples.js'

const newPage = useChromium()
const expected = loadBitmap(new URL('../fixtures/tiled/tall-right-down.png', import.meta.url))

const game = {
  ...parts,
  'level.tmx': maps['tall-right-down']!,
  'data.json': '\uFEFF{ "lives": 3 }',
  'beep.wav': 'RIFF',
  'index.html': '<script type="module" src="./main.ts"></script>',
  'main.ts': `import { display, inWindow, makeColor } from 'sheen'
    import { drawMap } from 'sheen/kit'
    import level from './level.tmx'
    import data from './data.json'
    import beep from './beep.wav'
    if (data.lives !== 3 || typeof beep !== 'string') throw new Error('A file was misread.')
    globalThis.level = level
    display(inWindow('Map', [160, 144]), makeColor(0, 0, 0, 0), drawMap(level))`,
}

const configFor = (folder: string): InlineConfig => ({
  root: folder,
  base: './',
  configFile: false,
  logLevel: 'silent',
  resolve: { alias: ownEntries },
  plugins: [plugin()],
})

it('renders a map from the command line, and names a missing tileset', async () => {
  const at = folderWith(game)
  expect(await sheen('render', at('main.ts'), '--out', at('out.png'))).toMatchObject({ code: 0 })
  expect(unlikePixels(loadBitmap(at('out.png')), expected)).toBe(0)
  expect((await sheen('render', at('main.ts'), '--out', at('art/trees.png'))).code).not.toBe(0)
  rmSync(at('sets/trees.tsx'))
  expect((await sheen('fuzz', at('main.ts'))).err).toContain('The tileset "sets/trees.tsx", which "level.tmx" needs')
})

it('imports a map in Vitest, with images that can be drawn', async () => {
  const { default: level } = await import('../fixtures/tiled/one tile.tmj')
  const faults: string[] = []
  toPng(drawMap(level), { size: [8, 8], background: black, onFault: (fault) => void faults.push(fault) })
  expect([level.images.length, faults]).toEqual([1, []])
})

it('builds a site that draws the map, with no parser and no debugger', async () => {
  const at = folderWith(game)
  await build(configFor(at()))
  const files = pathsIn(at('dist'))
  expect(files.filter((file) => file.endsWith('.png'))).toHaveLength(2)
  expect(
    files.filter((file) => /CDATA|firstgid|attachDebugger/.test(readFileSync(at(`dist/${file}`), 'utf8'))),
  ).toEqual([])
  const site = await serveStatic(at('dist'))
  onTestFinished(site.close)
  const page = await newPage()
  await page.goto(site.url)
  const shown = async () =>
    loadBitmap(await page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL()))
  await expect.poll(async () => unlikePixels(await shown(), expected)).toBe(0)
})

it('reloads when a tileset is saved, broken or mended', async () => {
  const at = folderWith({
    ...game,
    'main.ts':
      "import level from './level.tmx'\nwindow.offset = level.tiles.find((tile) => tile.size[1] > 8).offset[0]",
  })
  const server = await createServer({
    ...configFor(at()),
    plugins: [{ ...plugin(), config: undefined, transformIndexHtml: undefined }],
    server: { port: 0, host: '127.0.0.1', fs: { allow: [root, at()] } },
  })
  onTestFinished(() => server.close())
  await server.listen()
  const page = await newPage()
  await page.goto(server.resolvedUrls!.local[0]!)
  const offset = () => page.evaluate('window.offset').catch(() => 'reloading')
  await expect.poll(offset).toBe(0)
  writeFileSync(at('sets/trees.tsx'), '<tileset')
  await expect.poll(() => page.locator('vite-error-overlay .message').innerText()).toContain('"trees.tsx" is damaged')
  writeFileSync(at('sets/trees.tsx'), parts['sets/nudged.tsx'])
  await expect.poll(offset).toBe(-3)
})
