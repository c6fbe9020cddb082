// The load generator shares the machine with the server, and its own delays count as the server's. So it speaks just
// enough WebSocket (RFC 6455) for whole text frames, at a fraction of the cost of `ws`. Both servers get the same client.

import { connect, type Socket } from 'node:net'

const textFrame = 1
const closeFrame = 8
const pingFrame = 9
const pongFrame = 10
const sharedBuffer = Buffer.allocUnsafe(65_536)

/** A client's frame. A fixed mask spares a random draw for each message; the server's work is the same. */
function frameOf(opcode: number, text: string): Buffer {
  const body = Buffer.from(text)
  const length = body.length < 126 ? [0x80 | body.length] : [0x80 | 126, body.length >> 8, body.length & 0xff]
  const mask = 7
  return Buffer.from([0x80 | opcode, ...length, mask, mask, mask, mask, ...body.map((byte) => byte ^ mask)])
}

export class LightSocket {
  onText: (text: string) => void = () => {}
  onClose: () => void = () => {}
  readonly opened: Promise<void>
  readonly #wire: Socket
  #onOpen: (() => void) | undefined
  #leftover: Buffer | undefined
  #lastSent = { text: '', frame: frameOf(textFrame, '') }

  constructor(port: number, path: string) {
    this.opened = new Promise((resolve) => (this.#onOpen = resolve))
    const callback = (length: number): boolean => {
      this.#take(sharedBuffer.subarray(0, length))
      return true
    }
    this.#wire = connect({ host: '127.0.0.1', port, noDelay: true, onread: { buffer: sharedBuffer, callback } })
    this.#wire.on('error', () => {}).on('close', () => this.onClose())
    const headers = [
      `Host: 127.0.0.1:${port}`,
      'Upgrade: websocket',
      'Connection: Upgrade',
      'Sec-WebSocket-Version: 13',
      `Sec-WebSocket-Key: ${'A'.repeat(22)}==`,
    ]
    this.#wire.write(`GET ${path} HTTP/1.1\r\n${headers.join('\r\n')}\r\n\r\n`)
  }

  send(text: string): void {
    if (text !== this.#lastSent.text) this.#lastSent = { text, frame: frameOf(textFrame, text) }
    this.#wire.write(this.#lastSent.frame)
  }

  close(): void {
    this.#wire.end(frameOf(closeFrame, ''))
  }

  #take(chunk: Buffer): void {
    const bytes = this.#leftover ? Buffer.concat([this.#leftover, chunk]) : chunk
    const headerEnd = this.#onOpen ? bytes.indexOf('\r\n\r\n') : undefined
    if (headerEnd === -1) {
      this.#leftover = Buffer.from(bytes)
      return
    }
    this.#onOpen?.()
    this.#onOpen = undefined
    let at = headerEnd === undefined ? 0 : headerEnd + 4
    while (at + 2 <= bytes.length) {
      const isLong = bytes[at + 1]! >= 126
      const start = at + (isLong ? 4 : 2)
      const end = start > bytes.length ? Infinity : start + (isLong ? bytes.readUInt16BE(at + 2) : bytes[at + 1]!)
      if (end > bytes.length) break
      const opcode = bytes[at]! & 0xf
      if (opcode === textFrame) this.onText(bytes.toString('utf8', start, end))
      else if (opcode === pingFrame) this.#wire.write(frameOf(pongFrame, ''))
      else if (opcode === closeFrame) this.#wire.end()
      at = end
    }
    this.#leftover = at < bytes.length ? Buffer.from(bytes.subarray(at)) : undefined
  }
}
