import * as E from 'fp-ts/lib/Either.js'
import { value, type Checks, type Trial } from 'sheen/checks'
import { newWorld, showWorld, type World } from '../given/world.js'
import { board, turn } from '../support/boards.js'
import type * as Main from './solution.js'

const chording = (main: typeof Main, boards: readonly (readonly string[])[]): readonly Trial[] =>
  boards.map((rows) => turn('chord([0, 0], world)', board(...rows), (world) => main.chord([0, 0], world)))

function afterHint({ field, mines }: World): string {
  const kinds = [...field.values()].map(({ kind }) => kind)
  return [
    kinds.includes('open') ? 'a cell is open' : 'no cell is open',
    kinds.includes('boom') ? 'a mine went off' : 'no mine went off',
    E.isRight(mines) ? 'the mines are laid' : 'the mines are not laid',
  ].join('\n')
}

export const checks: Checks<typeof Main> = {
  'a chord digs round a number that has its flags': (main) =>
    chording(main, [
      ['..', '1M'],
      ['M.', '2M'],
      ['m.', '1F'],
      ['m...m', '.....', '1M...'],
    ]),
  'any other chord does nothing': (main) =>
    chording(main, [
      ['..', '1m'],
      ['F.', '1M'],
      ['m.', '2M'],
      ['..', '.M'],
      ['..', '..m'],
      ['..', 'FM'],
    ]),
  'a hint is safe, even as the first move': (main) =>
    [board('m'), newWorld(1), newWorld(2)].map((world) =>
      value('hint(world)', () => afterHint(main.hint(world)), showWorld(world)),
    ),
}
