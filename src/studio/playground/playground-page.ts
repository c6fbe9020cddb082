import { html, type TemplateResult } from 'lit'
import { keyed } from 'lit/directives/keyed.js'
import { draftSlot } from './drafts.js'
import './workbench.js'

const start = `import { azure, circleSolid, color, fitted, hex, label, pictures, play, translate, white } from 'sheen'
import type { GameEvent, Picture, Point } from 'sheen'

// Change anything. The game follows, with your clicks replayed over the new code.

type Bubble = { readonly at: Point; readonly radius: number }
type World = readonly Bubble[]

export const drawBubble = ({ at: [x, y], radius }: Bubble): Picture =>
  translate(x, y, color(azure, circleSolid(radius)))

export const render = (world: World): Picture =>
  pictures([...world.map(drawBubble), color(white, label(16, 'Click anywhere'))])

export const handle = (event: GameEvent, world: World): World =>
  event.kind === 'button' && event.state === 'down' ? [...world, { at: event.at, radius: 40 }] : world

export const update = (seconds: number, world: World): World =>
  world
    .map((bubble) => ({ ...bubble, radius: bubble.radius - 8 * seconds }))
    .filter((bubble) => bubble.radius > 0)

play<World>(fitted('Bubbles', [400, 400]), hex('#1f2330'), 60, [], render, handle, update)
`

const task = { folder: 'playground', start, given: {} }

/** A workbench with no lesson. */
export const playgroundPage = async (link: string | undefined): Promise<TemplateResult> => {
  const draft = await draftSlot(task.folder).open()
  return html`<h1 class="unseen">Playground</h1>
    ${keyed(draft, html`<sheen-workbench .task=${task} .draft=${draft} .link=${link}></sheen-workbench>`)}`
}
