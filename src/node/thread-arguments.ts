import { createRequire } from 'node:module'
import { pathToFileURL } from 'node:url'

/** Node's arguments for a thread that runs a file of ours. In a checkout that is TypeScript, and tsx must be told to follow. */
export function typeScriptArguments(program: URL): string[] {
  if (!program.pathname.endsWith('.ts')) return []
  const api = pathToFileURL(createRequire(import.meta.url).resolve('tsx/esm/api')).href.replace(/\.cjs$/, '.mjs')
  const registering = `import { register } from ${JSON.stringify(api)}; register()`
  return ['--import', `data:text/javascript,${encodeURIComponent(registering)}`]
}
