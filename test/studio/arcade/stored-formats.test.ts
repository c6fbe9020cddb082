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

it.each(Object.keys(shippedEntries))('a recording of %s replays to the same end', async (name) => {
  const text = sample(`recordings/${name}.json`)
  const game = await loadShipped(name, JSON.parse(text).options)
  expect(game.describe(replay(game, text).right.world)).toBe(JSON.parse(sample('recordings/described.json'))[name])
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
