import { black, inWindow, type Game, type GameEvent } from 'sheen'

/** Games with planted bugs. Given a bug's name it has that bug alone, and given `none` it is sound. */
export type Planted = { readonly bugs: readonly string[]; make(bug: string): Game<unknown> }

export const planted = <W>(
  name: string,
  bugs: readonly string[],
  make: (has: (bug: string) => boolean) => Pick<Game<W>, 'init' | 'render'> & Partial<Game<W>>,
): Planted => ({
  bugs,
  make: (bug) =>
    ({
      name,
      display: inWindow(name, [800, 600]),
      background: black,
      fps: 60,
      handle: (_event: GameEvent, world: W) => world,
      update: (_seconds: number, world: W) => world,
      ...make((one) => one === bug),
    }) as Game<unknown>,
})

export const keyDown = (event: GameEvent): string | undefined =>
  event.kind === 'key' && event.state === 'down' ? event.key : undefined

export const arrows: Readonly<Record<string, readonly [number, number] | undefined>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}
