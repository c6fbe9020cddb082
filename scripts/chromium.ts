import { execFileSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, dirname, join } from 'node:path'
import { chromium, type Browser } from 'playwright-core'

const usualPlaces = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((name) => {
    const folder = process.env[name]
    return folder ? [join(folder, 'Google', 'Chrome', 'Application', 'chrome.exe')] : []
  }),
]

/** The first of these programs that is on the PATH. */
export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
}

function findChromium(): string | undefined {
  const named = process.env.CHROME_PATH
  if (named && !existsSync(named))
    throw new Error(`CHROME_PATH names ${named}, which does not exist; correct or unset it.`)
  const onPath = findOnPath('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable')
  return named || onPath || [...usualPlaces, chromium.executablePath()].find(existsSync)
}

/** Whether this process may install Debian's packages. */
export const canUseApt = (): boolean => process.getuid?.() === 0 && existsSync('/etc/debian_version')

/** Installs Debian's packages, which needs root. */
export function installWithApt(...packages: string[]): void {
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } } as const
  execFileSync('apt-get', ['update', '-qq'], options)
  execFileSync('apt-get', ['install', '-y', '-qq', ...packages], options)
}

/** The path of a Chrome or Chromium. If the machine has none, says so and gets one. */
export function ensureChromium(): string {
  const found = findChromium()
  if (found) return found
  if (canUseApt()) {
    console.log("No Chrome or Chromium was found, so Debian's chromium package is being installed.")
    installWithApt('chromium')
  } else {
    console.log(
      "No Chrome or Chromium was found, so Playwright's is being downloaded. Set CHROME_PATH to use your own.",
    )
    const playwright = dirname(createRequire(import.meta.url).resolve('playwright-core/package.json'))
    execFileSync(process.execPath, [join(playwright, 'cli.js'), 'install', 'chromium'], { stdio: 'inherit' })
  }
  const installed = findChromium()
  if (!installed) throw new Error('Chromium could not be installed; install it yourself and set CHROME_PATH.')
  return installed
}

/** Headless Chromium draws in software. These give it an accelerated canvas and WebGL, on an emulated GPU. */
export const gpuFlags = [
  '--use-gl=angle',
  '--use-angle=swiftshader',
  '--enable-gpu',
  '--enable-gpu-rasterization',
  '--ignore-gpu-blocklist',
  '--enable-unsafe-swiftshader',
]

/** Chromium heeds only the last list of features to turn off, so ours has to repeat Playwright's. */
const offInPlaywright = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'TcpPortRandomizationWin',
  'ThirdPartyStoragePartitioning',
]

/** Each context gets an unseen window, whose address bar would load pages of its own: half a second of CPU a test. */
const addressBarPages = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup']

const usualFlags = ['--disable-quic', `--disable-features=${[...offInPlaywright, ...addressBarPages].join()}`]

/** Starts a headless Chromium. */
export const launchChromium = (args: string[] = []): Promise<Browser> =>
  chromium.launch({ executablePath: ensureChromium(), args: [...usualFlags, ...args] })
