import { show, value, type Checks, type Trial } from 'sheen/checks'
import { click, press } from 'sheen/timeline'
import type * as Main from './solution.js'

function change(input: string, next: (world: Main.World) => Main.World): Trial {
  const world: Main.World = { at: [10, 20], fuse: 2 }
  const describe = ({ at, fuse }: Main.World): string => `{ at: ${show(at)}, fuse: ${show(fuse)} }`
  const before = describe(world)
  const look = (): string =>
    describe(next(world)) + (describe(world) === before ? '' : '\nand the old world was changed')
  return value(input, look, before)
}

export const checks: Checks<typeof Main> = {
  'update burns the fuse down to 0': (main) =>
    [1, 0.25, 3].map((seconds) => change(`update(${seconds}, world)`, (world) => main.update(seconds, world))),
  'events that mean nothing change nothing': (main) => [
    change('the pointer moves', (world) => main.handle({ kind: 'motion', at: [5, 5], pointer: 0 }, world)),
    change('the key x goes down', (world) => main.handle(press('x')[0], world)),
    change('the key r comes up', (world) => main.handle(press('r')[1], world)),
  ],
  'a click moves the mine, and r renews the fuse': (main) => [
    change('a button goes down at [-30, 40]', (world) => main.handle(click(-30, 40)[0], world)),
    change('the key r goes down', (world) => main.handle(press('r')[0], world)),
  ],
}
