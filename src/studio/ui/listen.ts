import type { ReactiveControllerHost } from 'lit'

/** Calls `begin` whenever an element joins the page, and the function that this gives when it leaves. */
export function whileInPage(host: ReactiveControllerHost, begin: () => () => void): void {
  let end: (() => void) | undefined
  host.addController({ hostConnected: () => void (end = begin()), hostDisconnected: () => end?.() })
}

/** Listens for as long as an element is in the page. The listener is also called as the element joins, to catch up. */
export function listen(host: ReactiveControllerHost, target: EventTarget, type: string, listener: () => void): void {
  whileInPage(host, () => {
    target.addEventListener(type, listener)
    listener()
    return () => target.removeEventListener(type, listener)
  })
}
