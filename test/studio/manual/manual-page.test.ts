import type { Page } from 'playwright-core'
import { expect, it } from 'vitest'
import { useChromium } from '../../support/chromium.js'
import { useSite } from '../../support/site.js'

const newPage = useChromium()
const at = useSite()

const view = async (page: Page) => [await page.locator('article h1').innerText(), await page.evaluate('scrollY')]

it('comes back to the place and the search after Back, Forward and a reload', async () => {
  const page = await newPage({ serviceWorkers: 'block' })
  await page.goto(at('#/manual/reference'))
  await page.getByRole('searchbox').fill('a picture')
  const found = await page.getByRole('status').innerText()
  await page.evaluate('scrollTo(0, 900)')
  await page.getByRole('link', { name: 'Testing and debugging' }).click()
  await expect.poll(() => view(page)).toEqual(['Testing and debugging', 0])
  await page.evaluate('scrollTo(0, 500)')

  for (const move of [() => page.goBack(), () => page.reload()]) {
    await move()
    await expect.poll(() => view(page)).toEqual(['API reference', 900])
    expect(await page.getByRole('searchbox').inputValue()).toBe('a picture')
    expect(await page.getByRole('status').innerText()).toBe(found)
  }
  await page.goForward()
  await expect.poll(() => view(page)).toEqual(['Testing and debugging', 500])
  await page.goto(at('#/fifteen'))
  await page.locator('.toolbar').waitFor()
  await page.goBack()
  await expect.poll(() => view(page)).toEqual(['Testing and debugging', 500])
})

it('opens at the heading in an address, but comes back to where it was left', async () => {
  const page = await newPage({ serviceWorkers: 'block' })
  await page.goto(at('#/manual/debugging/the-fuzzer'))
  await expect.poll(async () => Math.round((await page.locator('#the-fuzzer').boundingBox()).y)).toBe(16)
  await page.evaluate('scrollTo(0, 40)')
  await page.reload()
  await expect.poll(() => view(page)).toEqual(['Testing and debugging', 40])
})
