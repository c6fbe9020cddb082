// Making a project folder that depends on this very copy of Sheen.

import { execSync } from 'node:child_process'
import { existsSync, lstatSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { isFolder, pathsIn, writeWhole } from './files.js'

/** Contents by path, with `/` between folders. */
export type Files = ReadonlyMap<string, string | Uint8Array>

type Versions = { readonly [name: string]: string }
type Manifest = { version: string; files: string[]; dependencies: Versions; devDependencies: Versions }

const packageRoot = fileURLToPath(new URL('../../', import.meta.url))

const readManifest = (): Manifest => JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8'))

/** The files of a folder in `templates`. npm leaves `.gitignore` out of packages, so there it has no dot. */
export function templateFiles(name: string): Files {
  const folder = join(packageRoot, 'templates', name)
  return new Map(
    pathsIn(folder).map((path) => [path.replace(/^gitignore$/, '.gitignore'), readFileSync(join(folder, path))]),
  )
}

/**
 * Makes a Vite project of some files. It adds a package.json with these scripts, and this copy of Sheen, packed, in
 * `vendor`, without what `leftOut` matches. If any of the files is there already, it throws a sentence and writes nothing.
 */
export function scaffoldProject(
  folder: string,
  files: Files,
  scripts: { readonly [name: string]: string },
  leftOut?: RegExp,
): void {
  const { version, dependencies, devDependencies } = readManifest()
  const tarball = `vendor/sheen-${version}.tgz`
  refuseClashes(folder, [...files.keys(), 'package.json', tarball])
  const pick = (versions: Versions, names: readonly string[]): Versions =>
    Object.fromEntries(names.map((name) => [name, versions[name]!]))
  const manifest = {
    name: packageNameFor(folder),
    private: true,
    type: 'module',
    scripts,
    dependencies: { ...pick(dependencies, ['fp-ts', 'io-ts']), sheen: `file:${tarball}` },
    devDependencies: pick({ ...dependencies, ...devDependencies }, ['typescript', 'vite', 'vitest']),
  }
  writeFiles(
    folder,
    new Map([...files, ['package.json', `${JSON.stringify(manifest, null, 2)}\n`], [tarball, packSheen(leftOut)]]),
  )
}

/** A name that npm accepts. A package cannot depend on one with its own name. */
function packageNameFor(folder: string): string {
  const words = basename(resolve(folder))
    .toLowerCase()
    .match(/[a-z\d]+/g)
  const name = words?.join('-') ?? 'game'
  return name === 'sheen' ? 'sheen-game' : name
}

/** Writes files into a folder. If any of them is there already, it throws a sentence and writes nothing. */
export function writeFiles(folder: string, files: Files): void {
  refuseClashes(folder, [...files.keys()])
  for (const [path, contents] of files) writeWhole(join(folder, path), contents)
}

function refuseClashes(folder: string, paths: readonly string[]): void {
  if (existsSync(folder) && !isFolder(folder))
    throw new Error(`"${folder}" is a file; choose the name of a new folder.`)
  const clash = paths.find((path) => isTaken(join(folder, path)))
  if (clash) throw new Error(`"${folder}" already has ${clash}, so nothing was written; choose a new folder.`)
}

/** A link to nowhere counts too, and so does a file where a folder has to go. */
function isTaken(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined
  } catch {
    return true
  }
}

/** Sheen is on no registry, so a project carries its own copy. */
export function packSheen(leftOut?: RegExp): Uint8Array {
  if (!existsSync(join(packageRoot, 'dist', 'entries', 'sheen.js')))
    throw new Error(`Sheen has not been built yet; run npm run build in ${packageRoot} first.`)
  const copy = mkdtempSync(join(tmpdir(), 'sheen-pack-'))
  try {
    const manifest = readManifest()
    // `cpSync` would be shorter, but some versions of Node crash in it on Windows, under a path with an accent.
    const folders = manifest.files.filter((folder) => existsSync(join(packageRoot, folder)))
    const paths = folders.flatMap((folder) => pathsIn(join(packageRoot, folder)).map((path) => `${folder}/${path}`))
    for (const path of [...paths, 'LICENSE', 'README.md'])
      if (!leftOut?.test(path)) writeWhole(join(copy, path), readFileSync(join(packageRoot, path)))
    // Some versions of npm run `prepare` even when told to ignore scripts, so the copy has none.
    writeWhole(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: undefined }, null, 2))
    execSync('npm pack --ignore-scripts --silent --pack-destination .', { cwd: copy, stdio: 'ignore' })
    return readFileSync(join(copy, `sheen-${manifest.version}.tgz`))
  } catch (cause) {
    throw new Error('Sheen could not pack itself for the project; check that npm works here.', { cause })
  } finally {
    rmSync(copy, { recursive: true, force: true })
  }
}
