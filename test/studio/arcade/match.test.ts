import { readFileSync } from 'node:fs'
import type { Locator, Page } from 'playwright-core'
import { expect, test } from 'vitest'
import { unpack } from '../../../src/studio/player/packing.js'
import { expectSoon, LineClient, startServer } from '../../match/support.js'
import { useChromium } from '../../support/chromium.js'
import { siteFolder as site } from '../../support/site.js'

const newPage = useChromium()

const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true })
const speech = (page: Page) => (): Promise<string> => page.locator('sheen-frame [role=status]').innerText()

async function setNickname(page: Page, nick: string): Promise<void> {
  await page.getByLabel('Nickname', { exact: true }).fill(nick)
  await button(page, 'Use it').click()
}

test('two tabs of one browser meet by an invitation, and each resumes its own seat after a reload', async () => {
  const { url } = await startServer({ site })
  const ann = await newPage()
  await ann.goto(`${url}#/noughts`)
  await setNickname(ann, '<img src=x>')
  await button(ann, 'Invite a friend').click()
  const bob = await ann.context().newPage()
  await bob.goto(await ann.getByLabel('Invitation').inputValue())
  await setNickname(bob, 'Bob')
  await button(bob, 'Join the match').click()
  for (const page of [ann, bob]) await expectSoon(speech(page)).toContain('turn')
  const [first, second] = (await speech(ann)()).includes('Your turn') ? [ann, bob] : [bob, ann]

  for (const [index, key] of [...'14253'].entries()) {
    const page = index % 2 === 0 ? first : second
    if (index === 2 || index === 3) await page.reload()
    await expectSoon(speech(page)).toContain('Your turn')
    await page.locator('canvas').press(key)
  }
  await expectSoon(speech(first)).toContain('You win!')
  await expectSoon(speech(second)).toContain(first === ann ? '<img src=x> wins.' : 'Bob wins.')
  expect(await bob.locator('img[src=x]').count()).toBe(0)
  expect(await button(ann, 'Save the last match').count()).toBe(1)
})

test('a browser plays dice against a client of the original protocol', async () => {
  const { url, dicePort } = await startServer({ site })
  const page = await newPage({ reducedMotion: 'reduce' })
  await page.goto(`${url}#/dice`)
  await setNickname(page, 'Web')
  await button(page, 'Find an opponent').click()
  const terminal = new LineClient(dicePort, `Perl\n${'\n'.repeat(200)}`)
  await expectSoon(speech(page)).toContain('Your turn')
  await expectSoon(async () => {
    await page.locator('canvas').click()
    return speech(page)()
  }).toMatch(/win/)
  expect(await terminal.ended).toMatch((await speech(page)()).includes('You win!') ? /\n-2\n$/ : /\n-1\n$/)
  expect(terminal.text).toMatch(/Perl vs\. Web|Web vs\. Perl/)
})

test('with no match server the page says so, and the computer plays', async () => {
  const { url } = await startServer({ site, games: [], dicePort: undefined })
  const page = await newPage({ hasTouch: true })
  await page.goto(`${url}#/dice`)
  await expectSoon(speech(page)).toContain('There is no match server here')
  await button(page, 'Play the computer').tap()
  await expectSoon(async () => {
    await page.locator('canvas').tap()
    return speech(page)()
  }).toMatch(/against \d/)
})

test('a nickname that arrives from storage leaves alone the one being typed', async () => {
  const { url } = await startServer({ site })
  const page = await newPage({ serviceWorkers: 'block' })
  await page.goto(`${url}#/dice`)
  await setNickname(page, 'Ann')
  await expectSoon(speech(page)).toContain('You are Ann.')
  const other = await page.context().newPage()
  await other.goto(`${url}#/dice`)
  await expectSoon(() => other.getByLabel('Nickname', { exact: true }).inputValue()).toBe('Ann')

  // Effects wait for their performers, so holding that file back makes every answer late.
  let release = () => {}
  const released = new Promise<void>((resolve) => (release = resolve))
  await page.route('**/performers-*.js', (route) => released.then(() => route.continue()))
  await page.reload()
  await page.getByLabel('Nickname', { exact: true }).fill('Bob')
  release()
  await expectSoon(speech(page)).toContain('You are Ann.')
  await button(page, 'Use it').click()
  await expectSoon(speech(page)).toContain('You are Bob.')
})

test('no slip of the hand forfeits a match, and nothing shared from it holds the seat', async () => {
  const { url, dicePort, log } = await startServer({ site })
  const page = await newPage({ serviceWorkers: 'block' })
  let token = ''
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => (token = JSON.parse(String(payload)).token ?? token)),
  )
  await page.goto(`${url}#/dice`)
  await button(page, 'Find an opponent').dblclick()
  new LineClient(dicePort, 'Perl\n\n')
  await button(page, 'Throw').dblclick()
  await button(page, 'Leave').dblclick()
  await expectSoon(speech(page)).toContain('Leave this match?')
  await button(page, 'Keep playing').dblclick()
  await button(page, 'New game').click()
  await expectSoon(() => log.join()).toContain('resumed')
  await expectSoon(speech(page)).toContain('turn')

  await button(page, 'Debugger').click()
  await button(page, 'Copy link').click()
  const link = await page.getByLabel('Link', { exact: true }).inputValue()
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()])
  for (const shared of [
    JSON.stringify(unpack('', link.split('moment=')[1])),
    readFileSync(await download.path(), 'utf8'),
  ]) {
    expect(shared).toContain('seated')
    expect(shared).not.toContain(token)
  }
  expect(log.join()).not.toContain('ended')
})
