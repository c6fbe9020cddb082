import { sheen } from 'sheen/vite'
import { defineConfig } from 'vite'

export default defineConfig({
  // Relative addresses let the built game work in any folder of any site.
  base: './',
  // Adds the debugger and hot reload, in development only.
  plugins: [sheen()],
})
