// The Vite plugin for Tiled maps, the debugger and hot reload.

export { sheen as default, sheen } from '../node/vite-plugin.js'
