import { defineConfig } from 'vitest/config'
import { ownEntries } from './scripts/aliases.js'
import { playground } from './scripts/playground-plugin.js'
import { tileMaps } from './src/node/vite-plugin.js'

/**
 * These files take turns in the same processes, since loading the library and Playwright takes longer than most of them
 * do. They must leave modules and globals as they found them. Every other file gets a process of its own.
 */
const sharing = [
  'test/{core,games,kit,render,repl,studio,templates}/**/*.test.ts',
  'test/course/!(commands|grader|loop-guard).test.ts',
  'test/timeline/!(explore|fuzz).test.ts',
  'test/browser/**/!(without-a-page).test.ts',
  'test/runtime/**/!(effects).test.ts',
  'templates/platformer/**/*.test.ts',
]

export default defineConfig({
  resolve: { alias: ownEntries },
  plugins: [tileMaps, playground],
  test: {
    projects: [
      { extends: true, test: { name: 'alone', include: ['test/**/*.test.ts'], exclude: sharing } },
      { extends: true, test: { name: 'shared', include: sharing, isolate: false } },
    ],
    // No test is timed: these only stop one that hangs.
    testTimeout: 120_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 20_000 } },
    maxWorkers: 2,
  },
})
