// Pictures as files, and files as pictures.

export { loadBitmap } from '../node/image-file.js'
export { toPng } from '../node/png.js'
