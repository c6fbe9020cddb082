// Installs the dependencies if any is missing or the lockfile has changed. Plain JavaScript, since it runs first.

import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'

const root = new URL('../', import.meta.url)
const readJson = (path) => JSON.parse(readFileSync(new URL(path, root), 'utf8'))

const isInstalled = ([folder, { version, optional }]) =>
  folder === '' ||
  optional ||
  (existsSync(new URL(`${folder}/package.json`, root)) && readJson(`${folder}/package.json`).version === version)

if (!Object.entries(readJson('package-lock.json').packages).every(isInstalled)) {
  console.log('Installing dependencies…')
  // Our own `prepare` script builds the package, which starting and testing do not need. Windows runs npm by a shell.
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    cwd: root,
    stdio: 'inherit',
    shell: true,
  })
  process.exitCode = status ?? 1
}
