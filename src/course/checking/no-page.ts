// In a student's own project a program has a page, and may set its title or look for an element. That is no part of any
// lesson, so while it is checked it gets a page that does nothing.

/** Whatever is asked of it, it gives itself. */
const inert: object = new Proxy(function () {}, {
  get(target, name) {
    // It must not seem to be a promise, or an `await` would never end.
    if (name === 'then') return undefined
    if (name === Symbol.toPrimitive) return () => ''
    if (name === Symbol.iterator) return () => [].values()
    return name === 'prototype' ? target.prototype : inert
  },
  set: () => true,
  apply: () => inert,
})

const emptyStorage = { getItem: () => null, setItem: inert, removeItem: inert, clear: inert }

const standIns = {
  window: globalThis,
  document: inert,
  localStorage: emptyStorage,
  alert: inert,
  addEventListener: inert,
  requestAnimationFrame: inert,
}

export const pageNames: readonly string[] = Object.keys(standIns)

export function pretendToHavePage(): void {
  for (const [name, value] of Object.entries(standIns)) if (!(name in globalThis)) Reflect.set(globalThis, name, value)
}
