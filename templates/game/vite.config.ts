import { sheen } from 'sheen/vite'
import { defineConfig } from 'vite'

export default defineConfig({
  // Relative addresses let the built game work in any folder of any site.
  base: './',
  // Reads Tiled maps. In development, it also adds the debugger and hot reload.
  plugins: [sheen()],
})
