import { scaffoldProject, templateFiles } from '../node/scaffold.js'
import { neededArgument } from './arguments.js'
import type { CliCommand } from './command.js'
import { say } from './output.js'

const scripts = {
  start: 'vite',
  dev: 'vite',
  test: 'vitest run',
  build: 'tsc --noEmit && vite build',
  repl: 'sheen repl src/game.ts',
}

export const command: CliCommand = {
  summary: 'Make a small Vite project with a game and a test',
  usage: 'sheen new DIR',
  options: {},
  async run(args) {
    const folder = neededArgument(args, 'a folder', 'sheen new my-game')
    scaffoldProject(folder, templateFiles('game'), scripts)
    const typed = /^[\w./-]+$/.test(folder) ? folder : `"${folder}"`
    say(
      `Made a project in ${folder}. The game is in src/game.ts. To play it:\n\n  cd ${typed}\n  npm install\n  npm run dev`,
    )
    return 0
  },
}
