// A race's results as a row of a Markdown table.

import type { Mode, Result, Time } from './race.js'
import type { Row } from './rows.js'

/** The contestants that ran, by name. */
export type Results = ReadonlyMap<string, Result>

/** On an accelerated canvas, a renderer this close to hand-written code meets a target of 1. */
const closeMilliseconds = 0.5

const median = (numbers: readonly number[]): number => numbers.toSorted((a, b) => a - b)[numbers.length >> 1]!
const short = (value: number): string => String(Number(value.toPrecision(value < 1 ? 2 : 3)))
const printCells = (cells: readonly string[]): void => console.log(`| ${cells.join(' | ')} |`)

export function printHead(mode: Mode, names: readonly string[]): void {
  const ratios = 'and in brackets the ratio to hand-written code in the same round (medians)'
  console.log(
    mode === 'software'
      ? `\nSoftware canvas: milliseconds for a whole frame, ${ratios}.\n`
      : `\nAccelerated canvas: milliseconds of the main thread for a frame, ${ratios}.\n` +
          "The GPU's own time cannot be measured here, so WebGL draw calls and bytes uploaded for a frame are given.\n",
  )
  const columns = names.flatMap((name) =>
    name === 'Sheen' && mode === 'accelerated' ? ['Sheen, picture built', 'Sheen, with building'] : [name],
  )
  const traffic = mode === 'accelerated' ? ["Sheen's draw calls", "Sheen's kB uploaded"] : []
  const head = ['Scene', 'Density', ...columns, ...traffic, 'Target', 'Largest image difference']
  printCells(head)
  printCells(head.map(() => '---'))
}

export function printRow(row: Row, mode: Mode, density: number, names: readonly string[], results: Results): void {
  const [byHand, sheen] = [results.get('By hand')!, results.get('Sheen')!]
  const time = ({ times }: Result, part: keyof Time): number => median(times.map((each) => each[part]))
  const ratio = ({ times }: Result, part: keyof Time): number =>
    median(times.map((each, round) => each[part] / byHand.times[round]!.whole))
  const cell = (result: Result, part: keyof Time): string =>
    short(time(result, part)) + (result === byHand ? '' : ` (${short(ratio(result, part))})`)
  const cells = names.flatMap((name) => {
    const result = results.get(name)
    if (!result) return ['']
    return [...(result === sheen && mode === 'accelerated' ? [cell(result, 'drawing')] : []), cell(result, 'whole')]
  })

  const target = mode === 'software' ? row.software : (row.accelerated ?? 1)
  const isClose = target === 1 && time(sheen, 'drawing') <= time(byHand, 'whole') + closeMilliseconds
  const isMet = (limit: number): boolean =>
    mode === 'software' ? ratio(sheen, 'whole') <= limit : ratio(sheen, 'drawing') <= limit || isClose
  const verdict = target ? `${target}: ${isMet(target) ? 'met' : 'missed'}` : ''
  const traffic = mode === 'accelerated' ? [short(sheen.traffic.drawCalls), short(sheen.traffic.bytes / 1000)] : []
  const worst = Math.max(...[...results.values()].map(({ difference }) => difference))
  printCells([row.title, String(density), ...cells, ...traffic, verdict, `${(worst * 100).toFixed(2)}%`])
}
