import { readdirSync, readFileSync } from 'node:fs'
import { posix } from 'node:path'
import ts from 'typescript'
import { expect, test } from 'vitest'

const game = new URL('../../../../src/games/minesweeper/', import.meta.url)

/** The folders of these files and of all that they import, directly or through one another. */
function foldersReachedFrom(files: readonly string[]): string[] {
  const reached = new Set(files)
  for (const file of reached) {
    for (const { fileName } of ts.preProcessFile(readFileSync(new URL(file, game), 'utf8')).importedFiles) {
      if (fileName.startsWith('.')) reached.add(posix.join(posix.dirname(file), fileName.replace(/js$/, 'ts')))
      // The game's own entry leads to everything.
      if (fileName === 'sheen/minesweeper') reached.add('game.ts')
    }
  }
  return [...new Set([...reached].map(posix.dirname))].sort()
}

const filesIn = (folder: string): string[] => readdirSync(new URL(folder, game)).map((name) => `${folder}/${name}`)

test('the rules import nothing else of the game', () => {
  expect(foldersReachedFrom(filesIn('rules'))).toEqual(['rules'])
})

test('the solver imports only the rules', () => {
  expect(foldersReachedFrom(filesIn('solver'))).toEqual(['rules', 'solver'])
})

test('the walk finds the solver behind another file', () => {
  expect(foldersReachedFrom(['setup/deal.ts'])).toContain('solver')
})
