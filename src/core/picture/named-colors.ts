import type { Color } from './color.js'

/** Black, the colour of a picture that was given none. */
export const black: Color = { r: 0, g: 0, b: 0, a: 1 }

/** White. */
export const white: Color = { r: 1, g: 1, b: 1, a: 1 }

/** Full red. */
export const red: Color = { r: 1, g: 0, b: 0, a: 1 }

/** Full green, which is brighter than the green of CSS. */
export const green: Color = { r: 0, g: 1, b: 0, a: 1 }

/** Full blue. */
export const blue: Color = { r: 0, g: 0, b: 1, a: 1 }

/** Red and green together. */
export const yellow: Color = { r: 1, g: 1, b: 0, a: 1 }

/** Green and blue together. */
export const cyan: Color = { r: 0, g: 1, b: 1, a: 1 }

/** Red and blue together. */
export const magenta: Color = { r: 1, g: 0, b: 1, a: 1 }

/** Between red and magenta. */
export const rose: Color = { r: 1, g: 0, b: 0.5, a: 1 }

/** Between blue and magenta. */
export const violet: Color = { r: 0.5, g: 0, b: 1, a: 1 }

/** Between blue and cyan. */
export const azure: Color = { r: 0, g: 0.5, b: 1, a: 1 }

/** Between green and cyan. */
export const aquamarine: Color = { r: 0, g: 1, b: 0.5, a: 1 }

/** Between green and yellow. */
export const chartreuse: Color = { r: 0.5, g: 1, b: 0, a: 1 }

/** Between red and yellow. */
export const orange: Color = { r: 1, g: 0.5, b: 0, a: 1 }
