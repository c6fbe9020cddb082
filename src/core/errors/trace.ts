// How tools learn which line of a program made a picture or named a sound. A built game never sets a tracer.

/** Hears of a value as it is made. `wasGivenNothing` marks a call such as `color(red, undefined)`. */
type Tracer = (value: object, wasGivenNothing?: boolean) => void

let tracer: Tracer | undefined

export function setTracer(next: Tracer | undefined): void {
  tracer = next
}

/** The same value, shown to the tracer if there is one. */
export function traced<const Value extends object>(value: Value, wasGivenNothing?: boolean): Value {
  tracer?.(value, wasGivenNothing)
  return value
}
