import * as E from 'fp-ts/lib/Either.js'
import { html, type TemplateResult } from 'lit'
import { pictures, range, scale, translate, type Picture, type Point } from 'sheen'
import { breakout, parseLevel, standardLevels, type Options, type World } from 'sheen/breakout'
import { drawTrail } from '../../../games/breakout/view/motion.js'
import { byLook, paletteFor } from '../../../games/breakout/view/palette.js'
import { drawBall, drawBricks, drawPaddle } from '../../../games/breakout/view/pieces.js'
import { onSubmit } from './forms.js'
import type { Listing, ListingPage, Variant } from './listing.js'

const paces = new Map<string, Options>([
  ['normal', {}],
  ['gentle', { speed: 340, lives: 5 }],
  ['fast', { speed: 640 }],
])

export const listing: Listing<World> = {
  fromQuery: ({ pace = 'normal' }) => {
    const options = paces.get(pace.trim().toLowerCase())
    return options
      ? E.right(breakout(options))
      : E.left('The pace in this address is unknown; use normal, gentle or fast.')
  },
  fromOptions: (options) => breakout(options as Options),
  variants: (): readonly Variant[] => [
    { label: 'Normal', query: {} },
    { label: 'Gentle', query: { pace: 'gentle' } },
    { label: 'Fast', query: { pace: 'fast' } },
  ],
  controls: [
    ['Mouse, finger, ← → or A D', 'Move the paddle; its ends send the ball sideways'],
    ['Click, tap or Space', 'Serve'],
    ['P', 'Pause'],
  ],
  cover,
  panel,
}

function cover(dark: boolean): Picture {
  const level = parseLevel('rrrrrr\noo2ooo\nyyy.yy\ng....g')
  const palette = paletteFor(dark)
  const ball: Point = [18, -22]
  const trail = range(6).map((step): Point => [13 - 5 * step, -32 - 10 * step])
  const scene = pictures([
    translate(0, -250, drawBricks(palette, byLook, E.isRight(level) ? level.right.bricks : [])),
    drawTrail(palette, ball, trail),
    translate(...ball, drawBall(palette)),
    translate(-20, -104, drawPaddle(palette)),
  ])
  return scale(0.78, 0.78, scene)
}

function panel(page: ListingPage<World>): TemplateResult {
  const form = page.form('level')
  function play(field: (name: string) => string): void {
    const text = field('level')
    const level = parseLevel(text)
    if (E.isLeft(level)) form.tell(level.left)
    else page.start(breakout({ levels: [text] }))
  }
  return html`<details ?open=${page.query.own !== undefined}>
    <summary>Write a level</summary>
    <form @submit=${onSubmit(play)}>
      <label>
        Colours are r o y g b p; 2 and 3 take more hits, # is steel and a dot is a space.
        <textarea
          name="level"
          rows="10"
          spellcheck="false"
          style="font-family: monospace"
          .value=${form.value('level', standardLevels[3]!)}
          @input=${form.onInput}
        ></textarea>
      </label>
      <button>Play this level</button>
      ${form.message}
    </form>
  </details>`
}
