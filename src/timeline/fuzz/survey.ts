// Reads any world as a flat list of numbered fields, knowing nothing of the game.

import { range } from '../../core/geometry/numbers.js'
import type { Rng } from '../../core/world/random.js'
import { isContainer, isTypedArray } from '../contents.js'
import { Field, hashText, mix, mixNumber } from './field.js'
import { keyNames } from './keyboard.js'

/** A world's fields with their values, and a hash of it. */
export type Survey = { readonly values: Map<Field, number>; hash: number }

const maxDepth = 12
const maxFields = 4000
const maxChildren = 64
/** The most values read from one collection, and from one world. */
const maxFromCollection = 3000
const maxFromWorld = 20_000
/** How many values an item that is not read is taken to hold. */
const itemSize = 12

/** The keys of the fields that a survey makes up, which no world's own key can equal. */
const [size, contents, lowest, highest, each, other] = range(6).map(() => Symbol())

/** A press that a world keeps, as `Held` and a `Pad` do, says what the player did and not what came of it. */
const isPress = (value: object): boolean => ('modifiers' in value && 'state' in value) || 'leftStick' in value

/** Of the kit's controls, only the open dialog is more than a note of the player's hands. */
const isControls = (value: object): value is { readonly dialog: unknown } =>
  'bindings' in value && 'fingers' in value && 'dialog' in value

/** The numbers of an `Rng` mean nothing. */
const isRng = (value: unknown): value is Rng =>
  Array.isArray(value) && value.length === 4 && value.every(Number.isInteger) && value.some((n) => Math.abs(n) > 1e7)

/** A flag that is named after a key, as in `{ KeyA: true }`, or a key's name in a list, is only a note of a press. */
const isKeyFlag = (name: unknown, value: unknown): boolean => typeof value === 'boolean' && keyNames.has(name)
const isKeyName = (item: unknown): boolean => typeof item === 'string' && item.length > 1 && keyNames.has(item)

const isPoint = (value: unknown): value is readonly number[] =>
  Array.isArray(value) && value.length >= 2 && value.length <= 3 && value.every((item) => typeof item === 'number')

export class Surveyor {
  /** Short texts that worlds have held. */
  readonly texts = new Set<string>()
  /** How many values the latest survey read afresh, and how many its world held. */
  read = 0
  held = 0
  sawNaN = false
  readonly #root = new Field(0)
  #fieldCount = 1
  #stopAt = 0
  /** Collections are shared from world to world, so each is summed up once. */
  readonly #summaries = new WeakMap<object, Survey & { readonly field: Field; readonly held: number }>()

  survey(world: unknown): Survey {
    const survey: Survey = { values: new Map(), hash: 0 }
    this.read = this.held = 0
    this.sawNaN = false
    this.#stopAt = maxFromWorld
    this.#visit(world, this.#root, survey, 0, false)
    survey.hash |= 0
    return survey
  }

  #child(parent: Field, key: unknown): Field {
    const known = parent.children.get(key)
    if (known) return known
    if (typeof key !== 'symbol' && (parent.children.size >= maxChildren || this.#fieldCount >= maxFields))
      return this.#child(parent, other)
    const field = new Field(this.#fieldCount++, parent)
    parent.children.set(key, field)
    if (typeof key === 'string') this.#noteText(key)
    return field
  }

  #noteText(text: string): void {
    if (text.length <= 24 && this.texts.size < 2000) this.texts.add(text)
  }

  #visit(value: unknown, field: Field, survey: Survey, depth: number, isAmongMany: boolean): void {
    this.read++
    if (!isContainer(value)) return this.#leaf(value, field, survey, isAmongMany)
    if (depth > maxDepth || this.read > this.#stopAt || isPress(value)) return
    if (isRng(value)) return void (survey.hash = mix(survey.hash, value[0]))
    if (isControls(value)) return this.#visit(value.dialog, field, survey, depth + 1, isAmongMany)
    const isList = Array.isArray(value) || value instanceof Set || value instanceof Map || isTypedArray(value)
    const keys = isList ? undefined : Object.keys(value)
    if (isPoint(value)) {
      value.forEach((item, at) => this.#visit(item, this.#child(field, at), survey, depth, isAmongMany))
    } else if (keys && keys.length < maxChildren && !/^-?\d/.test(keys[0] ?? '')) {
      for (const key of keys) {
        const part: unknown = Reflect.get(value, key)
        if (!isKeyFlag(key, part)) this.#visit(part, this.#child(field, key), survey, depth + 1, isAmongMany)
      }
    } else if (isAmongMany) this.#items(value, field, survey, depth)
    else this.#collection(value, field, survey, depth)
  }

  #leaf(value: unknown, field: Field, survey: Survey, isAmongMany: boolean): void {
    if (typeof value === 'function') return
    const { values } = survey
    const isNumber = typeof value === 'number' || typeof value === 'bigint'
    const number = isNumber ? Number(value) : hashText(String(value))
    survey.hash = mixNumber(survey.hash, number)
    if (typeof value === 'string') this.#noteText(value)
    if (Number.isNaN(number)) return void (this.sawNaN = true)
    if (isNumber) {
      field.isNumber = true
      // Of many, the first stands for itself: a snake's head, or the one entity of its kind.
      if (!values.has(field)) values.set(field, number)
      if (!isAmongMany) return
      field.isCode &&= Number.isInteger(number) && number >= 0 && number <= 8
      if (values.has(this.#summary(field, lowest))) field.isOneOfMany = true
      const [low, high] = [this.#summary(field, lowest), this.#summary(field, highest)]
      low.isOneOfMany = high.isOneOfMany = true
      values.set(low, Math.min(number, values.get(low) ?? Infinity))
      values.set(high, Math.max(number, values.get(high) ?? -Infinity))
    }
    if (!isAmongMany) {
      values.set(this.#child(field, contents), number)
      if (typeof value === 'string') values.set(this.#summary(field, size), value.length)
    } else if (!isNumber || field.isCode) {
      // Texts that differ only by their figures, as a log's lines do, count as one.
      const count = this.#summary(field, isNumber ? number : String(value).slice(0, 40).replace(/\d+/g, ''))
      values.set(count, (values.get(count) ?? 0) + 1)
    }
  }

  #summary(parent: Field, key: unknown): Field {
    const field = this.#child(parent, key)
    field.isNumber = field.isSummary = true
    return field
  }

  /** A list, a Set, a Map or a table. Its items are read as one item for each kind, with counts and extremes. */
  #collection(collection: object, field: Field, survey: Survey, depth: number): void {
    let summary = this.#summaries.get(collection)
    if (summary?.field === field) this.held += summary.held
    else {
      const readBefore = this.read
      const stopAt = this.#stopAt
      const fresh: Survey = { values: new Map(), hash: 0 }
      this.#stopAt = Math.min(stopAt, this.read + maxFromCollection)
      const count = this.#items(collection, field, fresh, depth)
      this.#stopAt = stopAt
      fresh.values.set(this.#summary(field, size), count).set(this.#child(field, contents), fresh.hash | 0)
      summary = { values: fresh.values, hash: fresh.hash, field, held: this.read - readBefore }
      if (summary.held > 12) this.#summaries.set(collection, summary)
    }
    survey.hash = mix(survey.hash, summary.hash)
    summary.values.forEach((value, part) => survey.values.set(part, value))
  }

  #items(collection: object, field: Field, survey: Survey, depth: number): number {
    const isTable = !(Symbol.iterator in collection)
    const items = isTable ? Object.entries(collection) : (collection as Iterable<unknown>)
    const anyItem = this.#child(field, each)
    const isChurning = field.children.get(size)?.isChurning
    let count = 0
    for (const entry of items) {
      if (this.read > this.#stopAt) {
        this.held++
        count++
        continue
      }
      const [key, item] = isTable || collection instanceof Map ? (entry as unknown[]) : [undefined, entry]
      if (isContainer(item) ? isPress(item) : isKeyFlag(key, item) || isKeyName(item)) continue
      count++
      if (key !== undefined && !isContainer(key)) survey.hash = mix(survey.hash, hashText(String(key)))
      const kind = typeof key === 'string' && /^[a-z]/i.test(key) ? key : kindOf(item)
      if (isChurning && kind === undefined && count > 1 && isContainer(item)) this.held += itemSize
      else this.#visit(item, kind === undefined ? anyItem : this.#child(field, kind), survey, depth + 1, true)
    }
    return count
  }
}

/** The tag of a member of a union, by the usual names for one. */
function kindOf(item: unknown): string | undefined {
  if (!isContainer(item)) return undefined
  const { kind, type, _tag, tag, name }: Readonly<Record<string, unknown>> = Object(item)
  const found = kind ?? type ?? _tag ?? tag ?? name
  return typeof found === 'string' ? found : undefined
}
