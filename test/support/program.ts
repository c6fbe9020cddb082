import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import type { Page } from 'playwright-core'

export const root = fileURLToPath(new URL('../../', import.meta.url))

/** Bundles a program written as text. It imports `sheen` as a user would, and other files from the project's root. */
export async function bundleProgram(source: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents: source, loader: 'ts', resolveDir: root },
    tsconfig: `${root}tsconfig.json`,
    bundle: true,
    format: 'esm',
    write: false,
    logLevel: 'silent',
  })
  return outputFiles[0]!.text
}

type Site = {
  body?: string
  headers?: Record<string, string>
  files?: Record<string, { contentType: string; body: string | Buffer }>
}

/** Opens a page that runs a program. The browser is handed the files directly, so no server is needed. */
export async function openProgram(
  page: Page,
  source: string,
  { body = '', headers, files = {} }: Site = {},
): Promise<void> {
  const head = '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
  const site: Site['files'] = {
    '/': { contentType: 'text/html', body: `${head}<body>${body}<script type="module" src="/program.js"></script>` },
    '/program.js': { contentType: 'text/javascript', body: await bundleProgram(source) },
    ...files,
  }
  await page
    .context()
    .route('http://localhost/**', (route) =>
      route.fulfill({ headers, ...(site[new URL(route.request().url()).pathname] ?? { status: 404 }) }),
    )
  await page.goto('http://localhost/')
}
