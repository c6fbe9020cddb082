import type { ReactiveControllerHost } from 'lit'

/** Listens for as long as an element is in the page. The listener is also called as the element joins, to catch up. */
export function listen(host: ReactiveControllerHost, target: EventTarget, type: string, listener: () => void): void {
  host.addController({
    hostConnected() {
      target.addEventListener(type, listener)
      listener()
    },
    hostDisconnected: () => target.removeEventListener(type, listener),
  })
}
