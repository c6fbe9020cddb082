import { bitmap, white, type Bitmap } from 'sheen'
import { reasonOf } from '../../core/errors/reason.js'
import type { Output } from '../../repl/host.js'
import { nothingTyped } from '../../repl/questions.js'
import type { ReplEngine } from '../../repl/with-types.js'
import type { Scene } from '../../timeline/inspect/appearance.js'
import type { Answers } from './sandbox/protocol.js'
import type { SandboxedGame } from './sandboxed-game.js'

/** A sandbox's pixels, as something that the page can draw. */
export const sceneOfPixels = ({ width, height, rgba }: Bitmap): Scene => ({
  picture: bitmap({ width, height, rgba }),
  size: [width, height],
  background: white,
})

const outputOf = (output: Answers['submit']['outputs'][number]): Output =>
  output.kind === 'pixels' ? { kind: 'picture', ...sceneOfPixels(output), description: output.description } : output

/** The REPL inside a game's sandbox. */
export const replOf = (game: SandboxedGame): ReplEngine => ({
  async submit(text) {
    try {
      const { outputs, recording } = await game.runner.askRepl('submit', text)
      if (recording) game.showRecording(recording)
      return outputs.map(outputOf)
    } catch (thrown) {
      return [{ kind: 'error', text: reasonOf(thrown) }]
    }
  },
  complete: (text) => game.runner.askRepl('complete', text).catch(() => ({ stem: '', names: [] })),
  isUnfinished: (text) => game.runner.askRepl('isUnfinished', text).catch(() => false),
  typed: () => game.runner.askRepl('typed', '').catch(() => nothingTyped),
})
