import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import type { Plugin, Rolldown } from 'vite'

const isEditor = (file: Rolldown.OutputAsset | Rolldown.OutputChunk): boolean =>
  file.type === 'chunk' && file.moduleIds.some((id) => /[\\/]src[\\/]studio[\\/](course|playground)[\\/]/.test(id))

/** The built files that the front page leads to, stopping at the editor, which is fetched only by those who use it. */
function filesToKeep(bundle: Rolldown.OutputBundle): string[] {
  const files = Object.values(bundle)
  const reached = new Set(files.filter((file) => file.type === 'chunk' && file.isEntry))
  for (const file of reached) {
    // Vite lists a lazy chunk's own imports in its parent, so chunks go by their imports and only assets by their text.
    const imported = file.type === 'chunk' ? [...file.imports, ...file.dynamicImports] : []
    const text =
      file.type === 'chunk' ? file.code : file.fileName.endsWith('.js') ? Buffer.from(file.source).toString() : ''
    for (const other of files) {
      const isNeeded =
        other.type === 'chunk' ? imported.includes(other.fileName) : text.includes(posix.basename(other.fileName))
      if (isNeeded && !isEditor(other)) reached.add(other)
    }
  }
  return [...reached].map(({ fileName }) => fileName)
}

/** Writes the service worker, with the lists of this build's files. */
export function offline(): Plugin {
  return {
    name: 'sheen-offline',
    apply: 'build',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const unhashed = ['./', 'course.json', ...readdirSync(new URL('../../public', import.meta.url))]
      const files = [...new Set([...unhashed, ...filesToKeep(bundle)])]
      const built = Object.keys(bundle).sort()
      const laterFiles = built.filter((file) => file.startsWith('assets/') && !files.includes(file))
      const worker = readFileSync(new URL('service-worker.js', import.meta.url), 'utf8')
      const version = createHash('sha256').update(built.join()).update(worker).digest('hex').slice(0, 12)
      this.emitFile({
        type: 'asset',
        fileName: 'service-worker.js',
        source: `const site = ${JSON.stringify({ version, files, laterFiles })}\n${worker}`,
      })
    },
  }
}
