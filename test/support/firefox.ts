import { existsSync } from 'node:fs'
import { launch, type Browser } from 'puppeteer-core'
import { canUseApt, findOnPath, installWithApt } from '../../scripts/chromium.js'

const usualPlaces = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
]
const findFirefox = () =>
  process.env.FIREFOX_PATH || findOnPath('firefox-esr', 'firefox') || usualPlaces.find(existsSync)

/** The path of a Firefox. If there is none and none can be installed, it says so. */
export function ensureFirefox(): string | undefined {
  if (!findFirefox() && canUseApt()) {
    console.log("No Firefox was found, so Debian's firefox-esr package is being installed.")
    installWithApt('firefox-esr')
  }
  if (!findFirefox()) console.warn('No Firefox was found, so its tests are SKIPPED; install it or set FIREFOX_PATH.')
  return findFirefox()
}

/** Playwright drives only its own build of Firefox, so this one is driven by Puppeteer. */
export const launchFirefox = (executablePath: string, extraPrefsFirefox = {}): Promise<Browser> =>
  launch({
    browser: 'firefox',
    executablePath,
    extraPrefsFirefox,
    defaultViewport: { width: 1000, height: 800 },
    timeout: 120_000,
  })
