// Nobody loses a game, a board or a score, and the arcade says when one will not count.

import type { Page } from 'playwright-core'
import { minesweeper } from 'sheen/minesweeper'
import { click, press, record, send, start } from 'sheen/timeline'
import { describe, expect, it } from 'vitest'
import { pack } from '../../../src/studio/player/packing.js'
import { clickAt, described, openInArcade, pressButton } from '../../support/arcade.js'
import { useChromium } from '../../support/chromium.js'
import { useSite } from '../../support/site.js'

const newPage = useChromium()
const at = useSite()

const open = async (route: string) => openInArcade(await newPage({ serviceWorkers: 'block' }), at(route))

async function openBeside(page: Page, route: string, script = ''): Promise<Page> {
  const other = await page.context().newPage()
  await other.addInitScript(script)
  return openInArcade(other, at(route))
}

/** Goes to another game's address within the page, and waits for that game. */
async function moveOn(page: Page, move: () => Promise<unknown>): Promise<void> {
  await page.evaluate('window.earlier = player')
  await move()
  await page.waitForFunction('player && player !== earlier')
}

const goTo = (page: Page, route: string) => moveOn(page, () => page.evaluate((hash) => (location.hash = hash), route))
const board = async (page: Page) => (await described(page)).split('\n').filter((line) => /^[.F0-8*]{4,}$/.test(line))
const tiles = (page: Page) => page.evaluate('player.run.world.tiles')
const level = (page: Page) => expect.poll(() => page.locator('.heading [aria-current]').allTextContents())
const isPaused = (page: Page) => page.evaluate("player.live.halts.has('paused')")

/** Makes moves in the 15 puzzle that surely change it. */
async function slide(page: Page, keys = ['ArrowLeft', 'ArrowUp']): Promise<unknown> {
  const before = await tiles(page)
  for (const key of keys) await page.locator('.stage canvas').press(key)
  expect(await tiles(page)).not.toEqual(before)
  return tiles(page)
}

/** One move on any deal. */
const slideAny = async (page: Page) =>
  slide(page, [(await tiles(page)).indexOf(0) % 4 === 0 ? 'ArrowLeft' : 'ArrowRight'])

describe('a saved game', () => {
  const deaf = 'BroadcastChannel.prototype.addEventListener = () => {}'

  it.each([
    ['follows', ''],
    ['has heard nothing', deaf],
  ])('is not rolled back by closing an idle tab that %s', async (_, script) => {
    const active = await open('#/fifteen?seed=3')
    await slide(active)
    await openInArcade(active)
    const idle = await openBeside(active, '#/fifteen?seed=3', script)
    const latest = await slide(active, ['ArrowRight'])
    if (script === '') await expect.poll(() => tiles(idle)).toEqual(latest)
    await active.goto('about:blank')
    expect(await tiles(await openInArcade(idle))).toEqual(latest)
    expect(await idle.getByRole('alert').count()).toBe(0)
  })

  it('has both versions kept where two tabs diverge', async () => {
    const a = await open('#/fifteen?seed=3')
    await slide(a)
    await openInArcade(a)
    const b = await openBeside(a, '#/fifteen?seed=3', deaf)
    const inA = await slide(a, ['ArrowRight'])
    const inB = await slide(b, ['ArrowDown'])
    for (const page of [a, b]) await page.getByText('You have another version of this game').waitFor()
    for (const wanted of [inB, inA]) {
      await pressButton(a, 'Switch to it')
      await expect.poll(() => tiles(a)).toEqual(wanted)
    }
  })

  it("outlives New game on a seeded link, and then that game's first move", async () => {
    const page = await open('#/fifteen')
    const own = await slideAny(page)
    await goTo(page, '#/fifteen?seed=3')
    await slide(page)
    await pressButton(page, 'New game')
    await page.getByText('You have another version of this game').waitFor()
    expect(await tiles(await openInArcade(page))).toEqual(own)
    await goTo(page, '#/fifteen?seed=3')
    await pressButton(page, 'New game')
    await slideAny(page)
    await pressButton(page, 'Switch to it')
    await expect.poll(() => tiles(page)).toEqual(own)
  })

  it("outlives New game on a link to another level's game, which opens under its own level", async () => {
    const page = await open('#/minesweeper')
    await clickAt(page, 0, 0, 'right')
    const own = await board(page)
    const expert = send(click(10, 10), start(minesweeper({ width: 30, height: 16, mines: 99 }), 7))
    await goTo(page, `#/minesweeper?moment=${pack(record(expert))}`)
    await level(page).toEqual(['Expert'])
    await pressButton(page, 'New game')
    await clickAt(page, 10, 10)
    expect([page.url(), (await board(page)).length]).toEqual([at('#/minesweeper?level=expert'), 16])
    await goTo(page, '#/minesweeper')
    await level(page).toEqual(['Beginner'])
    expect([await board(page), own.join()]).toEqual([own, expect.stringContaining('F')])
  })

  it('is given up by New game in its own place, and by no other', async () => {
    const page = await open('#/minesweeper?seed=7')
    await clickAt(page, 0, 0)
    const seeded = await board(page)
    await pressButton(page, 'New game')
    await clickAt(page, 0, 0, 'right')
    await pressButton(page, 'New game')
    expect((await board(await openInArcade(page))).join('')).toBe('.'.repeat(81))
    await goTo(page, '#/minesweeper?seed=7')
    expect(await board(page)).toEqual(seeded)
  })

  it('is one step away from a branch, which says that it is not saved', async () => {
    const page = await open('#/fifteen?seed=3')
    const own = await slide(page)
    for (const name of ['Debugger', 'Stop time', 'Step forward', 'Play on', 'Close the debugger'])
      await pressButton(page, name)
    await page.getByText('not saved, ranked or online').last().waitFor()
    await slide(page, ['ArrowRight'])
    await pressButton(page, 'Back to my game')
    expect([await tiles(page), await page.locator('.strip').count()]).toEqual([own, 0])
    const later = await slide(page, ['ArrowDown'])
    expect(await tiles(await openInArcade(page))).toEqual(later)
  })
})

it("never shows one game's forms over another's world", async () => {
  const page = await open('#/fifteen')
  const errors = []
  page.on('pageerror', (error) => errors.push(error))
  for (const game of ['minesweeper', 'dice', 'breakout']) await goTo(page, `#/${game}`)
  await page.getByText('Write a level').waitFor()
  expect(errors).toEqual([])
})

describe('Breakout', () => {
  it('served by the toolbar is saved, and comes back paused', async () => {
    const page = await open('#/breakout')
    await pressButton(page, 'Serve')
    const seed = await page.evaluate('player.run.seed')
    await openInArcade(page)
    expect(await page.evaluate('[player.run.seed, player.run.world.paused]')).toEqual([seed, true])
    expect(await isPaused(page)).toBe(true)
  })

  it('has one pause, which P, Space, a tap and the toolbar all work, and a hidden tab begins', async () => {
    const page = await open('#/breakout')
    const toolbar = () => pressButton(page, 'Pause')
    const key = (name: string) => () => page.keyboard.press(name)
    const switchTabs = () =>
      page.evaluate(() => {
        for (const value of [true, false]) {
          Object.defineProperty(document, 'hidden', { value, configurable: true })
          document.dispatchEvent(new Event('visibilitychange'))
        }
      })
    const pairs = [
      [toolbar, key(' ')],
      [key('p'), toolbar],
      [switchTabs, () => clickAt(page, 0, -150)],
      [toolbar, key('P')],
    ]
    for (const [pause, resume] of pairs) {
      await pause()
      await switchTabs()
      expect([await isPaused(page), await page.evaluate('player.run.world.paused')]).toEqual([true, true])
      await resume()
      expect([await isPaused(page), await page.evaluate('player.run.world.paused')]).toEqual([false, false])
    }
    expect(await page.evaluate('player.run.world.phase')).toBe('serving')
  })
})

describe.each([
  ['minesweeper', 'Import or export a board', 'board', '....*\n*....', '..?', 'Play this board'],
  ['minesweeper', 'Analyse a position', 'position', `1${'.'.repeat(19)}\n${'.'.repeat(20)}`, '9?', 'Analyse'],
  ['breakout', 'Write a level', 'level', 'rgb\n.2.', 'what', 'Play this level'],
])('in %s, "%s"', (game, summary, field, text, wrong, button) => {
  it('answers beside the form, and keeps its game and its text through a reload and Back', async () => {
    const page = await open(`#/${game}`)
    const box = page.locator(`textarea[name=${field}]`)
    await page.getByText(summary).click()
    await box.fill(wrong)
    await pressButton(page, button)
    await page.locator(`form:has(textarea[name=${field}]) [role=alert]`).waitFor()
    await box.fill(text)
    await moveOn(page, () => pressButton(page, button))
    const options = () => page.evaluate('JSON.stringify(player.run.game.options)')
    const made = await options()
    expect(made).toContain(JSON.stringify(text))
    await openInArcade(page)
    await goTo(page, `#/${game}`)
    await moveOn(page, () => page.goBack())
    expect(await options()).toBe(made)
    await expect.poll(() => box.inputValue()).toBe(text)
  })
})

describe('best scores', () => {
  const rows = (page: Page) => expect.poll(() => page.locator('.scores li').count())
  const sweep = 'Right Right Right Up Left Left Left Up Right Right Right Up Left Left Left Down Down Down'.split(' ')
  /** Goes over the board with the keys, popping what it can, until the game is over. */
  const finish = (page: Page) =>
    page.evaluate(
      (moves) => {
        for (let n = 0; n < 999 && !player.run.world.over; n++) moves[n % moves.length].forEach(player.live.send)
        return player.run.world.over
      },
      sweep.map((way) => [...press(`Arrow${way}`), ...press(' ')]),
    )

  it('have one row for a game, however often its end is undone', async () => {
    const page = await open('#/jawbreaker?rules=samegame&width=4&height=4&colors=2&seed=1')
    for (let time = 0; time < 3; time++) {
      if (time > 0) await pressButton(page, 'Undo')
      expect(await finish(page)).toBe(true)
      await rows(page).toBe(1)
    }
    await pressButton(page, 'New game')
    expect(await finish(page)).toBe(true)
    await rows(page).toBe(2)
    await openInArcade(page)
    await rows(page).toBe(2)
    await page
      .getByRole('button', { name: /^Watch/ })
      .first()
      .click()
    await page.getByText('The recording has ended').waitFor()
  })

  it('take only the first try at a Daily board, and the others say why not', async () => {
    const daily = (day) => `#/minesweeper?daily=2026-03-${day}&width=5&height=5&mines=1`
    async function win(page: Page) {
      await page.locator('.stage canvas').press(' ')
      return page.evaluate('player.run.game.outcome(player.run.world).value?.ranked')
    }
    const page = await open(daily(14))
    expect(await win(page)).toBe(true)
    await rows(page).toBe(1)
    expect(await page.locator('.strip').count()).toBe(0)
    await openInArcade(page)
    await page.getByText('You have seen this board before').waitFor()
    expect(await win(page)).toBe(true)
    await openInArcade(page)
    await rows(page).toBe(1)

    await goTo(page, daily(15))
    await pressButton(page, 'Autoplay')
    await page.waitForFunction('player.run.world.turn > 0')
    await pressButton(page, 'New game')
    await page.getByText('You have seen this board before').waitFor()
  })
})
