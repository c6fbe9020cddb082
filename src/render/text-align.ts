import type { TextStyle } from '../core/picture/picture.js'

/** The share of a line's width that lies to the left of the origin. */
export const shareBeforeOrigin = ({ align }: TextStyle): number =>
  align === 'center' ? 0.5 : align === 'right' ? 1 : 0
