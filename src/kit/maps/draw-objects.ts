import { blank, color, pictures, rotate, text, translate, wrapText } from 'sheen'
import type { Picture, Point, TextStyle } from 'sheen'
import { faded, tileScenery, type Brush } from './draw-tiles.js'
import { remembered, still, type Scenery } from './scenery.js'
import type { MapObject, MapText } from './tile-map.js'

/** Whether an object is something to see. Shapes and points only mark places. */
export const isDrawn = ({ shape }: MapObject): boolean => shape === 'tile' || shape === 'text'

/** An object with its centre on the origin. */
export function objectScenery(layerBrush: Brush, object: MapObject): Scenery {
  const brush = { ...layerBrush, opacity: layerBrush.opacity * object.opacity }
  const upright =
    object.tile !== undefined
      ? tileScenery(brush, brush.map.tiles[object.tile]!, object.size)
      : still(object.text ? faded(brush.opacity, drawText(object.text, object.size)) : blank)
  if (object.rotation === 0) return upright
  return remembered(upright.clocks, (seconds) => rotate(object.rotation, upright.at(seconds)))
}

/** The measures of a usual font, as parts of its height in pixels. */
const capitals = 0.7
const ascent = 0.93
const linePitch = 1.17

function drawText(words: MapText, [width, height]: Point): Picture {
  const { size, bold, italic, align, font } = words
  const style: TextStyle = { size: size * capitals, bold, italic, align, ...(font === 'sans-serif' ? {} : { font }) }
  const lines = (words.wrap ? wrapText(width, words.text, style) : words.text).split('\n')
  const spare = height - lines.length * linePitch * size
  const top = height / 2 - { top: 0, center: spare / 2, bottom: spare }[words.verticalAlign]
  const x = { left: -width / 2, center: 0, right: width / 2 }[align]
  const drawn = lines.map((line, index) => translate(x, top - (ascent + index * linePitch) * size, text(line, style)))
  return color(words.color, pictures(drawn))
}
