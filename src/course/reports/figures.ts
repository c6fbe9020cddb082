// What a page shows of a mismatch, in the course's site and in a student's feedback alike.

import { toBase64 } from '../../core/decode/bytes.js'
import { element } from '../../render/svg/markup.js'
import type { Mismatch } from '../checking/verdict.js'
import { grid, isLetters, side } from '../checks/footprint.js'
import { sourceFor, type Lesson } from '../lesson.js'
import { fileAt } from '../paths.js'

/** A picture's `address` is for an `img`, where an SVG can neither run a script nor fetch anything, whoever wrote it. */
export type Figure = { readonly caption: string; readonly address?: string; readonly text?: string }

// prettier-ignore
const colours: { readonly [letter: string]: string } = {
  '.': '#dedee6', '#': '#111', '+': '#888', W: '#fff', R: '#e33', G: '#3b4', B: '#35e', Y: '#ec2', C: '#3cd', M: '#c3c',
}

const imageColour = '#a67c52'

/** An address that holds one of a lesson's images, if it has that image. */
export function imageAddress(lesson: Lesson, address: string): string | undefined {
  const path = fileAt(sourceFor(lesson, {}), address) ?? ''
  const bytes = lesson.assets[path]
  // Browsers tell the other kinds apart by their contents.
  return bytes && `data:image/${/\.svg$/i.test(path) ? 'svg+xml' : 'png'};base64,${toBase64(bytes)}`
}

const addressOf = (svg: string): string =>
  `data:image/svg+xml,${encodeURIComponent(svg.replace(/\p{Surrogate}/gu, ''))}`

/** A student's code decides how many images an SVG names, so it gets only so much room for them. */
function withImages(svg: string, lesson: Lesson): string {
  let room = 5_000_000
  return svg.replace(/(?<=href=")[^"#]{1,300}(?=")/g, (url) => {
    const address = room > 0 ? imageAddress(lesson, url) : undefined
    room -= address?.length ?? 0
    return address ?? url
  })
}

/** A square for each letter of a grid, by its place in the text. */
function squares(colourAt: (place: number) => string): string {
  const paths = new Map<string, string>()
  for (let y = 0; y < side; y++)
    for (let x = 0; x < side; x++) {
      const colour = colourAt(y * (side + 1) + x)
      paths.set(colour, `${paths.get(colour) ?? ''}M${x} ${y}h1v1h-1z`)
    }
  const frame = { xmlns: 'http://www.w3.org/2000/svg', viewBox: `0 0 ${side} ${side}`, 'shape-rendering': 'crispEdges' }
  return addressOf(element('svg', frame, [...paths].map(([fill, d]) => element('path', { fill, d })).join('')))
}

export function figuresOf({ before, error, expected, actual }: Mismatch, lesson: Lesson): readonly Figure[] {
  const first = before ? [{ caption: 'Before', text: before }] : []
  if (error) return first
  const arePictures = isLetters(expected.text) && isLetters(actual.text)
  const [expectedNames, actualNames] = [expected, actual].map(({ text }) => text.replace(grid, ''))

  function figure(caption: string, { text, svg }: Mismatch['actual']): Figure {
    const address = svg
      ? addressOf(withImages(svg, lesson))
      : isLetters(text) && squares((place) => colours[text[place]!] ?? imageColour)
    if (!address) return { caption, text }
    return {
      caption,
      address,
      text: arePictures && expectedNames !== actualNames ? text.replace(grid, '') || 'no labels or images' : undefined,
    }
  }

  const differs = (place: number): boolean => expected.text[place] !== actual.text[place]
  const hasDifference = arePictures && grid.exec(expected.text)![0].trim() !== grid.exec(actual.text)![0].trim()
  const marked = (place: number): string =>
    differs(place) ? colours.R! : expected.text[place] === '.' ? '#f4f4f7' : '#c9c9d2'
  return [
    ...first,
    figure('Expected', expected),
    figure('Yours', actual),
    ...(hasDifference ? [{ caption: 'Where they differ', address: squares(marked) }] : []),
  ]
}
