// All of a student's work: out of the store into a file, and back.

import * as t from 'io-ts'
import { pageStore } from '../../browser/store/page-store.js'
import { namesUnder, Slot } from '../../browser/store/slot.js'
import { dateCodec } from '../../browser/store/versions.js'
import type { Work } from '../../course/work.js'
import { draftSlot, progressSlot } from './drafts.js'
import { isLive, listProjects, type Listed } from './projects/stored-projects.js'

const exportKind = {
  subject: 'The date of your export',
  codec: t.type({ date: dateCodec, drafts: t.record(t.string, t.string) }),
  includes: () => true,
}

/** The work in this browser and in this tab's memory. If the storage cannot be read, it may not be all there is. */
export type StoredWork = {
  readonly work: Work
  /** The lessons that passed, but not with the code that they have now. */
  readonly changedSincePassing: readonly string[]
  readonly projects: readonly Listed[]
  readonly isComplete: boolean
  /** When each draft was last changed. */
  readonly dates: { readonly [name: string]: number }
  readonly lastExport: t.TypeOf<typeof exportKind.codec> | undefined
}

const openLastExport = (): Promise<Slot<t.TypeOf<typeof exportKind.codec>>> =>
  new Slot(pageStore(), ['exported'], exportKind).open()

export const lastExportDate = async (): Promise<number | undefined> => (await openLastExport()).kept?.value.date

/** Whether a draft is of a lesson's `main.ts`, or of another of its files. */
export const isDraftOf = (lesson: string, draft: string): boolean => draft === lesson || draft.startsWith(`${lesson}/`)

/** The newest version of each draft, the others, and when each was last changed. */
export async function storedDrafts(): Promise<Omit<Work, 'passed'> & Pick<StoredWork, 'dates' | 'isComplete'>> {
  const { names, isComplete } = await namesUnder(pageStore(), ['draft'])
  const work: Omit<Work, 'passed'> = { drafts: {} }
  const dates: Record<string, number> = {}
  for (const name of names.toSorted()) {
    const { kept, others } = await draftSlot(name).open()
    if (!kept) continue
    work.drafts[name] = kept.value.code
    dates[name] = kept.version.date
    if (others.length > 0) work.otherVersions = { ...work.otherVersions, [name]: others.map(({ value }) => value.code) }
  }
  return { ...work, dates, isComplete }
}

export async function storedWork(): Promise<StoredWork> {
  const [{ dates, isComplete, ...drafted }, tried] = await Promise.all([
    storedDrafts(),
    namesUnder(pageStore(), ['progress']),
  ])
  const work: Work = { ...drafted, passed: [] }
  const changedSincePassing: string[] = []
  for (const name of tried.names.toSorted()) {
    const { kept } = await progressSlot(name).open()
    if (!kept?.value.passed) continue
    const isChanged = Object.entries(dates).some(([draft, date]) => isDraftOf(name, draft) && date > kept.version.date)
    if (isChanged) changedSincePassing.push(name)
    else work.passed.push(name)
  }
  const projects = (await listProjects(pageStore())).all.filter(isLive)
  return {
    work,
    changedSincePassing,
    projects,
    dates,
    isComplete,
    lastExport: (await openLastExport()).kept?.value,
  }
}

/** Notes that some work has just been exported. */
export async function noteExport({ drafts }: Work): Promise<void> {
  await (await openLastExport()).write({ date: Date.now(), drafts })
}

/** Stores work from a file. Its drafts come to the front, and any that were here stay as other versions. */
export async function storeWork({ drafts, passed, otherVersions = {} }: Work): Promise<boolean> {
  const writes = [
    ...Object.entries(otherVersions).flatMap(([name, codes]) =>
      codes.map((code) => draftSlot(name).write({ code }, 0)),
    ),
    ...Object.entries(drafts).map(([name, code]) => draftSlot(name).write({ code })),
    ...passed.map((name) => progressSlot(name).write({ passed: true })),
  ]
  return (await Promise.all(writes)).every(Boolean)
}

/** Safari clears a site's storage after a week without a visit, so work is worth exporting well before that. */
const longMilliseconds = 2 * 24 * 60 * 60 * 1000
const manyLines = 20
const manyDrafts = 3

/** Whether much work is in no export: many new lines, many drafts and projects, or any that has waited long. */
export function needsExport(
  { work, projects, dates, lastExport }: StoredWork,
  startOf: (name: string) => string,
): boolean {
  const changes = Object.entries(work.drafts).flatMap(([name, code]) => {
    const before = lastExport?.drafts[name] ?? startOf(name)
    const known = new Set(before.split('\n'))
    return code === before ? [] : [{ name, lines: code.split('\n').filter((line) => !known.has(line)).length }]
  })
  const changedProjects = projects.filter(({ date }) => date >= (lastExport?.date ?? 0))
  const changeDates = [...changes.map(({ name }) => dates[name] ?? 0), ...changedProjects.map(({ date }) => date)]
  return (
    changeDates.length >= manyDrafts ||
    changes.reduce((total, { lines }) => total + lines, 0) >= manyLines ||
    changeDates.some((date) => date < Date.now() - longMilliseconds)
  )
}
