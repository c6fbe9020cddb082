import * as t from 'io-ts'
import { clip, rectanglePath, scale, type Bitmap, type Game, type ImageOptions, type Picture, type Point } from 'sheen'
import { codecOf, wholeNumber } from '../core/decode/decode.js'
import { toGif, type Frame } from '../node/images/gif.js'
import { toPixels, toPng } from '../node/images/png.js'
import { toWholeSvg } from '../node/images/whole-svg.js'
import { checkOutput, writeOutput } from '../node/output-file.js'
import { onceEach } from '../render/faults.js'
import { positionAtTime, shotsOf, type Shot } from '../timeline/film.js'
import type { Recording } from '../timeline/recording.js'
import { explain } from '../node/load/run-file.js'
import { describeFailure } from '../timeline/replay.js'
import { seek, tick, type Run } from '../timeline/run.js'
import { screenSizeOf } from '../timeline/screen-size.js'
import { checked, neededArgument, numberOption, seedOf, textOption } from './arguments.js'
import { Failure, UsageError, type CliArguments, type CliCommand } from './command.js'
import {
  firstRun,
  gameOf,
  guarded,
  launchedGameOf,
  openProgram,
  openRecording,
  optionsOption,
  playRecording,
  stepOf,
} from './open-game.js'
import { complain, say, withProgress } from './output.js'

const formats = ['png', 'svg', 'gif'] as const
const usualFps = 25
const usualGifSeconds = 3
const maxFrames = 10_000
const maxSide = 8192

/** How long a recording's last frame stays before the GIF loops. */
const lastFrameSeconds = 1.5

export const command: CliCommand = {
  summary: 'Draw a game as a PNG, an SVG or an animated GIF',
  usage: 'sheen render GAME --out FILE.png|svg|gif [--recording FILE] [--step N | --time SECONDS]',
  options: {
    out: { type: 'string', short: 'o', help: 'the file to write; its ending chooses the format' },
    recording: { type: 'string', help: 'a recording to play; without one, only time passes' },
    step: { type: 'string', help: 'the step to draw, or at which a GIF ends' },
    time: { type: 'string', help: `the same in seconds (a GIF with no recording lasts ${usualGifSeconds})` },
    size: { type: 'string', help: "the size in pixels, such as 800x600 (the game's own)" },
    seed: { type: 'string', help: 'the seed, when there is no recording (1)' },
    fps: { type: 'string', help: `a GIF's frames a second, up to 50 (${usualFps})` },
    options: optionsOption,
  },
  async run(args) {
    const name = neededArgument(args, 'a game', 'sheen render breakout --out breakout.png')
    const settings = readSettings(args)
    const { recording } = settings
    const program = await openProgram(name, args, { recording })
    const game = recording ? launchedGameOf(program) : gameOf(program)
    checkOutput(settings.out, settings.format)
    const run = recording
      ? recordedRun(game, recording, settings)
      : idleRun(game, settings.seed ?? program.seed ?? 1, settings)
    const [width, height] = settings.size ?? screenSizeOf(run)
    const size: Point = [Math.ceil(width), Math.ceil(height)]
    const options = { size, background: game.background, onFault: onceEach(complain) }
    writeOutput(settings.out, settings.format, await guarded('drawing', () => draw(run, options, settings)))
    say(
      `Wrote ${settings.out}: ${size.join(' by ')} pixels, ${settings.format === 'gif' ? 'up to' : 'at'} step ${run.position}.`,
    )
    return 0
  },
}

type Settings = {
  readonly out: string
  readonly format: (typeof formats)[number]
  readonly recording: Recording | undefined
  readonly step: number | undefined
  readonly time: number | undefined
  readonly seed: number | undefined
  readonly fps: number
  readonly size: Point | undefined
}

const seconds = codecOf(
  'from 0 to 86400 seconds',
  (data): data is number => t.number.is(data) && data >= 0 && data <= 86_400,
)

function readSettings(args: CliArguments): Settings {
  const out = textOption(args, 'out')
  const format = formats.find((ending) => out?.toLowerCase().endsWith(`.${ending}`))
  if (!out || !format) throw new UsageError('Give --out a file that ends in .png, .svg or .gif.')
  const clashes = [
    ['step', 'time'],
    ['recording', 'seed'],
    ['recording', 'options'],
  ]
  const clash = clashes.find((pair) => pair.every((name) => args.values[name] !== undefined))
  if (clash) throw new UsageError(`--${clash.join(' and --')} cannot go together; leave one out.`)
  const file = textOption(args, 'recording')
  const recording = file === undefined ? undefined : openRecording(file)
  return {
    out,
    format,
    recording,
    step: stepOf(args, recording),
    time: numberOption(args, 'time', seconds),
    seed: seedOf(args),
    fps: numberOption(args, 'fps', wholeNumber(1, 50)) ?? usualFps,
    size: readSize(textOption(args, 'size')),
  }
}

function readSize(text: string | undefined): Point | undefined {
  if (text === undefined) return undefined
  const [, width, height] = /^(\d+)\s*[x×,]\s*(\d+)$/i.exec(text.trim()) ?? []
  if (!width) throw new UsageError(`--size is ${JSON.stringify(text)}, but it should be like 800x600.`)
  const side = wholeNumber(1, maxSide)
  return [checked(side, 'The width', Number(width)), checked(side, 'The height', Number(height))]
}

function recordedRun<W>(game: Game<W>, recording: Recording, { step, time, format }: Settings): Run<W> {
  const played = playRecording(game, recording)
  const usual = format === 'gif' ? recording.length : recording.position
  const position = step ?? (time === undefined ? usual : positionAtTime(time, played.run))
  if (position > played.run.length) throw new Failure(describeFailure(played, explain))
  return seek(position, played.run)
}

function idleRun<W>(game: Game<W>, seed: number, { step, time, format, size }: Settings): Run<W> {
  const run = firstRun(game, seed, size)
  const duration = time ?? (format === 'gif' ? usualGifSeconds : 0)
  const ticks = step === undefined ? Math.round(duration * game.fps) : Math.max(0, step - run.position)
  return guarded('updating', () => tick(game.fps > 0 ? ticks : 0, run))
}

function draw<W>(run: Run<W>, options: ImageOptions, settings: Settings): string | Uint8Array | Promise<Uint8Array> {
  if (settings.format === 'png') return toPng(fittedPicture(run, options.size), options)
  if (settings.format === 'svg') return toWholeSvg(fittedPicture(run, options.size), options)
  const shots: Shot[] = []
  for (const shot of shotsOf(settings.fps, run))
    if (shots.push(shot) > maxFrames)
      throw new UsageError(`This GIF would have over ${maxFrames} frames, which is the limit; lower --time or --fps.`)
  // A GIF has no partial transparency.
  const opaque = { ...options, background: { ...options.background, a: 1 } }
  return withProgress('Drawing frame', (report) => toGif(frames(report)))

  function* frames(report: (done: number, total: number) => void): Generator<Frame> {
    let here = run
    let bitmap: Bitmap | undefined
    for (const [index, shot] of shots.entries()) {
      const next = seek(shot.position, here)
      if (!bitmap || next.world !== here.world)
        bitmap = guarded('drawing', () => toPixels(fittedPicture(next, options.size), opaque))
      here = next
      const isLast = index === shots.length - 1 && settings.recording !== undefined
      yield { bitmap, seconds: isLast ? lastFrameSeconds : shot.seconds }
      report(index + 1, shots.length)
    }
  }
}

/** A run's picture, scaled so that its display fits a size. */
function fittedPicture<W>(run: Run<W>, [width, height]: Point): Picture {
  const picture = run.game.render(run.world)
  const field = screenSizeOf(run)
  if (field[0] === width && field[1] === height) return picture
  const factor = Math.min(width / field[0], height / field[1])
  return scale(factor, factor, clip(rectanglePath(...field), picture))
}
