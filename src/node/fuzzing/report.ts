// What a search found and covered, in words.

import { describeInput } from '../../timeline/describe-input.js'
import type { Exploration, FuzzFailure } from '../../timeline/fuzz/fuzz.js'
import type { Find } from '../../timeline/fuzz/lab.js'
import { scriptOf, type Recording } from '../../timeline/recording.js'
import { placeOf } from '../load/run-file.js'
import type { Probes, Site } from './probes.js'

const maxInputs = 30
const maxSites = 20
const maxKeys = 30

/** A bug's sentence with its place, and the inputs that cause it. */
export function describeBug({ message, recording }: FuzzFailure, find: Find | undefined, probes: Probes): string {
  const place = placeOf(find?.cause) ?? (find?.kind === 'loop' ? probes.latest?.place : undefined)
  const changed = find?.kind === 'impurity' ? probes.changedVariables : []
  return [
    `${message}${place ? ` (${place})` : ''}`,
    ...(changed.length > 0 ? [`Changed outside the world: ${changed.join(', ')}.`] : []),
    describeStory(recording),
  ].join('\n')
}

/** A recording's seed and its last inputs. */
export function describeStory(recording: Recording): string {
  const inputs = [...scriptOf(recording)].map((input) => `  ${describeInput(input)}`)
  return [
    `It happens with the game's seed ${recording.seed}, ${inputs.length > 0 ? 'after:' : 'before any input.'}`,
    ...(inputs.length > maxInputs ? [`  … ${inputs.length - maxInputs} more`] : []),
    ...inputs.slice(-maxInputs),
  ].join('\n')
}

/** How much of a game was seen, and the parts of its code that were not. */
export function describeCoverage({ seconds, longest, worlds, keys, timedOut }: Exploration, probes: Probes): string {
  const time = seconds > 0 ? `${duration(seconds)} of game time, up to ${duration(longest)} from the start, and ` : ''
  const { sites, reached, unreached } = probes
  const share = (kind: Site['kind']): string =>
    [reached, sites].map((some) => some.filter((site) => site.kind === kind).length).join(' of ')
  const listed = unreached.toSorted((a, b) => Number(a.kind === 'branch') - Number(b.kind === 'branch'))
  const more = (count: number, most: number): readonly string[] => (count > most ? [`… ${count - most} more`] : [])
  return [
    `Covered ${time}${worlds.toLocaleString('en')} distinct world${worlds === 1 ? '' : 's'}.`,
    ...(timedOut ? ['The time ran out first, so a faster machine may get further; --runs N has no time limit.'] : []),
    `Keys that did something: ${[...keys.slice(0, maxKeys), ...more(keys.length, maxKeys)].join(' ') || 'none'}`,
    `Reached ${share('function')} functions and ${share('branch')} branches.${listed.length > 0 ? ' Never reached:' : ''}`,
    ...[...listed.slice(0, maxSites).map(describeSite), ...more(listed.length, maxSites)].map((line) => `  ${line}`),
  ].join('\n')
}

function describeSite({ kind, name, place, isNamed }: Site): string {
  return `${place}  ${isNamed ? name : `a ${kind}${name ? ` in ${name}` : ''}`}`
}

function duration(seconds: number): string {
  if (seconds < 120) return `${Math.round(seconds)} s`
  return seconds < 7200 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`
}
