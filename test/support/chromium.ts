import { afterAll, afterEach, beforeAll } from 'vitest'
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core'
import { launchChromium } from '../../scripts/chromium.js'

/** Starts Chromium for this test file. Each page gets its own storage, and is closed after its test. */
export function useChromium(flags: string[] = []): (options?: BrowserContextOptions) => Promise<Page> {
  let browser: Browser
  const contexts: BrowserContext[] = []
  beforeAll(async () => {
    browser = await launchChromium(flags)
  })
  afterEach(() => Promise.all(contexts.splice(0).map((context) => context.close())))
  afterAll(() => browser?.close())
  return async (options = {}) => {
    const context = await browser.newContext({ viewport: { width: 1000, height: 800 }, ...options })
    contexts.push(context)
    return context.newPage()
  }
}
