import { existsSync, readdirSync, statSync } from 'node:fs'
import { join, sep } from 'node:path'

/** The paths that fit a pattern with `*` or `?`, which Windows shells leave to the program. A real path is itself. */
export function expand(pattern: string): readonly string[] {
  if (existsSync(pattern)) return [pattern]
  const parts = pattern.replaceAll('\\', '/').split('/')
  const first = parts.findIndex((part) => /[*?]/.test(part))
  if (first < 0) return []
  let paths = [
    parts
      .slice(0, first)
      .map((part) => part + sep)
      .join('') || '.',
  ]
  for (const part of parts.slice(first).filter(Boolean)) {
    const fits = new RegExp(
      `^${part
        .replace(/[.+^${}()|[\]]/g, '\\$&')
        .replace(/\*+/g, '.*')
        .replaceAll('?', '.')}$`,
      'is',
    )
    paths = paths
      .filter((path) => statSync(path, { throwIfNoEntry: false })?.isDirectory())
      .flatMap((path) =>
        readdirSync(path)
          .sort()
          .filter((name) => fits.test(name) && !name.startsWith('.'))
          .map((name) => join(path, name)),
      )
  }
  return paths
}
