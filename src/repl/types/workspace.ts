// TypeScript's language service over a program's files, wherever they are kept. It reads code and never runs it.

import ts from 'typescript'
import { entryIn } from '../../core/collections.js'
import { withHiddenExports } from './hidden-exports.js'

/** Where the files are. Paths are absolute, with `/` between folders. */
export interface Disk extends ts.ModuleResolutionHost {
  /** The folder of TypeScript's own `lib` files. */
  readonly libFolder: string
  /** The file for `sheen`, fp-ts or io-ts, which a program always gets from this copy of the library. */
  libraryModule(specifier: string): string | undefined
  isLibrary(path: string): boolean
  /** The compiler's options for a program, and the files of declarations that it gets without importing them. */
  settingsFor(file: string | undefined): { readonly options: ts.CompilerOptions; readonly ambient: readonly string[] }
  /** A path as a person should see it. */
  shown(path: string): string
}

/** The files whose names are in scope, with the main one last. They are read again when `edition` changes. */
export type Project = { readonly files: readonly string[]; readonly folder: string; readonly edition: number }

export interface Workspace extends Pick<Disk, 'isLibrary' | 'libraryModule' | 'shown'> {
  readonly service: ts.LanguageService
  program(): ts.Program
  project(): Project
  /** Turns to a project, unless it is the one that is open. */
  open(project: Project): void
  /** Puts some code in the one file that is the REPL's own. */
  write(code: string): ts.SourceFile
  /** The program's own files, each after those that it imports. */
  ownFiles(): readonly ts.SourceFile[]
  /** Whether a place is in what the file's author wrote, and not in its hidden exports. */
  isWritten(file: ts.SourceFile, position: number): boolean
  /** A place as `game.ts:12:5`. */
  placeOf(file: ts.SourceFile, position: number): string
}

export function createWorkspace(disk: Disk): Workspace {
  let project: Project = { files: [], folder: '', edition: NaN }
  let settings = disk.settingsFor(undefined)
  let scratch = ''
  let version = 0
  let isStale = false
  /** Each file as TypeScript gets it, and how much of that its author wrote. */
  const texts = new Map<string, { readonly text: string; readonly written: number } | undefined>()
  const resolved = new Map<string, ts.ResolvedModuleWithFailedLookupLocations>()

  const scratchPath = (): string => `${project.folder}/$repl.ts`
  const isOwn = (path: string): boolean =>
    path !== scratchPath() && !/\/node_modules\/|\.d\.[cm]?ts$|\.json$/.test(path) && !disk.isLibrary(path)

  function textOf(path: string): string | undefined {
    if (path === scratchPath()) return scratch
    if (!texts.has(path)) {
      const text = disk.readFile(path)
      if (text === undefined) return undefined
      texts.set(path, { text: isOwn(path) ? withHiddenExports(path, text) : text, written: text.length })
    }
    return texts.get(path)?.text
  }

  function resolve(specifier: string, importer: string): ts.ResolvedModuleWithFailedLookupLocations {
    const key = `${importer.replace(/[^/]*$/, '')}\0${specifier}`
    return entryIn(resolved, key, () => {
      // TypeScript would not find a file whose name ends in `.TS`.
      if (specifier.endsWith('.TS') && project.files.includes(specifier))
        return { resolvedModule: { resolvedFileName: specifier, extension: ts.Extension.Ts } }
      const target = disk.libraryModule(specifier)?.replace(/(\.d)?\.ts$/, '.js') ?? specifier
      return ts.resolveModuleName(target, importer, settings.options, disk)
    })
  }

  const host: ts.LanguageServiceHost & { hasInvalidatedResolutions(path: string): boolean } = {
    ...disk,
    useCaseSensitiveFileNames: () => true,
    getCurrentDirectory: () => project.folder || '/',
    getCompilationSettings: () => settings.options,
    getDefaultLibFileName: (options) => `${disk.libFolder}/${ts.getDefaultLibFileName(options)}`,
    getProjectVersion: () => String(version),
    getScriptFileNames: () => [...settings.ambient, ...project.files, scratchPath()],
    // A file's text serves as its version, so that one which has not changed is not parsed again.
    getScriptVersion: (path) => textOf(path) ?? '',
    getScriptSnapshot(path) {
      const text = textOf(path)
      return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text)
    },
    resolveModuleNameLiterals: (literals, importer) => literals.map(({ text }) => resolve(text, importer)),
    hasInvalidatedResolutions: (path) => isStale && isOwn(path),
  }
  const service = ts.createLanguageService(host)

  function program(): ts.Program {
    const current = service.getProgram()!
    isStale = false
    return current
  }

  const isWritten = (file: ts.SourceFile, position: number): boolean =>
    position <= (texts.get(file.fileName)?.written ?? Infinity)

  return {
    service,
    program,
    isWritten,
    isLibrary: disk.isLibrary,
    libraryModule: disk.libraryModule,
    shown: disk.shown,
    project: () => project,

    open(next) {
      if (JSON.stringify(next) === JSON.stringify(project)) return
      project = next
      settings = disk.settingsFor(next.files.at(-1))
      texts.clear()
      resolved.clear()
      isStale = true
      version++
    },

    write(code) {
      if (code !== scratch) version++
      scratch = code
      return program().getSourceFile(scratchPath())!
    },

    ownFiles: () =>
      program()
        .getSourceFiles()
        .filter(({ fileName }) => isOwn(fileName)),

    placeOf(file, position) {
      if (file.fileName === scratchPath()) return 'the REPL'
      const { line, character } = file.getLineAndCharacterOfPosition(position)
      return `${disk.shown(file.fileName)}:${line + 1}:${character + 1}`
    },
  }
}

/** What every host's options have, whatever a project says: its files are bundled, and may be plain JavaScript. */
export const fixedOptions: ts.CompilerOptions = {
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  allowImportingTsExtensions: true,
  allowJs: true,
  allowNonTsExtensions: true,
  noEmit: true,
  skipLibCheck: true,
  noUnusedLocals: false,
  noUnusedParameters: false,
}
