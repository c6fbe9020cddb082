// The page's line to a relay, on behalf of a sandbox that plays together. The program may be a stranger's, so the line
// leads only to a relay, and only to one that the page already trusts.

import type { Answer, Performers } from '../../runtime/effects.js'
import { networkPerformers } from '../../runtime/network.js'
import { loadValue, storeValue } from '../../browser/effects/stored-values.js'
import { relayPath } from '../../together/names.js'

export type RoomLine = Pick<Performers, 'connect' | 'transmit' | 'disconnect' | 'store' | 'load'>

const isLoopback = ({ hostname }: URL): boolean => ['localhost', '127.0.0.1', '[::1]'].includes(hostname)

/** The address to open for a sandbox: the relay of the page's own site or, for a page on this machine, any on it. */
export function allowedRelay(asked: string, pageAddress: string): string {
  const page = new URL(pageAddress)
  const url = URL.canParse(asked, page) ? new URL(asked.replace(/^ws/i, 'http'), page) : undefined
  const isTrusted = url !== undefined && (url.origin === page.origin || (isLoopback(url) && isLoopback(page)))
  const folder = url?.origin === page.origin && url.pathname !== `/${relayPath}` ? new URL('.', page).pathname : '/'
  if (isTrusted && url.pathname === folder + relayPath && /^\?(want=host|id=[^&]*)$/.test(url.search))
    return `${url.origin}${url.pathname}${url.search}`
  throw new Error('Here a game plays only on the server that this page came from; leave out its server option.')
}

/** The line for one run of a game. Its ticket is kept by the page, so that it outlasts a reload. */
export function roomLine(game: string, answer: Answer, signal: AbortSignal): RoomLine {
  const network = networkPerformers({ openSocket: (url) => new WebSocket(url) }, answer, signal)
  const owner = `playground/${game}`
  return {
    ...network,
    connect: (effect) => network.connect({ ...effect, url: allowedRelay(effect.url, document.baseURI) }),
    store: ({ key, value }) => storeValue(owner, key, value, () => {}),
    async load({ key }) {
      const value = await loadValue(owner, key)
      if (!signal.aborted) answer(key, value)
    },
  }
}
