// Runs in the page: waits for the GPU, counts what is sent to it, and tells whether a canvas is drawn by it.

import { newCanvas } from './scenes.js'

let onlooker: WebGL2RenderingContext | undefined

/**
 * Returns once the GPU has drawn all that a canvas was asked to. Chromium makes a canvas that is read often a software
 * one, so a pixel is copied on the GPU to a texture, and the texture is read.
 */
export function drain(canvas: HTMLCanvasElement): void {
  const gl = (onlooker ??= createOnlooker())
  gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, canvas)
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4))
}

function createOnlooker(): WebGL2RenderingContext {
  const gl = newCanvas(1, 1).getContext('webgl2')!
  const texture = gl.createTexture()
  gl.bindTexture(gl.TEXTURE_2D, texture)
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, 1, 1, 0, gl.RGBA, gl.UNSIGNED_BYTE, null)
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true)
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer())
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0)
  return gl
}

/** No API says so, but a GPU smooths a curve's edge differently from software. This spoils the canvas's image. */
export function isAccelerated(canvas: HTMLCanvasElement): boolean {
  const side = 32
  const curveOn = (context: CanvasRenderingContext2D): string => {
    context.reset()
    context.arc(15.3, 15.6, 11.7, 0, 2 * Math.PI)
    context.fill()
    return context.getImageData(0, 0, side, side).data.join()
  }
  const own = canvas.getContext('2d')
  return !own || curveOn(own) !== curveOn(newCanvas(side, side).getContext('2d', { willReadFrequently: true })!)
}

export type Traffic = { readonly drawCalls: number; readonly bytes: number }

type Method = (...values: unknown[]) => unknown
const isView = (value: unknown): value is Uint8Array => ArrayBuffer.isView(value)

/** WebGL 2 may be given an offset and a length after the data, both in elements. */
function bufferBytes(data: unknown, offset = 0, length = 0): number {
  if (!isView(data)) return data instanceof ArrayBuffer ? data.byteLength : 0
  return length > 0 ? length * data.BYTES_PER_ELEMENT : data.byteLength - offset * data.BYTES_PER_ELEMENT
}

/** A part of an array or an image may be sent, so a size that is given is believed, at four bytes a pixel or less. */
function textureBytes(values: readonly unknown[], sizeAt: number, dimensions: number): number {
  const source = values.find((value) => typeof value === 'object' && value !== null)
  if (!source) return 0
  const { width, height } = source as ImageBitmap
  const sides = values.length > 7 ? (values.slice(sizeAt, sizeAt + dimensions) as number[]) : [width, height]
  const pixels = sides.reduce((product, side) => product * side)
  return isView(source) ? Math.min(source.byteLength, pixels * 4 * source.BYTES_PER_ELEMENT) : pixels * 4
}

const bytesSentBy: Readonly<Record<string, (values: readonly unknown[]) => number>> = {
  bufferData: ([, data, , offset, length]) => bufferBytes(data, offset as number, length as number),
  bufferSubData: ([, , data, offset, length]) => bufferBytes(data, offset as number, length as number),
  texImage2D: (values) => textureBytes(values, 3, 2),
  texImage3D: (values) => textureBytes(values, 3, 3),
  texSubImage2D: (values) => textureBytes(values, 4, 2),
  texSubImage3D: (values) => textureBytes(values, 5, 3),
  putImageData: ([image, , , , , width, height]) =>
    width === undefined ? (image as ImageData).data.length : Number(width) * Number(height) * 4,
}

/** The WebGL draw calls that some work makes, and the bytes that it sends by WebGL or `putImageData`. */
export function trafficOf(work: () => void): Traffic {
  const traffic = { drawCalls: 0, bytes: 0 }
  const undo: (() => void)[] = []
  for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext, CanvasRenderingContext2D]) {
    const methods = prototype as unknown as Record<string, Method>
    for (const name of Object.getOwnPropertyNames(prototype)) {
      const isDraw = /^draw(Arrays|Elements|RangeElements)/.test(name)
      if (!isDraw && !Object.hasOwn(bytesSentBy, name)) continue
      const original = methods[name]!
      undo.push(() => (methods[name] = original))
      methods[name] = function (...values) {
        if (isDraw) traffic.drawCalls++
        else traffic.bytes += bytesSentBy[name]!(values)
        return original.apply(this, values)
      }
    }
  }
  work()
  for (const restore of undo) restore()
  return traffic
}

/** The name of whatever runs WebGL here. */
export function graphicsDriver(): string {
  const gl = newCanvas(1, 1).getContext('webgl2')
  const names = gl?.getExtension('WEBGL_debug_renderer_info')
  return gl && names ? gl.getParameter(names.UNMASKED_RENDERER_WEBGL) : 'none'
}

/**
 * Runs some work with every call that would keep the GPU busy left out. An emulated one draws a few frames a second,
 * too few for the engine to compile anyone's code as it would in a game's first seconds.
 */
export function withoutDrawing(work: () => void): void {
  const isDrawing = (name: string): boolean =>
    /^(draw(Arrays|Elements|Image)|clear$|clearRect|fill$|fill(Rect|Text)|stroke$)/.test(name)
  const replaced = [WebGLRenderingContext, WebGL2RenderingContext, CanvasRenderingContext2D].flatMap(
    ({ prototype }) => {
      const methods = prototype as unknown as Record<string, Method>
      return Object.getOwnPropertyNames(prototype)
        .filter(isDrawing)
        .map((name) => ({ methods, name, original: methods[name]! }))
    },
  )
  for (const { methods, name } of replaced) methods[name] = () => undefined
  work()
  for (const { methods, name, original } of replaced) methods[name] = original
}
