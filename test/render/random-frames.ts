// Runs in a page: seeded sequences of pictures, drawn by one long-lived renderer and by a new one for every frame.

import * as S from 'sheen'
import { createPlainRenderer } from '../../src/render/plain-renderer.js'
import { strayPixels } from './stray-pixels.js'

type Dice = () => number

function diceFrom(seed: number): Dice {
  let state = Math.imul(seed + 1, 0x9e3779b1)
  return () => {
    state = (state + 0x6d2b79f5) | 0
    const mixed = Math.imul(state ^ (state >>> 15), state | 1)
    return ((mixed ^ (mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61))) >>> 0) / 2 ** 32
  }
}

const oneOf = <A>(dice: Dice, choices: readonly A[]): A => choices[Math.floor(dice() * choices.length)]!
const between = (dice: Dice, low: number, high: number): number => low + dice() * (high - low)
const anyColor = (dice: Dice): S.Color => S.makeColor(dice(), dice(), dice(), oneOf(dice, [1, 1, dice()]))
const anyPath = (dice: Dice, reach: number): S.Path =>
  S.range(3 + Math.floor(dice() * 3)).map(() => [between(dice, -reach, reach), between(dice, -reach, reach)])

const sprite = S.bitmapOfPixels(6, 6, S.range(144).map((at) => (at % 4 === 3 ? [255, 255, 0, 128][(at >> 2) % 4]! : at * 37) % 256)) // prettier-ignore

/** An image and a font that are missing at first. */
type Late = { readonly url: string; readonly font: string }

function anyShape(dice: Dice, size: number, late: Late): S.Picture {
  const style: S.TextStyle = {
    size: size * dice(),
    align: oneOf(dice, ['left', 'center', 'right'] as const),
    anchor: oneOf(dice, ['baseline', 'top', 'middle', 'bottom'] as const),
    bold: dice() < 0.3,
    italic: dice() < 0.3,
    font: oneOf(dice, [undefined, undefined, late.font]),
  }
  return oneOf(dice, [
    () => S.rectangleSolid(size * dice(), size * dice()),
    () => S.circleSolid(size * dice()),
    () => S.roundedRectangleSolid(size, size / 2, size * dice()),
    () => S.thickArc(dice() * 360, dice() * 360, size / 2, size * dice()),
    () => S.circle(size * dice()),
    () => S.polygon(anyPath(dice, size)),
    () => S.line(anyPath(dice, size)),
    () => S.rectangleWire(size * dice(), size * dice()),
    () => S.text(oneOf(dice, ['7', '@Wj|', 'Åg\n★ Ж']), style),
    () => S.bitmap(sprite),
    () => S.bitmapSection({ pos: [1, 2], size: [4, 3] }, sprite),
    () => S.image(late.url, [size, size / 2]),
    () => S.image(late.url, [size, size], { smooth: dice() < 0.7, section: { pos: [1, 0], size: [6, 7] } }),
    () => S.circle(NaN),
    () => S.blank,
  ])()
}

function anyWrapper(dice: Dice, reach: number): S.Transform {
  return oneOf(dice, [
    () => S.color(anyColor(dice)),
    () => S.color(anyColor(dice)),
    () =>
      oneOf(dice, [
        S.linearGradient([0, 0], [reach, 9], [anyColor(dice), S.red]),
        S.radialGradient([3, 0], reach, [S.blue, anyColor(dice)]),
      ]),
    () => S.translate(between(dice, -reach, reach), between(dice, -reach, reach)),
    () => S.rotate(dice() * 360),
    () => S.scale(between(dice, -2, 2), between(dice, -2, 2)),
    () => S.lineWidth(dice() * 9),
    () => S.opacity(dice()),
    () => S.clip(dice() < 0.5 ? anyPath(dice, reach * 2) : S.rectanglePath(reach * between(dice, 1, 4), reach * 2)),
  ])()
}

function anyPicture(dice: Dice, depth: number, late: Late): S.Picture {
  const picture =
    depth === 0 || dice() < 0.3
      ? anyShape(dice, oneOf(dice, [8, 8, 25, 25, 150]), late)
      : S.pictures(
          S.range(oneOf(dice, depth > 1 ? [1, 2, 3] : [1, 2, 14])).map(() => anyPicture(dice, depth - 1, late)),
        )
  return S.range(Math.floor(dice() * 4)).reduce((inner) => anyWrapper(dice, 30)(inner), picture)
}

const scattered = (dice: Dice, late: Late): S.Picture =>
  S.translate(between(dice, -100, 100), between(dice, -80, 80), anyPicture(dice, 2, late))

/** A copy that shares no node with the original, as when a game builds its picture anew. */
const rebuilt = (picture: S.Picture): S.Picture =>
  picture.kind === 'pictures'
    ? S.pictures(picture.pictures.map(rebuilt))
    : 'picture' in picture
      ? { ...picture, picture: rebuilt(picture.picture) }
      : { ...picture }

/** A picture with one part, somewhere down a random path, replaced, removed, doubled or wrapped. */
function edited(dice: Dice, picture: S.Picture, late: Late): S.Picture {
  if ('picture' in picture && dice() < 0.9) return { ...picture, picture: edited(dice, picture.picture, late) }
  if (picture.kind !== 'pictures' || picture.pictures.length === 0) {
    return dice() < 0.5 ? anyWrapper(dice, 10)(picture) : anyPicture(dice, 1, late)
  }
  const at = Math.floor(dice() * picture.pictures.length)
  const part = picture.pictures[at]!
  const replacement = dice() < 0.75 ? [edited(dice, part, late)] : oneOf(dice, [[], [part, S.translate(3, 2, part)]])
  return S.pictures(picture.pictures.toSpliced(at, 1, ...replacement))
}

/** A picture without what WebGL leaves to the canvas. Only frames that it draws whole does it also repair. */
function simplified(picture: S.Picture): S.Picture {
  if (picture.kind === 'pictures') return S.pictures(picture.pictures.map(simplified))
  if (picture.kind === 'polygon') return S.polygon(picture.path.slice(0, 3))
  if (!('picture' in picture)) return picture
  const inner = simplified(picture.picture)
  return ['clip', 'opacity', 'gradient', 'lineWidth'].includes(picture.kind) ? inner : { ...picture, picture: inner }
}

/** Hundreds of cells of a few designs, reaching past the canvas: what the renderer writes as pixels. */
function anyBoard(dice: Dice, late: Late): S.Picture {
  const pitch = oneOf(dice, [12, 12.3])
  const side = oneOf(dice, [11, pitch])
  const designs = S.range(4).map(() =>
    S.pictures([
      S.color(anyColor(dice), S.rectangleSolid(side, side)),
      S.color(anyColor(dice), anyShape(dice, 7, late)),
    ]),
  )
  const row = (): S.Picture =>
    S.pictures(S.range(24).map((at) => S.translate((at - 12) * pitch, 0, oneOf(dice, designs))))
  return S.pictures(S.range(20).map((at) => S.translate(0, (at - 10) * pitch, row())))
}

const newCanvas = (width: number, height: number): HTMLCanvasElement =>
  Object.assign(document.createElement('canvas'), { width, height })

const bytesOf = (canvas: HTMLCanvasElement): Uint8ClampedArray =>
  canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height).data

export type Report = {
  /** The frames that differ from a fresh draw. */
  readonly mismatches: string[]
  /** The largest share of a frame that differs from the plain renderer's by more than a quarter pixel's shift can. */
  readonly farthestFromPlain: number
  /** How many frames were repaired in memory, on the canvas, and by WebGL. */
  readonly repairs: { pixels: number; canvas: number; gpu: number }
}

export async function compareFrames(seed: number, frames: number, fontUrl: string, gpu?: boolean): Promise<Report> {
  const dice = diceFrom(seed)
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle cx="4" cy="4" r="4" fill="teal"/></svg>`
  const late = { url: URL.createObjectURL(new Blob([svg], { type: 'image/svg+xml' })), font: `Late${seed}` }
  const quiet = { onFault() {}, gpu }
  if (gpu) await fetchGpu()
  const canvas = newCanvas(220, 170)
  const renderer = S.createRenderer(canvas, quiet)
  const report = { mismatches: [] as string[], farthestFromPlain: 0, repairs: { pixels: 0, canvas: 0, gpu: 0 } }
  watchRepairs(canvas, report.repairs)

  let board = seed % 3 === 0 ? S.rotate(9, anyBoard(dice, late)) : anyBoard(dice, late)
  let extras = S.pictures(S.range(seed % 3 === 0 ? 20 : 2).map(() => scattered(dice, late)))
  let camera: S.Transform = (picture) => picture
  // With nothing beside it, a board that slides can be scrolled.
  const isBare = seed % 3 === 2
  // Pixels are written only over an opaque background.
  let background = seed % 3 === 0 ? S.withAlpha(0.9, S.white) : S.white
  let resolution = { pixelsPerUnit: 1, pixelsPerLine: 1 }
  const changes: readonly (readonly [times: number, change: () => unknown])[] = [
    [gpu ? 30 : 12, () => (board = edited(dice, board, late))],
    [8, () => (extras = edited(dice, extras, late))],
    [4, () => (board = rebuilt(edited(dice, board, late)))],
    [2, () => (camera = S.translate(between(dice, -60, 60), between(dice, -60, 60)))],
    [
      isBare ? 16 : 2,
      () => (camera = S.translate(Math.round(between(dice, -20, 20)), Math.round(between(dice, -20, 20)))),
    ],
    [1, () => (camera = anyWrapper(dice, 50))],
    [1, () => (background = anyColor(dice))],
    [1, () => (resolution = { pixelsPerUnit: oneOf(dice, [1, 1.25, 2]), pixelsPerLine: oneOf(dice, [1, 2, 3]) })],
    [1, () => (canvas.width = oneOf(dice, [canvas.width, 101, 220]))],
  ]
  const weighted = changes.flatMap(([times, change]) => S.range(times).map(() => change))

  for (let frame = 0; frame < frames; frame++) {
    // Nothing can load until this function waits.
    if (frame === Math.floor(frames / 3)) await Object.assign(new Image(), { src: late.url }).decode().then(settle)
    if (frame === Math.floor(frames / 2)) document.fonts.add(await new FontFace(late.font, `url(${fontUrl})`).load())
    oneOf(dice, weighted)()
    const whole = isBare ? camera(board) : S.pictures([camera(board), extras])
    const picture = gpu && seed % 4 > 0 ? simplified(whole) : whole
    renderer.draw(picture, background, resolution)
    const [fresh, plain] = [S.createRenderer, createPlainRenderer].map((create) => {
      const other = newCanvas(canvas.width, canvas.height)
      const once = create(other, quiet)
      once.draw(picture, background, resolution)
      once.dispose()
      return bytesOf(other)
    })
    const bytes = bytesOf(canvas)
    const { width, height } = canvas
    const wrong: string[] = []
    for (let at = 0; at < bytes.length; at++) {
      if (bytes[at] !== fresh![at])
        wrong.push(`${bytes[at]} for ${fresh![at]} at ${(at >> 2) % width},${Math.floor(at / 4 / width)}`)
    }
    if (wrong.length > 0)
      report.mismatches.push(`seed ${seed}, frame ${frame}: ${wrong.length} bytes, first ${wrong[0]}`)
    const strays = strayPixels({ width, height, rgba: bytes }, { width, height, rgba: plain! }, 64)
    report.farthestFromPlain = Math.max(report.farthestFromPlain, strays / (width * height))
  }
  renderer.dispose()
  return report
}

let fetched: Promise<void> | undefined
const fetchGpu = (): Promise<void> =>
  (fetched ??= new Promise((onLoad) => S.createRenderer(newCanvas(1, 1), { gpu: true, onLoad }).draw(S.blank, S.white)))

const settle = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, 30))

/** Counts the calls that only a repair makes, to show that the sequences do exercise them. */
function watchRepairs(canvas: HTMLCanvasElement, repairs: Report['repairs']): void {
  const context = canvas.getContext('2d')!
  const { putImageData, drawImage } = context
  context.putImageData = (...args: unknown[]) => {
    if ((args[5] as number) < canvas.width) repairs.pixels++
    Reflect.apply(putImageData, context, args)
  }
  context.drawImage = (...args: unknown[]) => {
    const source = args[0] as HTMLCanvasElement
    const isCutOut =
      args.length === 9 && args[3] === args[7] && (args[3] as number) < canvas.width && source.width >= canvas.width
    if (isCutOut && context.globalAlpha === 1) repairs[source.getContext('2d') ? 'canvas' : 'gpu']++
    Reflect.apply(drawImage, context, args)
  }
}
