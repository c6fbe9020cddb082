import { transformPoint, type Matrix } from './pen.js'

/** The transform that moves nothing. */
export const unchanged: Matrix = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 }

/** The transform that applies `inner` and then `outer`. */
export function compose(outer: Matrix, inner: Matrix): Matrix {
  const { a, b, c, d } = outer
  const [e, f] = transformPoint(outer, [inner.e, inner.f])
  return {
    a: a * inner.a + c * inner.b,
    b: b * inner.a + d * inner.b,
    c: a * inner.c + c * inner.d,
    d: b * inner.c + d * inner.d,
    e,
    f,
  }
}

/** The transform that undoes another. If none does, its numbers are not finite. */
export function inverseOf({ a, b, c, d, e, f }: Matrix): Matrix {
  const k = 1 / (a * d - b * c)
  return { a: d * k, b: -b * k, c: -c * k, d: a * k, e: (c * f - d * e) * k, f: (b * e - a * f) * k }
}
