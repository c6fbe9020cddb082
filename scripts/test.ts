// Gets a browser, builds what the tests look at, runs them, and ends with a line of counts. Options go to Vitest.

import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { createRequire } from 'node:module'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { ensureChromium } from './chromium.js'

process.env.CHROME_PATH = ensureChromium()
await import('./build.js')

const folder = mkdtempSync(join(tmpdir(), 'sheen-test-'))
const report = join(folder, 'report.json')
const vitest = join(dirname(createRequire(import.meta.url).resolve('vitest/package.json')), 'vitest.mjs')
const options = [
  'run',
  '--reporter=default',
  '--reporter=json',
  `--outputFile.json=${report}`,
  ...process.argv.slice(2),
]
// Building sets NODE_ENV, which the tests must not inherit.
const { status } = spawnSync(process.execPath, [vitest, ...options], {
  stdio: 'inherit',
  env: { ...process.env, NODE_ENV: 'test' },
})

const { numPassedTests, numFailedTests, numPendingTests } = JSON.parse(readFileSync(report, 'utf8'))
rmSync(folder, { recursive: true })
// A file that cannot even load fails no test, but it is a failure.
const failed = Math.max(numFailedTests, status === 0 ? 0 : 1)
console.log(`${numPassedTests} passed, ${failed} failed${numPendingTests > 0 ? `, ${numPendingTests} skipped` : ''}`)
process.exitCode = failed > 0 ? 1 : 0
