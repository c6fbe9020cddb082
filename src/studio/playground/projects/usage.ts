// The code that uses each kind of file.

import { addressFrom, endingOf, entry, kindOf } from './paths.js'

/** A line to copy, and a sentence on where it goes, with more code if that needs showing. */
export type Usage = { readonly code: string; readonly advice: string; readonly example?: string }

const quoted = (text: string): string => `'${text.replaceAll("'", "\\'")}'`

/** A name for a file's value, such as `level1Map` for `maps/level 1.tmx`. The noun keeps it from being a keyword. */
function nameFor(path: string, noun: string): string {
  const words = path.replace(/^.*\/|\.\w+$/g, '').match(/[a-z][a-z\d]*|(?<=[a-z].*)\d+/gi) ?? ['my']
  const capital = (word: string): string => word[0]!.toUpperCase() + word.slice(1)
  return [words[0]!.toLowerCase(), ...words.slice(1).map(capital), noun].join('')
}

/** How main.ts would use a file. `size` is an image's, in pixels. */
export function usageOf(path: string, size: readonly [number, number] = [64, 64]): Usage | undefined {
  const imported = (noun: string): string => `import ${nameFor(path, noun)} from ${quoted(addressFrom(entry, path))}`
  switch (kindOf(path)) {
    case 'image': {
      const options = Math.max(...size) <= 64 && endingOf(path) !== 'svg' ? ', { smooth: false }' : ''
      return {
        code: `image(${quoted(path)}, [${size.join(', ')}]${options})`,
        advice: 'It is a picture like any other. The numbers are the width and height at which to draw it.',
      }
    }
    case 'sound':
      return {
        code: `playSound(sound(${quoted(path)}))`,
        advice: 'It is an effect. Return it at the moment when it should be heard, from a function that play is given:',
        example: `const effects = (before: World, after: World) =>
  after.score > before.score ? [playSound(sound(${quoted(path)}))] : []

play(screen, black, 60, start, render, handle, update, { effects })`,
      }
    case 'font':
      return { code: `label(24, 'Hello', { font: ${quoted(path)} })`, advice: 'It is a picture like any other.' }
    case 'map':
      return {
        code: imported('Map'),
        advice: `Then drawMap(${nameFor(path, 'Map')}), from 'sheen/kit', is its picture. Upload its tilesets and their images too, at the paths by which it names them.`,
      }
    case 'data':
      return endingOf(path) === 'json' ? { code: imported('Data'), advice: 'It is too long to edit here.' } : undefined
    default:
      return undefined
  }
}

/** A program that draws a map, and nothing else. */
export const mapViewer = (path: string): string => `import { display, fitted, hex, scale } from 'sheen'
import { drawMap } from 'sheen/kit'
import map from ${quoted(addressFrom(entry, path))}

const [width, height] = [map.bounds.right - map.bounds.left, map.bounds.top - map.bounds.bottom]
const zoom = 640 / Math.max(1, width, height)
const size = [Math.max(16, Math.round(width * zoom)), Math.max(16, Math.round(height * zoom))]
display(fitted('Map', size), map.background ?? hex('#1f2330'), scale(zoom, zoom, drawMap(map)))
`
