// `ws` reads every frame, but writes each as two pieces and makes it anew for each player. One ready-made buffer costs
// less, and sending is most of what a busy server does. The layout is that of RFC 6455, section 5.2.

import type { ServerMessage } from '../wire.js'

const wholeTextFrame = 0x81
const lengthIn16Bits = 126
const lengthIn64Bits = 127

let last: { readonly message: ServerMessage; readonly frame: Buffer } | undefined

/** A message as one WebSocket frame. The same message twice in a row is encoded once. */
export function frameOf(message: ServerMessage): Buffer {
  if (last?.message !== message) last = { message, frame: textFrame(JSON.stringify(message)) }
  return last.frame
}

function textFrame(text: string): Buffer {
  const length = Buffer.byteLength(text)
  const headLength = length < lengthIn16Bits ? 2 : length <= 0xffff ? 4 : 10
  const frame = Buffer.allocUnsafe(headLength + length)
  frame[0] = wholeTextFrame
  frame[1] = headLength === 2 ? length : headLength === 4 ? lengthIn16Bits : lengthIn64Bits
  if (headLength === 4) frame.writeUInt16BE(length, 2)
  if (headLength === 10) frame.writeBigUInt64BE(BigInt(length), 2)
  frame.write(text, headLength)
  return frame
}
