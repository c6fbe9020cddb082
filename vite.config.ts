import { defineConfig } from 'vite'
import { ownEntries, trimmableFpTs } from './scripts/aliases.js'

export default defineConfig({
  // Relative addresses let the site work under any sub-path.
  base: './',
  resolve: { alias: [...ownEntries, trimmableFpTs] },
  worker: { format: 'es' },
  build: { outDir: 'dist/site' },
})
