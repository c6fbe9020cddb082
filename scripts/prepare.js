// npm's `prepare` step, which builds the package. Plain JavaScript, since tsx may not be installed yet.
// The build runs as `node --import tsx`: the tsx command opens a socket, whose path is too long in pnpm's store.

import { spawnSync } from 'node:child_process'

// For a git URL, npm runs this twice: as it installs the clone's own dependencies, and again as it packs the clone.
// Only the second build is used. If npm stops marking the first like this, both simply build.
const { _PACOTE_NO_PREPARE_: clones, INIT_CWD: startedIn } = process.env
const willRunAgain = Boolean(clones) && startedIn === process.cwd()

// Windows runs npm by a shell.
if (!willRunAgain) process.exitCode = spawnSync('npm run --silent build', { stdio: 'inherit', shell: true }).status ?? 1
