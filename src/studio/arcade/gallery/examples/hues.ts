import { aquamarine, azure, blue, chartreuse, circleSolid, color, cyan, display } from 'sheen'
import { green, hex, inWindow, label, magenta, orange, pictures, pipe } from 'sheen'
import { red, rose, rotate, translate, violet, white, withAlpha, yellow } from 'sheen'
import type { Color, Picture } from 'sheen'

const hues = [red, orange, yellow, chartreuse, green, aquamarine, cyan, azure, blue, violet, magenta, rose]

const petal = (hue: Color, index: number): Picture =>
  pipe(circleSolid(56), color(withAlpha(0.6, hue)), translate(0, 124), rotate((360 / hues.length) * index))

const greeting = color(white, label(16, 'Hello,\nκόσμε!', { bold: true }))

display(inWindow('Hues', [400, 400]), hex('#171a26'), pictures([...hues.map(petal), greeting]))
