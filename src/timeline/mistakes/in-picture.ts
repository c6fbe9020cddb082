// Mistakes that show in a picture. The renderer finds most of them too, but has room for only a few words on each.

import { blank, type Picture } from '../../core/picture/picture.js'
import { isSound } from '../../render/faults.js'
import { isContainer } from '../contents.js'
import { inWords, looksLikeColor, looksLikePicture } from './mistake.js'
import { originOf } from './origins.js'

/** Something wrong with a node. The renderer throws at a fatal one, and leaves out the others. */
type Flaw = { readonly sentence: string; readonly place: Error | undefined; readonly isFatal: boolean }

/** A list that a picture holds: a path, or the parts of `pictures`. */
export type HeldList = { readonly node: Picture; readonly list: readonly unknown[] }

export type Survey = { readonly flaw?: Flaw; readonly lists: readonly HeldList[]; readonly nodes: number }

/** Looks through a picture, up to its first flaw or `limit` nodes. */
export function survey(picture: unknown, limit: number): Survey {
  const lists: HeldList[] = []
  const pending: (readonly [node: unknown, parent?: Picture])[] = [[picture]]
  let nodes = 0
  for (let next; nodes++ < limit && (next = pending.pop());) {
    const [value, parent] = next
    if (!looksLikePicture(value)) return { flaw: noPicture(value, parent), lists, nodes }
    const node = value as Picture
    const flaw = flawIn(node)
    if (flaw) return { flaw, lists, nodes }
    if ('path' in node) lists.push({ node, list: node.path })
    if ('picture' in node) pending.push([node.picture, node])
    if (node.kind !== 'pictures') continue
    lists.push({ node, list: node.pictures })
    for (let index = Math.min(limit, node.pictures.length) - 1; index >= 0; index--)
      pending.push([node.pictures[index], node])
  }
  return { lists, nodes }
}

/** The functions that make a node, where they are not named as its kind is. */
const makers: { readonly [kind: string]: string } = {
  thickCircle: 'circleSolid or thickCircle',
  rectangle: 'rectangleSolid',
  text: 'label or text',
}

const examples: { readonly [kind: string]: string } = {
  color: 'color(red, picture)',
  translate: 'translate(x, y, picture)',
  scale: 'scale(x, y, picture)',
  rotate: 'rotate(degrees, picture)',
  lineWidth: 'lineWidth(width, picture)',
  opacity: 'opacity(amount, picture)',
  clip: 'clip(path, picture)',
  rectangle: 'rectangleSolid(width, height)',
  text: "label(size, 'words')",
}

const usageOf = ({ kind }: Picture): string => (examples[kind] ? `write ${examples[kind]}` : 'give it numbers')
const noReturn = 'a function with { braces } needs return before its picture'

function noPicture(value: unknown, parent: Picture | undefined): Flaw {
  const origin = originOf(value)
  const place = origin?.place ?? originOf(parent)?.place
  const say = (sentence: string): Flaw => ({ sentence: `${sentence}.`, place, isFatal: true })
  // Only the library's own functions that wait for a picture are traced, so this call is safe.
  const waiting: Picture | undefined = origin && typeof value === 'function' ? value(blank) : undefined
  if (waiting && origin?.wasGivenNothing) return say(`${waiting.kind} was given nothing for its picture; ${noReturn}`)
  if (waiting) return say(`${waiting.kind} lacks an argument; ${usageOf(waiting)}`)
  const subject = !parent
    ? 'render returned'
    : parent.kind === 'pictures'
      ? 'The list in pictures holds'
      : `${parent.kind} was given`
  if (value === undefined) return say(`${subject} ${parent ? 'undefined' : 'nothing'}; ${noReturn}, on every branch`)
  if (parent && parent.kind !== 'pictures' && !Array.isArray(value) && typeof value !== 'function')
    return say(`${subject} ${inWords(value)} for its picture; ${usageOf(parent)}`)
  if (Array.isArray(value))
    return say(
      `${subject} a list; ${parent?.kind === 'pictures' ? 'spread it with ..., or ' : ''}wrap it in pictures(…)`,
    )
  return say(`${subject} ${inWords(value)}, which is not a picture; ${adviceOn(value)}`)
}

function adviceOn(value: unknown): string {
  if (value instanceof Promise) return 'take async off the function that draws'
  if (typeof value === 'function') return 'call it with all its arguments'
  if (!value) return 'to draw nothing use blank, as in isShown ? picture : blank'
  if (!isContainer(value)) return 'to show it, write label(20, String(…))'
  return looksLikeColor(value) ? 'write color(red, picture)' : 'make one from it, with circle, translate and the like'
}

function flawIn(node: Picture): Flaw | undefined {
  const say = (sentence: string, isFatal = false): Flaw => ({
    sentence: `${sentence}.`,
    place: originOf(node)?.place,
    isFatal,
  })
  if (node.kind === 'pictures' && !Array.isArray(node.pictures)) {
    const advice =
      node.pictures === undefined ? 'map gives a list, but forEach gives nothing' : 'write pictures([a, b])'
    return say(`pictures takes one list, but was given ${inWords(node.pictures)}; ${advice}`, true)
  }
  if (node.kind === 'text' && isSound(node)) {
    const [stray] = /\[object Object\]|\bundefined\b|\bNaN\b/.exec(node.text) ?? []
    const cause = stray === '[object Object]' ? 'show one field of the object' : 'a value in it is missing'
    return stray ? say(`A label reads ${JSON.stringify(node.text.slice(0, 60))}; ${cause}`) : undefined
  }
  return isSound(node) ? undefined : say(whyUnsound(node))
}

function whyUnsound(node: Picture): string {
  const given = `${makers[node.kind] ?? node.kind} was given`
  if (node.kind === 'color' && !looksLikeColor(node.color))
    return `${given} ${inWords(node.color)}, which is not a colour; ${adviceOnColor(node.color) ?? usageOf(node)}`
  if (node.kind === 'color') return `${given} a colour with NaN in it; rgb takes three numbers, and makeColor four`
  if ('path' in node) {
    const index = Array.isArray(node.path) ? node.path.findIndex((point) => !isPoint(point)) : -1
    const found = index < 0 ? `${inWords(node.path)} for its path` : `${inWords(node.path[index])} for a point`
    return `${given} ${found}; a path is one list of pairs of numbers, as in [[0, 0], [50, 20]]`
  }
  const fields = Object.entries(node.kind === 'text' ? { size: node.style.size } : node).toReversed()
  const wrong = fields.filter(([key, value]) => numberFields.test(key) && !Number.isFinite(value) && !isPairField(node))
  const [key, value] = (node.kind === 'thickCircle' ? wrong[0] : wrong.at(-1)) ?? []
  if (key === undefined) return `${given} something that is not a finite number; check its points, sizes and colours`
  const role = node.kind === 'thickCircle' ? 'a size' : `its ${key}`
  if (typeof value === 'number') return `${given} ${value} for ${role}; look for a division by 0 or a missing value`
  if (typeof value === 'string' && Number.isFinite(Number(value)))
    return `${given} ${inWords(value)} for ${role}; write numbers without quotes`
  return `${given} ${inWords(value)} for ${role}; ${usageOf(node)}`
}

function adviceOnColor(paint: unknown): string | undefined {
  if (typeof paint !== 'string') return undefined
  if (paint.startsWith('#')) return `write hex('${paint.slice(0, 9)}')`
  return "import one such as red and write it without quotes, or use hex('#f80')"
}

const numberFields = /^(x|y|degrees|width|height|radius|thickness|opacity|from|to|size)$/
const isPoint = (point: unknown): boolean => Number.isFinite(Object(point)[0]) && Number.isFinite(Object(point)[1])
const isPairField = ({ kind }: Picture): boolean => kind === 'image' || kind === 'gradient'
