import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { buildSync } from 'esbuild'

/** A file as plain JavaScript, as the package is when installed. The TypeScript loader slows every closure down. */
export function bundled(source: URL): string {
  const folder = mkdtempSync(join(tmpdir(), 'sheen-bench-'))
  process.once('exit', () => rmSync(folder, { recursive: true }))
  const outfile = join(folder, 'bundle.mjs')
  const banner = { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url)" }
  buildSync({ entryPoints: [fileURLToPath(source)], outfile, banner, bundle: true, format: 'esm', platform: 'node' })
  return outfile
}
