import type { Picture } from '../../core/picture/picture.js'

type Photo<W> = { readonly world: W; readonly picture: Picture }

const maxRecent = 6

/** Some worlds with the pictures that they were given, to be drawn again after other runs have been played. */
export class Album<W> {
  #first: Photo<W> | undefined
  #earlier: readonly Photo<W>[] = []
  #recent: readonly Photo<W>[] = []

  add(world: W, picture: Picture): void {
    this.#first ??= { world, picture }
    this.#recent = [...this.#recent.slice(1 - maxRecent), { world, picture }]
  }

  /** The first of all, and the latest of those that were there at the last time of asking. */
  takeSome(): readonly Photo<W>[] {
    const some = this.#first ? [this.#first, ...this.#earlier] : []
    this.#earlier = this.#recent
    return some
  }
}
