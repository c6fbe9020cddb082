// What people stored with the first release must open in every later one. Never regenerate these samples: add new ones.

import { readFileSync } from 'node:fs'
import { replay } from 'sheen/timeline'
import { expect, it } from 'vitest'
import { loadShipped, shippedEntries } from '../../../src/games/shipped.js'
import { described, openInArcade } from '../../support/arcade.js'
import { useChromium } from '../../support/chromium.js'
import { useSite } from '../../support/site.js'

const newPage = useChromium()
const at = useSite()
const sample = (name: string) => readFileSync(new URL(`../../fixtures/formats/${name}`, import.meta.url), 'utf8')

const endings = {
  ...JSON.parse(sample('recordings/described.json')),
  ...JSON.parse(sample('recordings/described-hockey.json')),
}

it.each(Object.keys(shippedEntries))('a recording of %s replays to the same end', async (name) => {
  const text = sample(`recordings/${name}.json`)
  const game = await loadShipped(name, JSON.parse(text).options)
  expect(game.describe(replay(game, text).right.world)).toBe(endings[name])
})

const firstRows = '.10001...\n.21102...\n...203...'

it('a saved game, a score and the sound setting open', async () => {
  const page = await newPage({ serviceWorkers: 'block' })
  await page.goto(at('#/nowhere'))
  await page.evaluate((entries) => Object.assign(localStorage, entries), JSON.parse(sample('arcade-storage.json')))
  expect(await described(await openInArcade(page, at('#/minesweeper?seed=7')))).toContain(firstRows)
  expect(await page.getByRole('button', { name: 'Mute' }).getAttribute('aria-pressed')).toBe('true')
  await page.goto(at('#/minesweeper?width=30&height=30&mines=1'))
  await expect.poll(() => page.locator('.scores b').allTextContents()).toEqual(['0.00 s'])
})

it('a link to a moment opens', async () => {
  const page = await openInArcade(await newPage({ serviceWorkers: 'block' }), at(sample('moment-link.txt').trim()))
  expect(await described(page)).toContain(firstRows)
})

it('what format 2 keeps in the database and its journal opens', async () => {
  const page = await newPage({ serviceWorkers: 'block' })
  await page.goto(at('#/nowhere'))
  await page.evaluate(
    async ({ database, localStorage: items }) => {
      Object.assign(localStorage, items)
      const request = indexedDB.open('sheen', 1)
      request.onupgradeneeded = () => {
        const versions = request.result.createObjectStore('versions', { keyPath: ['key', 'writer', 'count'] })
        for (const version of database) versions.put(version)
      }
      await new Promise((resolve) => (request.onsuccess = resolve))
    },
    JSON.parse(sample('storage-2.json')),
  )

  await openInArcade(page, at('#/fifteen?seed=3'))
  expect(await page.evaluate('player.run.world.tiles.join()')).toBe('11,3,5,1,2,9,8,4,15,13,10,14,6,0,12,7')
  expect(await page.getByRole('button', { name: 'Mute' }).getAttribute('aria-pressed')).toBe('true')
  await page.goto(at('#/minesweeper?daily=2026-03-14&width=5&height=5&mines=1'))
  await page.getByText('You have seen this board before').waitFor()
  await page.locator('.scores li').waitFor()
  await page.goto(at('#/breakout?own=ap54ypaq'))
  await expect.poll(() => page.evaluate('player?.run.game.options.levels')).toEqual(['rgb\n.2.'])
  await expect.poll(() => page.locator('[name=level]').inputValue()).toBe('rgb\n.2.')
  await page.goto(at('#/course'))
  await page.getByText('Last exported').waitFor()
  await page.goto(at('#/course/1'))
  for (const text of ['// second', 'You have another version']) await page.getByText(text).waitFor()
  await page.goto(at('#/playground'))
  await page.getByText('// in the journal').waitFor()
})
