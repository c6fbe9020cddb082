import type { Host } from './host.js'

/** Makes a canvas that is not in the page. */
export const createContext: Host['createContext'] = (width, height, settings) =>
  Object.assign(document.createElement('canvas'), { width, height }).getContext('2d', settings)!
