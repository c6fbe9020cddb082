import type { GameEvent } from 'sheen'
import { show, value, type Checks, type Trial } from 'sheen/checks'
import { click, press } from 'sheen/timeline'
import type * as Main from './solution.js'

/** The same change to a fuse that is burning, and to one that has burnt out. */
function changes(input: string, next: (world: Main.World) => Main.World): readonly Trial[] {
  const worlds: readonly Main.World[] = [
    { at: [10, 20], fuse: 2 },
    { at: [-70, 35], fuse: 0 },
    { at: [0, -5], fuse: 4.5 },
  ]
  return worlds.map((world) => {
    const before = show(world)
    const look = (): string => show(next(world)) + (show(world) === before ? '' : '\nand the old world was changed')
    return value(input, look, before)
  })
}

const handling = (main: typeof Main, events: { readonly [input: string]: GameEvent }): readonly Trial[] =>
  Object.entries(events).flatMap(([input, event]) => changes(input, (world) => main.handle(event, world)))

export const checks: Checks<typeof Main> = {
  'update burns the fuse down to 0': (main) =>
    [1, 0.25, 3, 1 / 30, 1.99].flatMap((seconds) =>
      changes(`update(${show(seconds)}, world)`, (world) => main.update(seconds, world)),
    ),
  'events that mean nothing change nothing': (main) =>
    handling(main, {
      'the pointer moves': { kind: 'motion', at: [5, 5], pointer: 0 },
      'the key x goes down': press('x')[0],
      'the key Enter goes down': press('Enter')[0],
      'the key r comes up': press('r')[1],
      'a button comes up': click(-30, 40)[1],
      'the wheel turns': { kind: 'wheel', by: 1, at: [5, 5] },
      'the screen changes size': { kind: 'resize', size: [300, 200] },
      'a message arrives': { kind: 'message', name: 'sheen:pause', value: null },
    }),
  'a click moves the mine, and r renews the fuse': (main) =>
    handling(main, { 'a button goes down at [-30, 40]': click(-30, 40)[0], 'the key r goes down': press('r')[0] }),
}
