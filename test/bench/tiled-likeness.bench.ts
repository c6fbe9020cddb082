// Compares `drawMap` with Tiled's `tmxrasterizer`, on the sample maps and on every map beneath the folders given.
// `--save` keeps Tiled's pictures of the samples for the tests, and `--out FOLDER` keeps both pictures of each map.

import { spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { loadBitmap } from 'sheen/node'
import { pathsIn, writeWhole } from '../../src/node/files.js'
import { canvasOf } from '../../src/node/images/image-file.js'
import { writeFiles } from '../../src/node/scaffold.js'
import { drawnLike, unlikePixels } from '../tiled/likeness.js'
import { maps, samples } from '../tiled/samples.js'

const { values, positionals } = parseArgs({
  options: { save: { type: 'boolean' }, out: { type: 'string' } },
  allowPositionals: true,
})
const run = (program: string, ...args: string[]) =>
  spawnSync(program, args, { env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' }, encoding: 'utf8' })

const version = run('tiled', '--version')
if (version.error) {
  console.log('This needs Tiled, with tiled and tmxrasterizer on the PATH.')
  process.exit()
}
console.log(version.stdout.trim())

/** The rasteriser opens no templates, and marks shapes that a game does not draw. So it gets a copy that needs neither. */
function forRasteriser(file: string): string {
  if (!readFileSync(file, 'utf8').includes('objectgroup')) return file
  const copy = `${file}.whole.tmx`
  run('tiled', '--export-map', 'tmx', '--detach-templates', file, copy)
  const shapeTag = /<object (?![^>]*\b(gid|visible)=)(?![^>]*>\s*<text)/g
  writeFileSync(copy, readFileSync(copy, 'utf8').replace(shapeTag, '<object visible="0" '))
  return copy
}

const root = mkdtempSync(join(tmpdir(), 'sheen-maps-'))
writeFiles(join(root, 'samples'), new Map(Object.entries(samples)))
for (const name of Object.keys(maps))
  run('tiled', '--export-map', 'json', join(root, 'samples', `${name}.tmx`), join(root, 'samples', `${name}.tmj`))
for (const folder of positionals) cpSync(folder, join(root, basename(folder)), { recursive: true })

for (const name of pathsIn(root)
  .filter((path) => /\.tm[xj]$/.test(path))
  .sort()) {
  const [file, picture] = [join(root, name), join(root, 'tiled.png')]
  const time = name.includes('animated') ? 0.15 : 0
  try {
    const copy = forRasteriser(file)
    const { status } = run('tmxrasterizer', '--no-smoothing', '--advance-animations', `${time * 1000}`, copy, picture)
    if (status !== 0) throw new Error('Tiled cannot draw it.')
    const theirs = loadBitmap(picture)
    const ours = await drawnLike(theirs, file, time)
    const [unlike, all] = [unlikePixels(ours, theirs), theirs.width * theirs.height]
    console.log(
      `${name}: of ${all} pixels, ${unlike} differ by over 4 of 255, and ${unlikePixels(ours, theirs, 16)} by over 16`,
    )
    if (values.save && /^samples.*tmx$/.test(name))
      cpSync(picture, fileURLToPath(new URL(`../fixtures/tiled/${basename(name, '.tmx')}.png`, import.meta.url)))
    if (values.out) {
      writeWhole(join(values.out, `${name}.tiled.png`), readFileSync(picture))
      writeWhole(join(values.out, `${name}.sheen.png`), canvasOf(ours).toBuffer('image/png'))
    }
  } catch (thrown) {
    console.log(`${name}: ${(thrown as Error).message}`)
  }
}
rmSync(root, { recursive: true })
