// In the sandbox: a program's images and fonts. Each is decoded once, when it is first wanted.

import type { Point } from 'sheen'
import { reasonOf } from '../../../core/errors/reason.js'
import { fileAt, missingFile } from '../../../course/paths.js'
import { cssFont, familyOfFile, isFontFile, standardFonts } from '../../../render/css.js'
import type { Host } from '../../../render/host.js'
import { kindOfFile } from '../../../runtime/preloading.js'
import { recolored } from '../../../tiled/recolor.js'
import type { MapImage } from '../../../tiled/tilesets.js'
import { addFont, blobOfDataUrl, newContext, rasterise } from './decoding.js'
import type { Parcel } from './parcel.js'

/** A file that is being decoded. In the end it has a `value` or a `problem`. */
type Decoded<A> = { readonly done: Promise<unknown>; value?: A; problem?: string }

/** A file, and a key that changes when its contents do. */
type File = { readonly key: string; read(): Blob }

/** A program may make a new `data:` image for every frame. */
const maxKept = 2000
/** The widest that an SVG is drawn. */
const maxVectorWidth = 2048

const isVector = (address: string): boolean => /^data:image\/svg|^(?!data:)[^?#]*\.svg($|[?#])/i.test(address)
const shortened = (address: string): string => JSON.stringify(address.slice(0, address.startsWith('data:') ? 30 : 200))

/** The decoded files of one sandbox. They outlast a change of code. */
export class Media {
  /** Goes up whenever a file has been decoded, which outdates all that was drawn without it. */
  arrivals = 0
  #parcel: Parcel = { files: {}, entry: '', assets: {} }
  readonly #byContents = new Map<string, Decoded<unknown>>()
  /** Every sprite asks for its image, so the way from an address is kept too. */
  readonly #byAddress = new Map<string, Decoded<ImageBitmap | OffscreenCanvas>>()
  readonly #recolored = new Map<string, OffscreenCanvas>()
  readonly #pending = new Set<Promise<unknown>>()

  /** Takes a program's files, and decodes the images that it names. Reading a map needs their sizes at once. */
  async take(parcel: Parcel): Promise<void> {
    this.#parcel = parcel
    this.#byAddress.clear()
    const texts = Object.values(parcel.files)
    const paths = [...Object.keys(parcel.files), ...Object.keys(parcel.assets)]
    const hasMap = paths.some((path) => /\.tm[xj]$/i.test(path))
    const isNamed = (path: string): boolean => texts.some((text) => text.includes(path.replace(/.*\//, '')))
    for (const path of paths) if (kindOfFile(path) === 'image' && (hasMap || isNamed(path))) this.#image(path)
    await this.settled()
  }

  /** Whether anything is being decoded. */
  get isBusy(): boolean {
    return this.#pending.size > 0
  }

  async settled(): Promise<void> {
    await Promise.all(this.#pending)
  }

  /** What to say of an address, if the program has no such file. */
  absenceOf(what: string, address: string): string | undefined {
    const isThere = address.startsWith('data:') || fileAt(this.#parcel, address) !== undefined
    return isThere ? undefined : missingFile(this.#parcel, what, address)
  }

  /** Gets an image or a font ready, or sees that any other file is there. It rejects with a sentence. */
  async preload(address: string): Promise<void> {
    const kind = kindOfFile(address)
    const file = kind === 'image' ? this.#image(address) : kind === 'font' ? this.#font(address) : undefined
    await file?.done
    const problem = file ? file.problem : this.absenceOf(kind ?? 'file', address)
    if (problem) throw new Error(problem)
  }

  /** What a renderer needs. `onFault` hears of each file that is missing or damaged. */
  host(onFault: (sentence: string) => void): Host {
    return {
      createContext: newContext,
      imageDataOf: ({ rgba, width }) => new ImageData(rgba as ImageDataArray, width),
      fontOf: (style) => {
        const file = isFontFile(style.font) ? this.#font(style.font) : undefined
        if (file?.problem) onFault(file.problem)
        // A worker's canvas remembers what a name first meant, so a font is named only once it is there.
        return cssFont(file && !file.value ? { ...style, font: undefined } : style, standardFonts)
      },
      imageAt: (address, pixelsAcross) => {
        const { value, problem } = this.#image(address)
        if (problem) onFault(problem)
        return value && pixelsAcross && isVector(address) ? (this.#vector(address, pixelsAcross).value ?? value) : value
      },
    }
  }

  /** The size of an image that `take` has decoded. It throws a sentence if that failed. */
  sizeOf(path: string): Point {
    const { width, height } = this.#decodedImage(path)
    return [width, height]
  }

  /** The address of a map's image. One that the map tints, or makes partly clear, becomes an image of its own. */
  addressOf(image: MapImage): string {
    if (!image.tint && !image.transparent) return image.path
    const address = `recolored:${JSON.stringify([this.#file('image', image.path).key, image.tint, image.transparent])}`
    if (this.#recolored.has(address)) return address
    const [width, height] = this.sizeOf(image.path)
    const context = newContext(width, height)
    context.drawImage(this.#decodedImage(image.path), 0, 0)
    const { rgba } = recolored({ width, height, rgba: context.getImageData(0, 0, width, height).data }, image)
    context.putImageData(new ImageData(rgba as ImageDataArray, width), 0, 0)
    this.#recolored.set(address, context.canvas as unknown as OffscreenCanvas)
    return address
  }

  #decodedImage(path: string): ImageBitmap | OffscreenCanvas {
    const { value, problem = damagedImage(path) } = this.#image(path)
    if (!value) throw new Error(problem)
    return value
  }

  #image(address: string): Decoded<ImageBitmap | OffscreenCanvas> {
    const known = this.#byAddress.get(address)
    if (known) return known
    const value = this.#recolored.get(address)
    const decode = isVector(address) ? rasterise : (file: Blob) => createImageBitmap(file)
    const image = value ? { done: Promise.resolve(), value } : this.#decode('image', address, '', decode)
    if (this.#byAddress.size >= maxKept) this.#byAddress.clear()
    this.#byAddress.set(address, image)
    return image
  }

  /** An SVG is drawn again for each doubling of its size on the screen, so that it stays sharp. */
  #vector(address: string, pixelsAcross: number): Decoded<ImageBitmap> {
    const width = Math.min(maxVectorWidth, 2 ** Math.ceil(Math.log2(Math.max(8, pixelsAcross))))
    return this.#decode('image', address, String(width), (file) => rasterise(file, width))
  }

  #font(address: string): Decoded<FontFace> {
    return this.#decode('font', address, familyOfFile(address), (file) => addFont(familyOfFile(address), file))
  }

  #decode<A>(what: 'image' | 'font', address: string, form: string, decode: (file: Blob) => Promise<A>): Decoded<A> {
    let file: File
    try {
      file = this.#file(what, address)
    } catch (thrown) {
      return { done: Promise.resolve(), problem: reasonOf(thrown) }
    }
    const key = `${what} ${form} ${file.key}`
    if (this.#byContents.has(key)) return this.#byContents.get(key) as Decoded<A>
    const decoded: Decoded<A> = {
      done: Promise.resolve()
        .then(() => decode(file.read()))
        .then((value) => (decoded.value = value))
        .catch(() => (decoded.problem = what === 'image' ? damagedImage(address) : damagedFont(address)))
        .then(() => this.#pending.delete(decoded.done) && this.arrivals++),
    }
    this.#pending.add(decoded.done)
    if (this.#byContents.size >= maxKept) this.#byContents.delete(this.#byContents.keys().next().value!)
    this.#byContents.set(key, decoded)
    return decoded
  }

  #file(what: string, address: string): File {
    if (address.startsWith('data:')) return { key: address, read: () => blobOfDataUrl(address) }
    const { files, assets } = this.#parcel
    const path = fileAt(this.#parcel, address)
    if (path === undefined) throw new Error(missingFile(this.#parcel, what, address))
    const text = files[path]
    if (text !== undefined) return { key: `text ${text}`, read: () => new Blob([text]) }
    return { key: `asset ${assets[path]!.id}`, read: () => assets[path]!.blob }
  }
}

const damagedImage = (address: string): string =>
  isVector(address)
    ? `The image ${shortened(address)} is a damaged SVG, is over 1 MB, or is too slow to draw; save it as a PNG.`
    : `The image ${shortened(address)} cannot be read; save it again as a PNG, JPEG, GIF, WebP, BMP or SVG.`

const damagedFont = (address: string): string =>
  `The font ${shortened(address)} cannot be read; use a WOFF2, WOFF, TTF or OTF file.`
