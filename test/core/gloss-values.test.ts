import { readFileSync } from 'node:fs'
import * as O from 'fp-ts/lib/Option.js'
import * as sheen from 'sheen'
import { describe, expect, it } from 'vitest'

const { cases, faults } = JSON.parse(readFileSync(new URL('../fixtures/gloss/values.json', import.meta.url), 'utf8'))

/** Gloss turns 0/0 into white in these two, which is a fault; `color.test.ts` has the right values. */
const glossBugs = [107, 131]

const keyNames = { KeyLeft: 'ArrowLeft', KeyRight: 'ArrowRight', KeyUp: 'ArrowUp', KeyDown: 'ArrowDown' }

function toEvents({ motion, key, down, shift, ctrl, alt, at }) {
  if (motion) return [{ kind: 'motion', at: motion, pointer: 0 }]
  if (key.startsWith('Wheel')) return down ? [{ kind: 'wheel', by: key === 'WheelUp' ? 1 : -1, at }] : []
  const common = { state: down ? 'down' : 'up', modifiers: { shift, ctrl, alt, meta: false }, at }
  if (!key.endsWith('Button'))
    return [{ ...common, kind: 'key', key: keyNames[key] ?? key.replace(/^Key/, ''), code: '' }]
  return [
    {
      ...common,
      kind: 'button',
      button: key.replace('Button', '').toLowerCase(),
      pointer: 0,
      touch: false,
      cancelled: false,
    },
  ]
}

function toPicture(node) {
  const [name] = Object.keys(node).filter((key) => key !== 'of')
  const spreads = ['translate', 'scale'].includes(name)
  return sheen[name](...(spreads ? node[name] : [node[name]]), ...(node.of ? [toPicture(node.of)] : []))
}

function evaluate({ fn, args }) {
  if (fn === 'applyViewPortToPicture') return sheen.applyViewPortToPicture(args[0], toPicture(args[1]))
  if (fn === 'viewPortAfterEvents') {
    const first = { ...sheen.viewStateInit, viewPort: args[0] }
    return args[1].flatMap(toEvents).reduce((view, event) => sheen.updateViewStateWithEvent(event, view), first)
      .viewPort
  }
  const result = typeof sheen[fn] === 'function' ? sheen[fn](...args) : sheen[fn]
  return fn.startsWith('intersect') ? O.toNullable(result) : result
}

function isClose(actual, expected) {
  if (typeof expected === 'number') return Math.abs(actual - expected) <= 1e-4 * Math.max(1, Math.abs(expected))
  if (typeof expected !== 'object' || expected === null || actual === null) return actual === expected
  return (
    Object.keys(actual).length === Object.keys(expected).length &&
    Object.keys(expected).every((key) => isClose(actual[key], expected[key]))
  )
}

describe('values from real Gloss', () => {
  const targets = cases.filter((_, index) => !glossBugs.includes(index))
  it.each([...new Set(targets.map(({ fn }) => fn))])('%s', (name) => {
    const wrong = targets
      .filter(({ fn }) => fn === name)
      .map((sample) => ({ ...sample, actual: evaluate(sample) }))
      .filter(({ actual, result }) => !isClose(actual, name === 'applyViewPortToPicture' ? toPicture(result) : result))
    expect(wrong).toEqual([])
  })
})

describe("Gloss's faults", () => {
  const zoomed = (index, factor) => ({ ...faults[index].args[0], scale: faults[index].args[0].scale * factor })
  // prettier-ignore
  const corrected = [
    sheen.white, sheen.black, [-48.5, -71.75], [0, 0], 0, 0, [-38.75, 59.25], 0,
    null, null, [-20, 8], null, null, [19, -2],
    zoomed(14, 1 / 0.85), zoomed(15, 0.85), zoomed(16, 1 / 0.85), zoomed(17, 0.85),
  ]
  it.each(faults.map((fault, index) => [fault.fn, fault.why, index]))('%s is corrected: %s', (_fn, _why, index) => {
    const actual = evaluate(faults[index])
    expect(isClose(actual, corrected[index]), JSON.stringify(actual)).toBe(true)
  })
})
