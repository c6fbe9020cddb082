// The words that step through a game.

import { message, type Json } from 'sheen'
import { orThrow } from '../core/decode/decode.js'
import { countText } from '../core/errors/list-text.js'
import { didYouMean } from '../core/errors/suggest.js'
import { replayPartly, start } from '../runtime/clocked-runs.js'
import { runJob } from '../runtime/jobs.js'
import { click, press, rightClick } from '../timeline/gestures.js'
import { brokenInvariant } from '../timeline/invariant.js'
import { withPreloadsAnswered } from '../timeline/preloads.js'
import { readRecording, recordToShare } from '../timeline/recording.js'
import { describeFailure } from '../timeline/replay.js'
import { hasSameInputs, seek, send, tick, unansweredRequests, type Run } from '../timeline/run.js'
import { screenSizeOf, withFirstInputs } from '../timeline/screen-size.js'
import { commands } from './commands.js'
import type { Output, ReplHost } from './host.js'
import { describeChanges, describeInputs, frameOutput, textOutput } from './outputs.js'

/** What a word can reach while one input is being carried out. */
export interface Session {
  readonly host: ReplHost
  /** The run so far. It throws a sentence if there is no game. */
  run(): Run<unknown>
  /** Moves on to another run. The host hears of it only when the whole input has succeeded. */
  go(run: Run<unknown>): void
  /** Where the latest input that added steps began, so that `changes` covers both halves of a click. */
  lastStart(): number
  say(output: Output): void
  explain(thrown: unknown): string
}

export type Word = {
  /** What follows the word: `X Y` is two expressions, `NAME` and `FILE` are bare text, and the rest is one expression. */
  readonly takes: '' | 'X Y' | 'NAME' | 'FILE' | 'N' | 'EVENTS'
  readonly help: string
  readonly waits?: boolean
  act(session: Session, ...args: never[]): void | Promise<void>
}

/** A word that only turns the run into another. */
const stepping = <Args extends never[] | unknown[]>(
  takes: Word['takes'],
  help: string,
  change: (run: Run<unknown>, ...args: Args) => Run<unknown>,
): Word => ({
  takes,
  help,
  act({ run, go }, ...args) {
    const next = change(run(), ...(args as unknown as Args))
    go(hasSameInputs(run(), next) ? next : withPreloadsAnswered(next, run()))
  },
})

function whole(word: string, count: unknown): number {
  if (typeof count === 'number' && Number.isInteger(count)) return count
  throw new Error(`${word} takes a whole number, as in: ${word} 3`)
}

// prettier-ignore
const namedKeys = [
  'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space', 'Enter', 'Escape', 'Tab', 'Backspace', 'Delete', 'Insert',
  'Home', 'End', 'PageUp', 'PageDown', 'Shift', 'Control', 'Alt', 'Meta', 'CapsLock',
]

/** A game would silently ignore a key that no keyboard has. */
function knownKey(key: string): string {
  if (typeof key !== 'string' || [...key].length === 1 || /^F\d\d?$/.test(key) || namedKeys.includes(key)) return key
  const alike = namedKeys.find((name) => name.toLowerCase().endsWith(key.toLowerCase()))
  const advice = alike ? `Did you mean ${alike}?` : (didYouMean(key, namedKeys) ?? 'Try a, Space, Enter or ArrowLeft.')
  throw new Error(`There is no key called ${JSON.stringify(key.slice(0, 40))}. ${advice}`)
}

function lacking(ability: string): never {
  throw new Error(`This REPL cannot ${ability}.`)
}

export const words: { readonly [name: string]: Word } = {
  click: stepping('X Y', 'click at a point', (run, x: number, y: number) => send(click(x, y), run)),
  rightClick: stepping('X Y', 'right-click at a point', (run, x: number, y: number) => send(rightClick(x, y), run)),
  move: stepping('X Y', 'move the mouse', (run, x: number, y: number) =>
    send({ kind: 'motion', at: click(x, y)[0].at, pointer: 0 }, run),
  ),
  press: stepping('NAME', 'press a key: a, Space, Enter, ArrowLeft', (run, key: string) =>
    send(press(knownKey(key)), run),
  ),
  hold: stepping('NAME', 'put a key down', (run, key: string) => send(press(knownKey(key))[0], run)),
  release: stepping('NAME', 'let a key up', (run, key: string) => send(press(knownKey(key))[1], run)),
  message: stepping('NAME', "send a message, such as one of the game's commands", (run, name: string, value?: Json) => {
    if (typeof name !== 'string') throw new Error('message takes a name, as in: message undo')
    if (/\s/.test(name) && value === undefined) throw new Error("To send a value too, write it as: message('best', 5)")
    return send(message(name, value), run)
  }),
  send: stepping('EVENTS', 'send any events', (run, events: Parameters<typeof send>[0]) => send(events, run)),
  tick: stepping('N', 'let N ticks pass, or one', (run, count: number = 1) => {
    if (run.game.fps === 0) throw new Error('This game has no clock, as its fps is 0; send it an event instead.')
    return tick(whole('tick', count), run)
  }),
  answer: stepping('', 'run the jobs that the game has asked for', answerRequests),
  back: stepping('N', 'go back N steps, or one', (run, count = 1) => seek(run.position - whole('back', count), run)),
  forward: stepping('N', 'go forward N steps, or one', (run, count = 1) =>
    seek(run.position + whole('forward', count), run),
  ),
  seek: {
    takes: 'N',
    help: 'go to step N',
    act({ run, go, say }, position: number) {
      if (whole('seek', position) > run().length) say(textOutput(`The run ends at step ${run().length}.`))
      go(seek(position, run()))
    },
  },
  restart: {
    takes: 'N',
    help: 'start again with seed N, or the same seed',
    act({ run, go }, seed: number = run().seed) {
      go(withFirstInputs(start(run().game, seed), screenSizeOf(run())))
    },
  },
  show: {
    takes: '',
    help: 'draw the world',
    act: ({ host, run, say }) => say(frameOutput(run(), host.preferences?.())),
  },
  changes: {
    takes: 'N',
    help: 'list what the last input changed, or the last N steps',
    act({ run, say, lastStart }, count?: number) {
      const from = count === undefined ? lastStart() : run().position - Math.max(1, whole('changes', count))
      say(textOutput(describeChanges(from, run())))
    },
  },
  inputs: { takes: '', help: 'list the inputs', act: ({ run, say }) => say(textOutput(describeInputs(run()))) },
  save: { takes: 'FILE', help: 'save the run as a recording', waits: true, act: save },
  load: { takes: 'FILE', help: 'open a recording', waits: true, act: load },
  reload: {
    takes: '',
    help: 'load the code again, and replay the inputs over it; also :r',
    waits: true,
    async act({ host, go, say }) {
      await (host.reload ? host.reload() : lacking('reload, as it was not given a file'))
      const run = host.getRun?.()
      say({ kind: 'text', text: 'Reloaded.', question: { kind: 'check', text: '' } })
      if (run) go(run)
    },
  },
  help: { takes: '', help: 'show this list', act: ({ say }) => say(textOutput(helpText())) },
}

function answerRequests(run: Run<unknown>): Run<unknown> {
  const answers = unansweredRequests(run)
    .filter((effect) => effect.kind === 'request')
    .map(({ name, value }) => message(name, runJob(run.game.jobs, name, value)))
  if (answers.length === 0) throw new Error('The game is not waiting for any job.')
  return send(answers, run)
}

async function save(
  { host, run, say }: Session,
  name = `${run().game.name.replace(/[^\w-]+/g, '-')}.json`,
): Promise<void> {
  await (host.writeFile ? host.writeFile(name, `${JSON.stringify(recordToShare(run()))}\n`) : lacking('save files'))
  say(textOutput(`Saved ${countText(run().length, 'step')} to ${name}.`))
}

async function load({ host, run, go, say, explain }: Session, name?: string): Promise<void> {
  const recording = orThrow(readRecording(await (host.readFile ? host.readFile(name) : lacking('open files'))))
  const game = (await host.gameFor?.(recording)) ?? run().game
  const played = orThrow(replayPartly(game, recording))
  // A recording of a bug is loaded so as to look at the moment before it.
  for (const fault of [describeFailure(played, explain), brokenInvariant(played.run)]) if (fault) say(textOutput(fault))
  go(played.run)
}

function helpText(): string {
  const rows = [
    ...Object.entries(words).map(([name, { takes, help }]) => [`${name} ${takes}`, help] as const),
    ['world, run, game', 'the world now, its run and its game'],
    ['it', 'the last value'],
    ['args', 'the arguments of the last stub that was reached'],
    ...Object.entries(commands).map(([name, { takes, help }]) => [`:${name} ${takes}`, help] as const),
  ]
  return ['Type TypeScript, or one of these:', ...rows.map(([use, help]) => `  ${use.padEnd(18)}${help}`)].join('\n')
}
