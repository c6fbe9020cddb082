import { traced } from '../errors/trace.js'
import type { Picture, TextStyle } from './picture.js'

const plain: TextStyle = {}

/**
 * Text that starts at the origin and stands on the x axis, with capitals 100 units tall unless the style says
 * otherwise. A newline starts another line.
 * @example text('Hi', { size: 30, bold: true })
 */
export const text = (content: string, style: TextStyle = plain): Picture =>
  traced({ kind: 'text', text: String(content), style })

/**
 * Text centred on the origin, with capitals `size` units tall.
 * @example pictures([circle(30), label(24, '7')])
 */
export const label = (size: number, content: string, style: TextStyle = plain): Picture =>
  text(content, { size, align: 'center', anchor: 'middle', ...style })
