// The canvas on which the page shows a sandbox's frames.

const undescribed = 'What your program draws'
const thumbnailSide = 320

export class FrameCanvas {
  readonly element = Object.assign(document.createElement('canvas'), { role: 'img', ariaLabel: undescribed })
  #hasFrame = false

  /** Shows a frame, if there is a new one, and says what is in it. */
  show(frame: ImageBitmap | undefined, description: string | undefined): void {
    const { element } = this
    element.ariaLabel = description || undescribed
    if (!frame) return
    const { width, height } = frame
    if (element.width !== width || element.height !== height) Object.assign(element, { width, height })
    element.getContext('bitmaprenderer')?.transferFromImageBitmap(frame)
    this.#hasFrame = true
  }

  /** The frame on show, small, as a `data:` address. */
  thumbnail(): string | undefined {
    if (!this.#hasFrame) return undefined
    const { element } = this
    const scale = Math.min(1, thumbnailSide / Math.max(element.width, element.height))
    const [width, height] = [Math.ceil(element.width * scale), Math.ceil(element.height * scale)]
    const small = Object.assign(document.createElement('canvas'), { width, height })
    const context = Object.assign(small.getContext('2d')!, { imageSmoothingQuality: 'high' })
    context.drawImage(element, 0, 0, width, height)
    return small.toDataURL('image/webp', 0.8)
  }
}
