// Time for a frame in real Chromium, against hand-written canvas code and three libraries.
// npm run bench -- drawing [scenes|growth|fields|memory|idle]... [--only WORD] [--rounds N] [--no-libraries]

import { parseArgs } from 'node:util'
import type { Page } from 'playwright-core'
import { launchChromium } from '../../scripts/chromium.js'
import { openProgram } from '../support/program.js'
import type { Result } from './drawing/race.js'
import type { Scene } from './drawing/scenes.js'
import { idleCpu, memoryOverFrames } from './drawing/upkeep.js'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string', default: '' },
    rounds: { type: 'string', default: '9' },
    'no-libraries': { type: 'boolean' },
  },
})

type Row = readonly [name: string, scene: Scene, target?: number]

const scenes: readonly Row[] = [
  ['10,000 moving rectangles', { kind: 'swarm', of: 'rectangles', count: 10_000 }, 1],
  ['5,000 moving discs', { kind: 'swarm', of: 'discs', count: 5000 }, 0.6],
  ['5,000 moving sprites', { kind: 'swarm', of: 'sprites', count: 5000 }, 0.8],
  ['100×100 labelled grid, rebuilt', { kind: 'table', shared: false }, 0.1],
  ['100×100 labelled grid, rows shared', { kind: 'table', shared: true }, 0.02],
  ['Panning a 1000×1000 board by whole pixels', { kind: 'board', pitch: 20, bevelled: false, step: [3, 2] }, 0.5],
  ['The same by fractions of a pixel', { kind: 'board', pitch: 20, bevelled: false, step: [2.3, 1.7] }, 0.5],
  ['Panning 3,500 bevelled cells, rebuilt', { kind: 'board', pitch: 12, bevelled: true, step: [2.3, 1.7] }],
]
const growth = [1000, 10_000, 100_000].map((count): Row => [
  `${count.toLocaleString('en')} rectangles`,
  { kind: 'swarm', of: 'rectangles', count },
])
const fields = [1, 4].map((block): Row => [`Field of ${block}×${block} blocks`, { kind: 'field', block }, 1.5])

const contestants = {
  'By hand': ['byHand', 'by-hand'],
  Sheen: ['withSheen', 'with-sheen'],
  'Plain walk': ['withPlainWalk', 'with-sheen'],
  'p5.js': ['withP5', 'with-p5'],
  Konva: ['withKonva', 'with-konva'],
  PixiJS: ['withPixi', 'with-pixi'],
} as const
type Name = keyof typeof contestants

/** Images count as the same if no more than this share of them differs. */
const maxDifference = 0.02

const median = (numbers: readonly number[]): number => numbers.toSorted((a, b) => a - b)[numbers.length >> 1]!
const short = (value: number): string => String(Number(value.toPrecision(value < 1 ? 2 : 3)))
const printRow = (cells: readonly string[]): void => console.log(`| ${cells.join(' | ')} |`)

async function openRace(names: readonly Name[]): Promise<Page> {
  const page = await browser.newPage()
  const imports = names
    .map((name) => contestants[name])
    .map(([value, file]) => `import { ${value} } from './test/bench/drawing/${file}.js'`)
  const list = names.map((name) => contestants[name][0])
  const start = `window.run = (scene) => race(scene, [${list.join()}], ${Number(values.rounds)})`
  await openProgram(page, [...imports, `import { race } from './test/bench/drawing/race.js'`, start].join('\n'))
  return page
}

async function printTable(rows: readonly Row[], names: readonly Name[]): Promise<void> {
  console.log(
    '\nMilliseconds for a frame, and in brackets the ratio to hand-written code in the same round (medians).\n',
  )
  printRow(['Scene', ...names, 'Target', 'Largest image difference'])
  printRow(Array(names.length + 3).fill('---'))
  for (const [title, scene, target] of rows.filter(([name]) => name.includes(values.only))) {
    const page = await openRace(names)
    const results = await page.evaluate<Result[]>(`run(${JSON.stringify(scene)})`)
    await page.close()
    const ratios = results.map(({ times }) => median(times.map((time, round) => time / results[0]!.times[round]!)))
    const cells = results.map(({ times }, at) => short(median(times)) + (at > 0 ? ` (${short(ratios[at]!)})` : ''))
    const worst = Math.max(...results.map(({ difference }) => difference))
    const verdict = target ? `${target}: ${ratios[1]! <= target ? 'met' : 'missed'}` : ''
    printRow([title, ...cells, verdict, `${(worst * 100).toFixed(2)}%`])
    results.forEach(({ difference }, at) => {
      if (difference <= maxDifference) return
      console.error(`${names[at]} drew another image: ${(difference * 100).toFixed(1)}% of it differs.`)
      process.exitCode = 1
    })
  }
}

async function printScenes(): Promise<void> {
  const page = await browser.newPage()
  await openProgram(
    page,
    `import { graphicsDriver } from './test/bench/drawing/with-pixi.js'; window.driver = graphicsDriver()`,
  )
  const driver = await page.evaluate<string>('driver')
  await page.close()
  console.log(`Chromium ${browser.version()}; WebGL by ${driver}.`)
  if (/swiftshader|llvmpipe|software/i.test(driver))
    console.log('WebGL runs in software here, which is unfair to PixiJS.')
  const libraries: readonly Name[] = driver === 'none' ? ['p5.js', 'Konva'] : ['p5.js', 'Konva', 'PixiJS']
  await printTable(scenes, ['By hand', 'Sheen', ...(values['no-libraries'] ? [] : libraries)])
}

const parts: Readonly<Record<string, () => Promise<void>>> = {
  scenes: printScenes,
  growth: () => printTable(growth, ['By hand', 'Sheen', 'Plain walk']),
  fields: () => printTable(fields, ['By hand', 'Sheen', 'Plain walk']),
  memory: () => memoryOverFrames(browser),
  idle: () => idleCpu(browser),
}

const unknown = positionals.find((name) => !Object.hasOwn(parts, name))
if (unknown !== undefined) {
  console.error(`The drawing benchmark has no part called "${unknown}"; choose from ${Object.keys(parts).join(', ')}.`)
  process.exit(2)
}
const browser = await launchChromium(['--enable-unsafe-swiftshader'])
try {
  for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) await parts[name]!()
} finally {
  await browser.close()
}
