// Small images and letters share one texture, so that any number of them go in one draw call. Big ones have their own.

import { textureUnits } from './shaders.js'

/** Where an image is on the graphics card. */
export type Spot = {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
  /** Undefined in the shared texture. */
  readonly texture: WebGLTexture | undefined
  /** False once its room has gone to something else. */
  isKept: boolean
  readonly firstFrame: number
  lastFrame: number
}

export type Textures = {
  upload(pixels: ImageData | HTMLCanvasElement): Spot
  /** Makes a spot ready to draw from, and gives the number of its texture. */
  use(spot: Spot): number
  /** Frees what has gone unused. */
  endFrame(): void
}

/** Every graphics card with WebGL 2 has textures this big, and all that are in use have twice that. */
const sharedSide = 2048
export const maxTextureSide = 4096
const maxSharedPixels = 256 * 256
const maxIdlePixels = 32_000_000

/** `flush` draws the quads so far, and is called before anything that they read is changed. */
export function createTextures(gl: WebGL2RenderingContext, flush: () => void): Textures {
  let shared: Spot[] = []
  /** Rows of the shared texture, by their height: how far down each is, and how full. */
  const shelves = new Map<number, { readonly y: number; x: number }>()
  let shelvesEnd = 0
  let own: Spot[] = []
  let bound: Spot[] = []
  let frame = 0

  function createTexture(unit: number, width: number, height: number): WebGLTexture {
    const texture = gl.createTexture()
    gl.activeTexture(gl.TEXTURE0 + unit)
    gl.bindTexture(gl.TEXTURE_2D, texture)
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height)
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
    return texture
  }

  function findRoom(width: number, height: number): { x: number; y: number } {
    const shelfHeight = 8 * Math.ceil(height / 8)
    let shelf = shelves.get(shelfHeight)
    if (!shelf || shelf.x + width > sharedSide) {
      if (shelvesEnd + shelfHeight > sharedSide) emptyShared()
      shelves.set(shelfHeight, (shelf = { x: 0, y: shelvesEnd }))
      shelvesEnd += shelfHeight
    }
    shelf.x += width
    gl.activeTexture(gl.TEXTURE0)
    return { x: shelf.x - width, y: shelf.y }
  }

  function emptyShared(): void {
    flush()
    for (const spot of shared) spot.isKept = false
    shared = []
    shelves.clear()
    shelvesEnd = 0
  }

  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true)
  createTexture(0, sharedSide, sharedSide)

  return {
    upload(pixels) {
      const { width, height } = pixels
      const isSmall = width * height <= maxSharedPixels && width <= sharedSide && height <= sharedSide / 4
      // The unit after the last is not read by quads, so filling a texture there disturbs none.
      const texture = isSmall ? undefined : createTexture(textureUnits, width, height)
      const { x, y } = isSmall ? findRoom(width, height) : { x: 0, y: 0 }
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, pixels)
      const spot = { x, y, width, height, texture, isKept: true, firstFrame: frame, lastFrame: frame }
      ;(isSmall ? shared : own).push(spot)
      return spot
    },
    use(spot) {
      if (!spot.texture) return 0
      spot.lastFrame = frame
      if (bound.includes(spot)) return bound.indexOf(spot) + 1
      if (bound.length === textureUnits - 1) {
        flush()
        bound = []
      }
      gl.activeTexture(gl.TEXTURE0 + bound.push(spot))
      gl.bindTexture(gl.TEXTURE_2D, spot.texture)
      return bound.length
    },
    endFrame() {
      let idlePixels = 0
      for (const spot of own.sort((p, q) => q.lastFrame - p.lastFrame)) {
        if (spot.lastFrame === frame) continue
        // An image that was drawn in one frame only, as a field is, will hardly come again.
        spot.isKept = spot.lastFrame > spot.firstFrame && (idlePixels += spot.width * spot.height) <= maxIdlePixels
        if (!spot.isKept) gl.deleteTexture(spot.texture!)
      }
      own = own.filter(({ isKept }) => isKept)
      frame++
    },
  }
}
