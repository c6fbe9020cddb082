import { defineConfig } from 'vite'
import { ownEntries, trimmableFpTs } from './scripts/aliases.js'
import { playground } from './scripts/playground-plugin.js'
import { singleFile } from './scripts/single-file.js'
import { apiReference } from './scripts/site/api-plugin.js'
import { shippedCourse } from './scripts/site/course-plugin.js'
import { offline } from './scripts/site/offline-plugin.js'
import { tileMaps } from './src/node/vite-plugin.js'

export default defineConfig({
  // Relative addresses let the site work under any sub-path.
  base: './',
  resolve: { alias: [...ownEntries, trimmableFpTs] },
  plugins: [tileMaps, playground, apiReference(), singleFile, shippedCourse, offline()],
  worker: { format: 'es' },
  build: {
    outDir: 'dist/site',
    // The editor's chunks are big, and only its own pages fetch them.
    chunkSizeWarningLimit: 4000,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      input: { index: 'index.html', embed: 'src/studio/arcade/embed.ts' },
      output: {
        // Other pages load `embed.js` by name, so it alone has no hash.
        entryFileNames: ({ name }) => (name === 'embed' ? 'embed.js' : 'assets/[name]-[hash].js'),
        // Otherwise the bundler puts its own helpers in with the optimising renderer, and every page fetches both.
        codeSplitting: {
          groups: [{ name: 'fast-renderer', test: /render[\\/](fast[\\/]|pixels[\\/]|seams[\\/]|renderer)/ }],
          includeDependenciesRecursively: false,
        },
      },
    },
  },
})
