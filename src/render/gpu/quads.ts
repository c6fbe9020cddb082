// Quads are gathered in one array, and drawn with one call.

import type { Color } from '../../core/picture/color.js'
import { toByte } from '../css.js'
import type { Matrix } from '../pen.js'
import { kinds } from './shaders.js'

/** The number of floats in each of the vertex shader's inputs. The fifth holds four bytes. */
const layout = [4, 4, 4, 4, 1, 1]
const wordsPerQuad = 18
const maxQuads = 32_768

export type Quads = {
  /** Sets the colour of the quads that follow. */
  setInk(color: Color, opacity: number): void
  /** Adds a box of some coordinates. Then `setNumbers` says the rest, unless it is flat. */
  addBox(kind: number, matrix: Matrix, left: number, top: number, right: number, bottom: number): void
  setNumbers(first: number, second: number, third: number, fourth: number): void
  /** Adds two flat triangles that share the side from the second corner to the third. */
  addTriangles(matrix: Matrix, p: Corner, q: Corner, r: Corner, s: Corner): void
  /** Adds a hairline's stretches as rounded boxes, each reaching `cap` pixels past its ends. */
  addHairline(path: readonly Corner[], matrix: Matrix, width: number, cap: number, radius: number): void
  flush(): void
  /** Forgets the quads that were not drawn. */
  clear(): void
}

type Corner = readonly [number, number]

export function createQuads(gl: WebGL2RenderingContext): Quads {
  const floats = new Float32Array(maxQuads * wordsPerQuad)
  const words = new Int32Array(floats.buffer)
  let end = 0
  let rgb = 0
  const alpha = new Float32Array(1)

  gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer())
  layout.reduce((offset, size, input) => {
    const isBytes = input === 4
    gl.enableVertexAttribArray(input)
    gl.vertexAttribPointer(
      input,
      isBytes ? 4 : size,
      isBytes ? gl.UNSIGNED_BYTE : gl.FLOAT,
      false,
      4 * wordsPerQuad,
      offset,
    )
    gl.vertexAttribDivisor(input, 1)
    return offset + 4 * size
  }, 0)

  function flush(): void {
    if (end === 0) return
    gl.bufferData(gl.ARRAY_BUFFER, floats, gl.STREAM_DRAW, 0, end)
    gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, end / wordsPerQuad)
    end = 0
  }

  function next(kind: number): number {
    if (end === floats.length) flush()
    words[end + 16] = rgb | (kind << 24)
    floats[end + 17] = alpha[0]!
    return (end += wordsPerQuad) - wordsPerQuad
  }

  function setCorner(at: number, { a, b, c, d, e, f }: Matrix, x: number, y: number): void {
    floats[at] = a * x + c * y + e
    floats[at + 1] = b * x + d * y + f
  }

  function setFour(at: number, first: number, second: number, third: number, fourth: number): void {
    floats[at] = first
    floats[at + 1] = second
    floats[at + 2] = third
    floats[at + 3] = fourth
  }

  return {
    setInk({ r, g, b, a }, opacity) {
      rgb = toByte(r) | (toByte(g) << 8) | (toByte(b) << 16)
      alpha[0] = (toByte(a) / 255) * opacity
    },
    addBox(kind, matrix, left, top, right, bottom) {
      const at = next(kind)
      setCorner(at, matrix, left, top)
      setCorner(at + 2, matrix, right, top)
      setCorner(at + 4, matrix, left, bottom)
      setCorner(at + 6, matrix, right, bottom)
      setFour(at + 8, left, top, right, bottom)
    },
    setNumbers: (first, second, third, fourth) => setFour(end - 6, first, second, third, fourth),
    addTriangles(matrix, p, q, r, s) {
      const at = next(kinds.flat)
      setCorner(at, matrix, p[0], p[1])
      setCorner(at + 2, matrix, q[0], q[1])
      setCorner(at + 4, matrix, r[0], r[1])
      setCorner(at + 6, matrix, s[0], s[1])
    },
    addHairline(path, { a, b, c, d, e, f }, width, cap, radius) {
      const reach = width / 2 + 1
      for (let index = 1; index < path.length; index++) {
        const from = path[index - 1]!
        const to = path[index]!
        const across = a * (to[0] - from[0]) + c * (to[1] - from[1])
        const down = b * (to[0] - from[0]) + d * (to[1] - from[1])
        const length = Math.sqrt(across * across + down * down)
        if (length === 0) continue
        const x = a * from[0] + c * from[1] + e + across / 2
        const y = b * from[0] + d * from[1] + f + down / 2
        const half = length / 2 + cap + 1
        const alongX = (across / length) * half
        const alongY = (down / length) * half
        const asideX = (-down / length) * reach
        const asideY = (across / length) * reach
        const at = next(kinds.roundedBox)
        setFour(at, x - alongX - asideX, y - alongY - asideY, x + alongX - asideX, y + alongY - asideY)
        setFour(at + 4, x - alongX + asideX, y - alongY + asideY, x + alongX + asideX, y + alongY + asideY)
        setFour(at + 8, -half, -reach, half, reach)
        setFour(at + 12, half - 1, width / 2, radius, width)
      }
    },
    flush,
    clear() {
      end = 0
    },
  }
}
