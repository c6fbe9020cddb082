// One WebGL context, off screen, serves every renderer in a page, since a page may have only a few.

import { fragmentShader, textureUnits, vertexShader } from './shaders.js'
import { createQuads, type Quads } from './quads.js'
import { createTextures, type Textures } from './textures.js'

export type Device = {
  readonly gl: WebGL2RenderingContext
  readonly canvasSize: WebGLUniformLocation | null
  readonly quads: Quads
  readonly textures: Textures
}

let device: Device | undefined
let losses = 0
/** What the browser has said that it lacks, so that it is not asked on every frame. */
let lacking: 'nothing' | 'graphicsCard' | 'webGl' = 'nothing'

/** A graphics card that has been lost this often is left alone. */
const maxLosses = 3

/** Told when the context is lost, since their last frames may have come out empty. */
const listeners = new Set<WeakRef<() => void>>()
const listening = new WeakSet<() => void>()

function link(gl: WebGL2RenderingContext): WebGLProgram | undefined {
  const program = gl.createProgram()
  for (const [type, source] of [
    [gl.VERTEX_SHADER, vertexShader],
    [gl.FRAGMENT_SHADER, fragmentShader],
  ] as const) {
    const shader = gl.createShader(type)
    if (!shader) return undefined
    gl.shaderSource(shader, source)
    gl.compileShader(shader)
    gl.attachShader(program, shader)
  }
  gl.linkProgram(program)
  return gl.getProgramParameter(program, gl.LINK_STATUS) ? program : undefined
}

function open(anyDriver: boolean): Device | undefined {
  const canvas = document.createElement('canvas')
  // Several samples in each pixel smooth edges and leave no seams where shapes touch.
  const gl = canvas.getContext('webgl2', { antialias: true, depth: false, failIfMajorPerformanceCaveat: !anyDriver })
  const program = gl && link(gl)
  if (!gl || !program) return undefined
  gl.useProgram(program)
  gl.uniform1iv(gl.getUniformLocation(program, 'textures'), [...Array(textureUnits).keys()])
  gl.enable(gl.BLEND)
  gl.enable(gl.SCISSOR_TEST)
  gl.disable(gl.DITHER)
  gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
  canvas.addEventListener('webglcontextlost', onLost)
  const quads = createQuads(gl)
  return {
    gl,
    quads,
    textures: createTextures(gl, quads.flush),
    canvasSize: gl.getUniformLocation(program, 'canvasSize'),
  }
}

function onLost(): void {
  device = undefined
  losses++
  for (const listener of listeners) listener.deref()?.()
}

/** The page's device, if it can have one now. `anyDriver` accepts one that the processor only imitates. */
export function findDevice(anyDriver: boolean, onLoss: () => void): Device | undefined {
  const isWorthAsking = lacking === 'nothing' || (lacking === 'graphicsCard' && anyDriver)
  if (!device && losses < maxLosses && isWorthAsking) {
    device = open(anyDriver)
    if (!device) lacking = anyDriver ? 'webGl' : 'graphicsCard'
  }
  if (!listening.has(onLoss)) listeners.add(new WeakRef(onLoss))
  listening.add(onLoss)
  return device?.gl.isContextLost() ? undefined : device
}
