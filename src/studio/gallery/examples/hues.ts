import { aquamarine, azure, blue, chartreuse, cyan, green, magenta, orange, red, rose, violet, yellow } from 'sheen'
import { circleSolid, color, display, hex, inWindow, label, pictures, pipe, rotate, translate } from 'sheen'
import { white, withAlpha, type Color, type Picture } from 'sheen'

const hues = [red, orange, yellow, chartreuse, green, aquamarine, cyan, azure, blue, violet, magenta, rose]

const petal = (hue: Color, index: number): Picture =>
  pipe(circleSolid(56), color(withAlpha(0.6, hue)), translate(0, 124), rotate((360 / hues.length) * index))

const greeting = color(white, label(16, 'Hello,\nκόσμε!', { bold: true }))

display(inWindow('Hues', [400, 400]), hex('#171a26'), pictures([...hues.map(petal), greeting]))
