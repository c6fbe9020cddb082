// Pictures as files, and files as pictures.

export { loadBitmap } from '../node/images/image-file.js'
export { toPng } from '../node/images/png.js'
