// A project's files on disk, for TypeScript. The compiler is Sheen's own, whichever the project has installed.

import { createRequire } from 'node:module'
import { dirname } from 'node:path'
import { fileURLToPath } from 'node:url'
import ts from 'typescript'
import { fixedOptions, type Disk } from '../../repl/types/workspace.js'
import { entryNameOf, inLib } from '../load/own-modules.js'
import { shownPath } from '../load/shown-path.js'
import { isBuilt } from '../own-files.js'
import { entryTypes, slashed } from './paths.js'

const require = createRequire(import.meta.url)
/** `src/` in a checkout, and `dist/` once built. */
const code = slashed(fileURLToPath(new URL('../../', import.meta.url)))
const root = `${dirname(code)}/`
const maps = `${root}types/maps.d.ts`

function libraryModule(specifier: string): string | undefined {
  if (/^sheen(\/\w+)?$/.test(specifier)) return entryTypes(entryNameOf(specifier))
  if (!/^#?(fp-ts|io-ts)(\/|$)/.test(specifier)) return undefined
  try {
    return slashed(require.resolve(inLib(specifier)))
  } catch {
    return undefined
  }
}

/** A checkout's examples are programs like any other. */
const isLibrary = (path: string): boolean => path.startsWith(code) && (isBuilt || !path.includes('/gallery/'))

/** The options of the nearest `tsconfig.json`. One that this compiler does not know is passed over. */
function settingsFor(file: string | undefined): ReturnType<Disk['settingsFor']> {
  const path = file && !isLibrary(file) ? ts.findConfigFile(dirname(file), ts.sys.fileExists) : undefined
  const host = { ...ts.sys, onUnRecoverableConfigFileDiagnostic() {} }
  const read = (at: string | undefined) => (at ? ts.getParsedCommandLineOfConfigFile(at, {}, host) : undefined)
  const nearest = read(path)
  // A project may leave its options to the configurations that it refers to.
  const referred = nearest?.projectReferences?.map((reference) => read(ts.resolveProjectReferencePath(reference)))
  const config = referred?.find((other) => other?.fileNames.includes(file!)) ?? nearest
  return {
    options: { target: ts.ScriptTarget.ES2023, strict: true, ...config?.options, ...fixedOptions, composite: false },
    ambient: [maps, ...(config?.fileNames ?? []).filter((name) => name.endsWith('.d.ts'))],
  }
}

/** The disk. If `folders` are given, nothing is read outside them but Sheen and installed packages. */
export function createDisk(folders?: readonly string[]): Disk {
  const mayRead = (path: string): boolean =>
    !folders ||
    /\/node_modules\/.*(\.d\.[cm]?ts|\/package\.json)$/.test(path) ||
    [code, `${root}types`, ...folders].some((folder) => path.startsWith(slashed(folder).replace(/\/?$/, '/')))
  return {
    libFolder: slashed(dirname(ts.getDefaultLibFilePath({}))),
    readFile: (path) => (mayRead(path) ? ts.sys.readFile(path) : undefined),
    fileExists: (path) => mayRead(path) && ts.sys.fileExists(path),
    directoryExists: ts.sys.directoryExists,
    getDirectories: ts.sys.getDirectories,
    realpath: ts.sys.realpath,
    libraryModule,
    isLibrary,
    settingsFor,
    shown: (path) =>
      isLibrary(path) ? `sheen/${path.slice(root.length)}` : shownPath(path.replace(/^.*\/node_modules\//, '')),
  }
}
