// The Vite plugin for the debugger and hot reload.

export { sheen as default, sheen } from '../node/vite-plugin.js'
