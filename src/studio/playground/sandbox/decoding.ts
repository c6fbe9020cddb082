// In the sandbox: from a file's bytes to something that can be drawn. Nothing here makes a request.

import { fromBase64 } from '../../../core/decode/bytes.js'

/** The bytes in a `data:` address. It throws if they are damaged. */
export function blobOfDataUrl(url: string): Blob {
  const comma = url.indexOf(',')
  const body = url.slice(comma + 1)
  if (/;base64\s*$/i.test(url.slice(0, comma))) return new Blob([new Uint8Array(fromBase64(decodeURIComponent(body)))])
  // An SVG is often written out plainly, with a % that escapes nothing.
  return new Blob([body.replace(/(%[\da-f]{2})+/gi, decodeURIComponent)])
}

/** A worker cannot draw an SVG, so the sandbox's frame does. With no `width`, the image has its own size. */
export async function rasterise(svg: Blob, width?: number): Promise<ImageBitmap> {
  const { port1, port2 } = new MessageChannel()
  postMessage({ svg: await svg.text(), width }, { transfer: [port2] })
  const answer = await new Promise<unknown>((resolve) => (port1.onmessage = ({ data }) => resolve(data)))
  port1.close()
  if (answer instanceof ImageBitmap) return answer
  throw new Error('The SVG could not be drawn.')
}

/** Adds a font to those that the worker's canvases can use. */
export async function addFont(family: string, file: Blob): Promise<FontFace> {
  const face = await new FontFace(family, await file.arrayBuffer()).load()
  const fonts: FontFaceSet = Reflect.get(globalThis, 'fonts')
  fonts.add(face)
  return face
}

/** Only a worker has this, and the project's types are those of a page. */
declare const FileReaderSync: new () => { readAsArrayBuffer(file: Blob): ArrayBuffer }

/** A file's bytes, at once, since an `import` cannot wait. */
export const bytesOf = (file: Blob): Uint8Array => new Uint8Array(new FileReaderSync().readAsArrayBuffer(file))

/** A canvas that the processor draws, so that its pixels are at hand for sending to the page. */
export const newContext = (width: number, height: number): CanvasRenderingContext2D =>
  new OffscreenCanvas(width, height).getContext('2d', {
    willReadFrequently: true,
  }) as unknown as CanvasRenderingContext2D
