import { defineConfig } from 'vitest/config'
import { ownEntries } from './scripts/aliases.js'
import { playground } from './scripts/playground-plugin.js'
import { tileMaps } from './src/node/vite-plugin.js'

export default defineConfig({
  resolve: { alias: ownEntries },
  plugins: [tileMaps, playground],
  test: {
    include: ['test/**/*.test.ts', 'templates/platformer/**/*.test.ts'],
    // No test is timed: these only stop one that hangs.
    testTimeout: 120_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 20_000 } },
    maxWorkers: 2,
  },
})
