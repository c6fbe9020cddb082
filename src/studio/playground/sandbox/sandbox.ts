// Students' code runs in a worker, inside a frame. The frame has no origin, so there is no storage to read, and its
// policy, which the worker inherits, allows no request of any kind. A worker has no page to touch or navigate and no
// WebRTC, and it can be ended whatever it is doing.

import { createQueue } from '../../../runtime/queue.js'
import { answers, type Answers, type Questions } from './protocol.js'

/** How long the sandbox may take over one question. */
const patienceSeconds = 4
/** How long it may take to decode a program's images, which runs none of its code. */
const preparingSeconds = 30

const policy = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:; img-src data:"

// Only a document can draw an SVG. As an image, one runs no script and fetches nothing, and the frame rations its time.
const framePage = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}"><script>
let millisecondsLeft = 5000
async function rasterise({ svg, width }) {
  if (!(svg.length <= 1e6 && millisecondsLeft > 0)) return null
  const image = Object.assign(new Image(), { src: 'data:image/svg+xml,' + encodeURIComponent(svg) })
  await new Promise((resolve, reject) => Object.assign(image, { onload: resolve, onerror: reject }))
  if (millisecondsLeft <= 0) return null
  const began = performance.now()
  const size = [image.naturalWidth || 300, image.naturalHeight || 150]
  const scale = Math.min((width ?? size[0]) / size[0], 2048 / Math.max(...size))
  const canvas = new OffscreenCanvas(...size.map((side) => Math.ceil(side * scale)))
  canvas.getContext('2d', { willReadFrequently: true }).drawImage(image, 0, 0, canvas.width, canvas.height)
  const pixels = canvas.transferToImageBitmap()
  millisecondsLeft -= performance.now() - began
  return pixels
}
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return
  self.worker = new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' })))
  worker.onmessage = async ({ data, ports: [port] }) => port.postMessage(await rasterise(data).catch(() => null))
  worker.postMessage(null, ports)
}
onpagehide = () => self.worker?.terminate()
</script>`

const tooSlow = `Your program was stopped, as it ran for ${patienceSeconds} seconds without finishing; look for a loop that never ends, or a recursion that repeats its work. Your code is safe.`

const tooBig = `The program's images took over ${preparingSeconds} seconds to decode; use fewer, or smaller ones.`

/** One worker, which answers one question at a time. Once it has been closed, every question is rejected. */
export class Sandbox {
  readonly #frame = document.createElement('iframe')
  readonly #channel = new MessageChannel()
  readonly #inTurn = createQueue()
  #abandon: ((reason: Error) => void) | undefined
  #closedBecause: Error | undefined

  constructor() {
    void this.#inTurn(() => this.#open())
  }

  get isClosed(): boolean {
    return this.#closedBecause !== undefined
  }

  ask<Name extends keyof Questions>(name: Name, question: Questions[Name]): Promise<Answers[Name]> {
    return this.#inTurn(async () => {
      this.#channel.port1.postMessage({ name, question })
      const data = await (name === 'prepare'
        ? this.#nextMessage(preparingSeconds, tooBig)
        : this.#nextMessage(patienceSeconds, tooSlow))
      if (answers[name].is(data)) return data as Answers[Name]
      throw this.close('Your program was stopped, as it gave an answer that makes no sense; undo your last change.')
    })
  }

  close(sentence = 'The program was replaced; try again.'): Error {
    this.#closedBecause ??= new Error(sentence)
    this.#frame.remove()
    this.#channel.port1.close()
    this.#abandon?.(this.#closedBecause)
    return this.#closedBecause
  }

  async #open(): Promise<void> {
    try {
      const runtime = await import('virtual:sandbox-runtime')
      if (this.isClosed) return
      this.#frame.sandbox.add('allow-scripts')
      Object.assign(this.#frame, { title: 'Sandbox', srcdoc: framePage })
      // On someone else's page, a rule for all frames would outweigh `hidden`.
      this.#frame.style.setProperty('display', 'none', 'important')
      this.#frame.onload = () => this.#frame.contentWindow?.postMessage(runtime.default, '*', [this.#channel.port2])
      document.body.append(this.#frame)
      await this.#nextMessage(60, 'The sandbox did not start; reload the page.')
    } catch {
      this.close('The sandbox could not be fetched; check your connection, then reload.')
    }
  }

  #nextMessage(seconds: number, sentenceIfLate: string): Promise<unknown> {
    let timer: number | undefined
    return new Promise((resolve, reject) => {
      if (this.#closedBecause) return reject(this.#closedBecause)
      this.#abandon = reject
      this.#channel.port1.onmessage = ({ data }) => resolve(data)
      timer = window.setTimeout(() => this.close(sentenceIfLate), seconds * 1000)
    }).finally(() => clearTimeout(timer))
  }
}
