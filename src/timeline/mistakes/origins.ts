// Which line made a picture, named a sound or launched a game.

import { setTracer } from '../../core/errors/trace.js'

/** `isFromFrame` marks a picture that was made by drawing a frame, not as the program loaded. */
type Origin = { readonly place: Error; readonly wasGivenNothing?: boolean; readonly isFromFrame?: boolean }

/** Taking a stack is slow, so only this many pictures are traced as a program loads, or as a frame is drawn again. */
const tracedAtLoad = 2000
const tracedInFrame = 20_000

const origins = new WeakMap<object, Origin>()
let stillToTrace = 0
let isFromFrame = false
let latest: Error | undefined
let overfullColor: Error | undefined
let onSoundFile: ((url: string, place: Error) => void) | undefined

function trace(value: object, wasGivenNothing?: boolean): void {
  if ('url' in value && 'kind' in value && value.kind === 'file') onSoundFile?.(String(value.url), new Error())
  else if ('r' in value) overfullColor ??= new Error()
  else if (stillToTrace-- > 0) origins.set(value, { place: (latest = new Error()), wasGivenNothing, isFromFrame })
}

/** Call this before a program loads. `hearSoundFile` is told once of each sound file that the program names. */
export function traceProgram(hearSoundFile: (url: string, place: Error) => void): void {
  const heard = new Set<string>()
  onSoundFile = (url, place) => {
    if (heard.has(url) || heard.size >= tracedAtLoad) return
    heard.add(url)
    hearSoundFile(url, place)
  }
  stillToTrace = tracedAtLoad
  overfullColor = undefined
  setTracer(trace)
}

/** Does some drawing with every picture traced. Also gives the place where the last one was made. */
export function retrace<A>(draw: () => A): { readonly drawn: A; readonly lastPlace: Error | undefined } {
  stillToTrace = tracedInFrame
  isFromFrame = true
  latest = undefined
  setTracer(trace)
  try {
    return { drawn: draw(), lastPlace: latest }
  } finally {
    stillToTrace = 0
    isFromFrame = false
    if (!onSoundFile) setTracer(undefined)
  }
}

/** Where `rgb` was given parts that run to 255, if it has been since this was last asked. */
export function takeOverfullColor(): Error | undefined {
  const place = overfullColor
  overfullColor = undefined
  return place
}

/** Notes that the line which is running launched this game. */
export const noteLaunch = (game: object): void => void origins.set(game, { place: new Error() })

export const originOf = (value: unknown): Origin | undefined => origins.get(Object(value))
