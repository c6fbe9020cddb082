import type { Locator, Page } from 'playwright-core'
import { expect, test } from 'vitest'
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
