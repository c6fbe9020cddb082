// Pictures are drawn inside the sandbox and leave it as pixels, so that none can make the page fetch or stall.

import type { Bitmap } from 'sheen'
import type { Context } from '../../../render/host.js'
import type { DrawFrame } from '../../../render/page-renderer.js'
import { frameDrawer } from '../../../render/renderer.js'
import type { Scene } from '../../../timeline/inspect/appearance.js'
import { newContext } from './decoding.js'
import type { Media } from './media.js'

/** The most pixels along a side of a frame. */
const maxSide = 2048

/** A canvas, and the same renderer that a page has: it repaints only what differs from the scene before. */
export class Easel {
  readonly context: Context = newContext(1, 1)
  readonly #media: Media
  readonly #drawFrame: DrawFrame
  /** How many files had been decoded at the last painting, unless that is to be forgotten. */
  #arrivals: number | undefined = 0

  constructor(media: Media, onFault: (sentence: string) => void) {
    this.#media = media
    this.#drawFrame = frameDrawer(this.context, media.host(onFault), onFault, () => {}, false)
  }

  /** Makes the next scene be painted whole, so that its faults are told again. */
  forget(): void {
    this.#arrivals = undefined
  }

  /** Paints a scene. If it is the first to use an image or a font, it is painted again once that is decoded. */
  async draw(scene: Scene, wantedScale: number): Promise<void> {
    this.#paint(scene, wantedScale)
    // An SVG is decoded once for its size, and once more to be sharp.
    for (let round = 0; round < 2 && this.#media.isBusy; round++) {
      await this.#media.settled()
      this.#paint(scene, wantedScale)
    }
  }

  #paint({ picture, size, background }: Scene, wantedScale: number): void {
    const scale = Math.min(wantedScale, maxSide / Math.max(...size))
    const [width = 1, height = 1] = size.map((side) => Math.max(1, Math.round(side * scale)))
    const { canvas } = this.context
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height })
    const news = this.#arrivals === this.#media.arrivals ? undefined : 'loadingdone'
    this.#arrivals = this.#media.arrivals
    this.#drawFrame(picture, background, { pixelsPerUnit: scale, pixelsPerLine: 1 }, news)
  }
}

/** A scene as pixels, with at most so many along a side. */
export async function pixelsOf(scene: Scene, side: number, media: Media): Promise<Bitmap> {
  const easel = new Easel(media, () => {})
  await easel.draw(scene, Math.min(2, side / Math.max(...scene.size)))
  const { canvas } = easel.context
  const { width, height, data } = easel.context.getImageData(0, 0, canvas.width, canvas.height)
  return { width, height, rgba: data }
}
