import { existsSync, readdirSync } from 'node:fs'
import { join, sep } from 'node:path'
import { isFolder } from './files.js'

/** The paths that fit a pattern with `*` or `?`, which Windows shells leave to the program. A real path is itself. */
export function expand(pattern: string): readonly string[] {
  if (existsSync(pattern)) return [pattern]
  const parts = pattern.replaceAll('\\', '/').split('/')
  const first = parts.findIndex((part) => /[*?]/.test(part))
  if (first < 0) return []
  const plainStart = parts.slice(0, first).map((part) => part + sep)
  let paths = [plainStart.join('') || '.']
  for (const part of parts.slice(first).filter(Boolean))
    paths = paths.filter(isFolder).flatMap((folder) => matchesIn(folder, part))
  return paths
}

/** What fits one part of a pattern, in any case of letters. As in a shell, hidden files never do. */
function matchesIn(folder: string, part: string): readonly string[] {
  const escaped = part.replace(/[.+^${}()|[\]]/g, '\\$&')
  const fits = new RegExp(`^${escaped.replace(/\*+/g, '.*').replaceAll('?', '.')}$`, 'is')
  return readdirSync(folder)
    .sort()
    .filter((name) => fits.test(name) && !name.startsWith('.'))
    .map((name) => join(folder, name))
}
