// How `preload` counts and reports, on any host.

import { reasonOf } from '../core/errors/reason.js'
import { hostMessages } from '../core/event.js'
import type { Answer, Performers } from './effects.js'
import type { Eventually } from './queue.js'

const maxFiles = 2000

/** What an address holds, if its ending or its `data:` type says. */
export function kindOfFile(url: string): 'image' | 'sound' | 'font' | undefined {
  const type = (/^data:(\w+)/i.exec(url) ?? /\.(\w+)$/.exec(url.split(/[?#]/, 1)[0]!))?.[1] ?? ''
  if (/^(image|a?png|jpe?g|gif|webp|avif|svg|bmp|ico)$/i.test(type)) return 'image'
  if (/^(audio|wav|mp3|og[ga]|opus|flac|m4a|aac|web[ma])$/i.test(type)) return 'sound'
  return /^(font|woff2?|[to]tf)$/i.test(type) ? 'font' : undefined
}

/**
 * The performer of `preload`, for a host that loads one file with `load`. Preloads that overlap share one count, so
 * `done` always means that nothing is still on its way.
 */
export function preloader(load: (url: string) => Eventually<unknown>, answer: Answer): Performers['preload'] {
  let finished = 0
  let total = 0
  let failed: string[] = []
  const report = (): void => answer(hostMessages.loading, { finished, total, failed, done: finished === total })

  async function fetchOne(url: string): Promise<void> {
    try {
      await load(url)
    } catch (thrown) {
      const name = url.slice(0, 200)
      failed.push(name)
      answer(hostMessages.failed, { effect: 'preload', name, reason: reasonOf(thrown) })
    }
    finished++
    report()
  }

  return ({ urls }) => {
    const isList = Array.isArray(urls) && urls.every((url) => typeof url === 'string')
    const wanted = isList ? new Set(urls) : undefined
    const accepted = wanted && wanted.size <= maxFiles ? wanted : undefined
    if (finished === total) [finished, total, failed] = [0, 0, []]
    total += accepted?.size ?? 0
    report()
    if (!accepted)
      throw new Error(`preload takes a list of up to ${maxFiles} addresses, such as preload(['ship.png']).`)
    for (const url of accepted) void fetchOne(url)
  }
}
