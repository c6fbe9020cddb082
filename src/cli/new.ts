import { scaffoldProject, templateFiles } from '../node/scaffold.js'
import { neededArgument, textOption } from './arguments.js'
import { UsageError, type CliCommand } from './command.js'
import { quoted, say } from './output.js'

const scripts = {
  start: 'vite',
  dev: 'vite',
  test: 'vitest run',
  build: 'tsc --noEmit && vite build',
  repl: 'sheen repl src/game.ts',
}

/** The folders in `templates` that make each project. A later folder's file replaces an earlier one's. */
const templates = new Map([
  ['starter', ['game']],
  ['platformer', ['game', 'platformer']],
])
const templateNames = [...templates.keys()].join(' or ')

export const command: CliCommand = {
  summary: 'Make a small Vite project with a game and a test',
  usage: 'sheen new DIR [--template NAME]',
  options: { template: { type: 'string', help: `the game to begin with: ${templateNames} (default starter)` } },
  async run(args) {
    const folder = neededArgument(args, 'a folder', 'sheen new my-game')
    const name = textOption(args, 'template') ?? 'starter'
    const layers = templates.get(name.trim().toLowerCase())
    if (!layers) throw new UsageError(`There is no template called ${JSON.stringify(name)}; choose ${templateNames}.`)
    scaffoldProject(folder, new Map(layers.flatMap((layer) => [...templateFiles(layer)])), scripts)
    say(
      `Made a project in ${folder}. The game is in src/game.ts. To play it:\n\n  cd ${quoted(folder)}\n  npm install\n  npm run dev`,
    )
    return 0
  },
}
