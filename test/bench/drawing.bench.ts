// Time for a frame in real Chromium, against hand-written canvas code and other libraries.
//
//   npm run bench -- drawing [scenes|growth|fields|memory|idle]... [options]
//     --scene WORD         only the rows whose title has this word
//     --mode MODE          software (the whole frame is timed) or accelerated (the main thread's share is)
//     --density N          pixels to a unit; otherwise 1 and 2
//     --with NAME,NAME     who races besides hand-written code and Sheen: pixi, phaser, kaplay, konva, p5, plain or none
//     --rounds N           turns of 100 ms that each contestant is timed for; otherwise 9
//     --images FOLDER      saves what each contestant drew, to be looked at
//
// One row takes seconds: npm run bench -- drawing scenes --scene fading --mode accelerated --density 1 --with none

import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import type { Browser, Page } from 'playwright-core'
import { gpuFlags, launchChromium } from '../../scripts/chromium.js'
import { openProgram } from '../support/program.js'
import type { Conditions, Mode, Result } from './drawing/race.js'
import { printHead, printRow } from './drawing/report.js'
import { fields, growth, scenes, type Row } from './drawing/rows.js'
import { isAction, type Scene } from './drawing/scenes.js'
import { idleCpu, memoryOverFrames } from './drawing/upkeep.js'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    scene: { type: 'string', default: '' },
    mode: { type: 'string' },
    density: { type: 'string' },
    rounds: { type: 'string', default: '9' },
    with: { type: 'string' },
    images: { type: 'string' },
  },
})

const flags: Readonly<Record<Mode, string[]>> = {
  software: ['--enable-unsafe-swiftshader'],
  // A real GPU takes no turns on the processor, so the emulated one must not take the main thread's.
  accelerated: process.platform === 'win32' ? gpuFlags : [...gpuFlags, '--gpu-launcher=nice -n 19'],
}

type Entry = { readonly value: string; readonly file: string; enters?(scene: Scene, density: number): boolean }

const moves = (scene: Scene): boolean => isAction(scene) || scene.kind === 'swarm'
const isPlain = (scene: Scene, density: number): boolean => !isAction(scene) && density === 1

const contestants = {
  'By hand': { value: 'byHand', file: 'by-hand' },
  Sheen: { value: 'withSheen', file: 'with-sheen' },
  'Plain walk': { value: 'withPlainWalk', file: 'with-sheen' },
  'p5.js': { value: 'withP5', file: 'with-p5', enters: isPlain },
  Konva: { value: 'withKonva', file: 'with-konva', enters: isPlain },
  PixiJS: { value: 'withPixi', file: 'with-pixi', enters: (scene, density) => moves(scene) || density === 1 },
  Phaser: { value: 'withPhaser', file: 'with-phaser', enters: moves },
  KAPLAY: { value: 'withKaplay', file: 'with-kaplay', enters: moves },
} satisfies Record<string, Entry>
type Name = keyof typeof contestants

const libraries: Readonly<Record<Mode, readonly Name[]>> = {
  software: ['p5.js', 'Konva'],
  accelerated: ['PixiJS', 'Phaser', 'KAPLAY'],
}

/** Images count as the same if no more than this share of them differs. */
const maxDifference = 0.02

/** Only an isolated page has a clock fine enough to time one frame. */
const headers = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' }

function refuse(sentence: string): never {
  console.error(sentence)
  process.exit(2)
}

function fail(sentence: string): void {
  console.error(sentence)
  process.exitCode = 1
}

async function inBrowser(mode: Mode, work: (browser: Browser) => Promise<void>): Promise<void> {
  const browser = await launchChromium(flags[mode])
  await work(browser).finally(() => browser.close())
}

async function evaluateIn<T>(page: Page, imports: readonly Entry[], expression: string): Promise<T> {
  const lines = imports.map(({ value, file }) => `import { ${value} } from './test/bench/drawing/${file}.js'`)
  await openProgram(page, [...lines, `window.run = () => ${expression}`].join('\n'), { headers })
  return page.evaluate<T>('run()').finally(() => page.close())
}

async function runRace(browser: Browser, scene: Scene, names: readonly Name[], conditions: Conditions) {
  const page = await browser.newPage({ deviceScaleFactor: conditions.density })
  const entries = names.map((name) => contestants[name])
  const call = `race(${JSON.stringify(scene)}, [${entries.map(({ value }) => value)}], ${JSON.stringify(conditions)})`
  const results = await evaluateIn<Result[]>(page, [...entries, { value: 'race', file: 'race' }], call)
  return new Map(names.map((name, at) => [name, results[at]!]))
}

function saveImages(folder: string, title: string, results: ReadonlyMap<Name, Result>): void {
  mkdirSync(folder, { recursive: true })
  for (const [name, { png }] of results) {
    writeFileSync(join(folder, `${`${title} ${name}`.replace(/\W+/g, '-').toLowerCase()}.png`), png!, 'base64')
  }
}

const isChosen = ({ title }: Row): boolean => title.toLowerCase().includes(values.scene.toLowerCase())

function contestantCalled(word: string): Name {
  const rivals = (Object.keys(contestants) as Name[]).slice(2)
  const name = rivals.find((each) => each.toLowerCase().startsWith(word.trim().toLowerCase()))
  return name ?? refuse(`There is no contestant called "${word}"; choose from ${rivals.join(', ')} or none.`)
}

const rivals = values.with === 'none' ? [] : values.with?.split(',').map(contestantCalled)

async function printTable(
  mode: Mode,
  rows: readonly Row[],
  others: readonly Name[],
  densities: number[],
): Promise<void> {
  if (!rows.some(isChosen)) return
  // A library that needs WebGL has no software canvas to be timed on.
  const fits = (name: Name): boolean => mode === 'accelerated' || !libraries.accelerated.includes(name)
  const names: readonly Name[] = ['By hand', 'Sheen', ...(rivals ?? others).filter(fits)]
  await inBrowser(mode, async (browser) => {
    const asker = [{ value: 'graphicsDriver', file: 'gpu' }]
    const driver = await evaluateIn<string>(await browser.newPage(), asker, 'graphicsDriver()')
    console.log(`\nChromium ${browser.version()}; WebGL by ${driver}.`)
    printHead(mode, names)
    for (const row of rows.filter(isChosen)) {
      for (const density of values.density ? [Number(values.density)] : densities) {
        const entered = names.filter((name) => (contestants[name] as Entry).enters?.(row.scene, density) ?? true)
        const conditions = { mode, density, rounds: Number(values.rounds), keepsImages: Boolean(values.images) }
        const results = await runRace(browser, row.scene, entered, conditions)
        if (values.images) saveImages(values.images, `${row.title} ${mode} ${density}`, results)
        printRow(row, mode, density, names, results)
        for (const [name, { difference, mode: found }] of results) {
          if (difference > maxDifference) fail(`${name} drew another image: ${(difference * 100).toFixed(1)}% differs.`)
          if (found !== mode) fail(`${name} ended with a canvas that is ${found}, not ${mode}.`)
        }
      }
    }
  })
}

const modes = (Object.keys(flags) as Mode[]).filter((mode) => mode === (values.mode ?? mode))

const parts: Readonly<Record<string, () => Promise<void>>> = {
  async scenes() {
    for (const mode of modes) await printTable(mode, scenes, libraries[mode], [1, 2])
  },
  growth: () => printTable(modes[0]!, growth, ['Plain walk'], [1]),
  async fields() {
    for (const mode of modes) await printTable(mode, fields, ['Plain walk'], [1])
  },
  memory: () => inBrowser(modes[0]!, memoryOverFrames),
  idle: () => inBrowser(modes[0]!, idleCpu),
}

const unknown = positionals.find((name) => !Object.hasOwn(parts, name))
if (unknown)
  refuse(`The drawing benchmark has no part called "${unknown}"; choose from ${Object.keys(parts).join(', ')}.`)
if (modes.length === 0) refuse(`There is no mode called "${values.mode}"; choose software or accelerated.`)
if (![...scenes, ...growth, ...fields].some(isChosen)) {
  refuse(`No scene has "${values.scene}" in its title; see test/bench/drawing/rows.ts.`)
}
for (const option of ['density', 'rounds'] as const) {
  if (!(Number(values[option] ?? 1) > 0)) refuse(`--${option} cannot be "${values[option]}"; give a number above 0.`)
}
for (const name of positionals.length > 0
  ? positionals
  : values.scene
    ? ['scenes', 'growth', 'fields']
    : Object.keys(parts))
  await parts[name]!()
