import { showPanel } from '../../../browser/page/panel.js'
import { soundFailure } from '../../../core/sound.js'
import { Mistake } from '../../../timeline/mistakes/mistake.js'
import { withPlace } from './locate.js'

const mostShown = 3

/** One panel on the page for all that is wrong but does not stop a game. A click puts it away. */
export class Notices {
  /** Every sentence so far, and those on show with their places. */
  readonly #said = new Set<string>()
  #shown: string[] = []

  /** Shows a sentence once, with the program's line if `cause` leads to one. */
  async add(sentence: string, cause?: unknown): Promise<void> {
    if (this.#said.has(sentence)) return
    this.#said.add(sentence)
    const line = await withPlace(sentence, cause)
    console.warn(line)
    if (this.#shown.length >= mostShown) return
    this.#shown.push(line)
    const panel = showPanel(this.#shown.join('\n\n'))
    // A failure's panel is at the foot of the game, and both may be needed.
    Object.assign(panel.style, { whiteSpace: 'pre-line', inset: '0 0 auto', cursor: 'pointer' })
    panel.title = 'Click to put this away'
    panel.onclick = () => {
      panel.remove()
      this.#shown = []
    }
  }
}

/** Asks the development server for a sound file now, since the game may not play it for a long while. */
export async function missingSound(url: string, place: Error): Promise<Mistake | undefined> {
  const address = URL.canParse(url, document.baseURI) ? new URL(url, document.baseURI) : undefined
  if (address?.origin !== location.origin || !address.protocol.startsWith('http')) return undefined
  const response = await fetch(address, { method: 'HEAD' }).catch(() => undefined)
  // For a file that it does not have, Vite answers with the page.
  const isMissing = response && (response.status === 404 || response.headers.get('Content-Type')?.includes('html'))
  return isMissing ? new Mistake(soundFailure(url), place) : undefined
}
