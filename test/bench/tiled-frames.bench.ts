// Scrolls over maps of several sizes in Chromium, calling `drawMap` in every frame, as a game would.

import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { makeRng, randomInt, range } from 'sheen'
import { launchChromium } from '../../scripts/chromium.js'
import { writeWhole } from '../../src/node/files.js'
import { mapModule } from '../../src/node/load/map-module.js'
import { openProgram } from '../support/program.js'
import { art, dataOf, tmx } from '../tiled/samples.js'

const [ground, trees] = [art(128, 128, 1), art(24, 32, 2, 5)]
const frames = range(4).map((id) => `<frame tileid="${id}" duration="100"/>`)
const tilesets = `<tileset firstgid="1" tilewidth="16" tileheight="16"><image source="ground.png"/>
  <tile id="63"><animation>${frames.join('')}</animation></tile></tileset>
  <tileset firstgid="65" tilewidth="24" tileheight="32"><image source="trees.png"/></tileset>`

/** Each kind of map is random ground, with one cell in twenty taken by this tile. */
const kinds = { still: 1, animated: 64, tall: 65 }

function mapText(side: number, special: number): string {
  let rng = makeRng(1)
  const gids = range(side * side).map(() => {
    const [roll, next] = randomInt(0, 59, rng)
    rng = next
    return roll < 3 ? special : roll
  })
  const layer = `<layer name="a" width="${side}" height="${side}">${dataOf(gids, 'zlib')}</layer>`
  return tmx(tilesets + layer, '', [side, side]).replace(
    'tilewidth="8" tileheight="8"',
    'tilewidth="16" tileheight="16"',
  )
}

const program = `
  import { black, createRenderer, translate } from 'sheen'
  import { drawMap } from 'sheen/kit'

  const canvas = Object.assign(document.body.appendChild(document.createElement('canvas')), { width: 800, height: 600 })
  const renderer = createRenderer(canvas)
  const probe = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })
  window.measure = async (address) => {
    const began = performance.now()
    const { default: level } = await import(address)
    const load = performance.now() - began
    const times = []
    for (let frame = 0; frame < 240; frame++) {
      await new Promise(requestAnimationFrame)
      const start = performance.now()
      renderer.draw(translate(240 - 2 * frame, frame - 120, drawMap(level, { time: frame / 60 })), black)
      probe.drawImage(canvas, 0, 0, 1, 1, 0, 0, 1, 1)
      probe.getImageData(0, 0, 1, 1)
      times.push(performance.now() - start)
    }
    const later = times.slice(40).sort((a, b) => a - b)
    return [load, Math.max(...times.slice(0, 40)), later[100], later[190]].map((ms) => ms.toFixed(1))
  }`

const folder = mkdtempSync(join(tmpdir(), 'sheen-frames-'))
writeWhole(join(folder, 'ground.png'), ground)
writeWhole(join(folder, 'trees.png'), trees)
const browser = await launchChromium()
try {
  console.log('Map | Reading, ms | Module gzipped, kB | Import, ms | Worst early frame, ms | Median, ms | 95th, ms')
  for (const [kind, special] of Object.entries(kinds))
    for (const side of [100, 1000]) {
      writeWhole(join(folder, 'map.tmx'), mapText(side, special))
      const began = performance.now()
      const source = mapModule(join(folder, 'map.tmx'), () => {})
      const reading = (performance.now() - began).toFixed(0)
      const files = {
        '/map.js': {
          contentType: 'text/javascript',
          body: source.replace(/import (\w+) from/g, 'const $1 =').replaceAll('?url&no-inline', ''),
        },
        '/ground.png': { contentType: 'image/png', body: Buffer.from(ground) },
        '/trees.png': { contentType: 'image/png', body: Buffer.from(trees) },
      }
      const page = await browser.newPage()
      await openProgram(page, program, { files })
      await page.waitForFunction('window.measure')
      const figures = await page.evaluate<string[]>('measure("/map.js")')
      console.log(
        [`${side}x${side} ${kind}`, reading, Math.round(gzipSync(source).length / 1000), ...figures].join(' | '),
      )
      await page.close()
    }
} finally {
  await browser.close()
  rmSync(folder, { recursive: true })
}
