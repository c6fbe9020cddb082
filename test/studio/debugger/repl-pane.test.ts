import { expect, test } from 'vitest'
import { useChromium } from '../../support/chromium.js'
import { openProgram } from '../../support/program.js'

const newPage = useChromium()

const program = `
  import './src/studio/debugger/panes/repl-pane.js'
  import * as scope from 'sheen/minesweeper'
  import { start } from 'sheen/timeline'
  let run = start(scope.minesweeper(), 7)
  Object.assign(document.querySelector('sheen-repl'), { scope, getRun: () => run, setRun: (next) => (run = next) })`

test('the pane evaluates, completes, recalls, draws, saves and loads', async () => {
  const page = await newPage()
  await openProgram(page, program, { body: '<sheen-repl style="height:600px"></sheen-repl><input>' })
  const field = page.getByLabel('REPL input')
  const last = () => page.locator('.entry').last().innerText()
  async function expectAfter(keys: string, text: string): Promise<void> {
    await field.pressSequentially(`${keys}\n`)
    await expect.poll(last).toContain(text)
  }

  await expectAfter('const tag = (name: string) =>\n`<${name}>`', 'const tag')
  await expectAfter("tag('b')", '"<b>"')
  await field.press('ArrowUp')
  await expect.poll(() => field.inputValue()).toBe("tag('b')")
  await field.fill('showB')
  await field.press('Tab')
  await expect.poll(() => field.inputValue()).toBe('showBoard')
  await field.press('Tab')
  expect(await page.locator('button:focus').innerText()).toBe('Run')

  await field.fill('')
  await expectAfter('click 0 0', 'Step 2 of 2')
  await expectAfter('circle(40)', 'circle')
  await page.getByRole('img', { name: 'A picture of 1 shape.' }).waitFor()
  const [download] = await Promise.all([page.waitForEvent('download'), expectAfter('save', 'Saved 2 steps')])
  await expectAfter('restart', 'Step 1 of 1')
  page.once('filechooser', async (chooser) => chooser.setFiles(await download.path()))
  await expectAfter('load', 'Step 2 of 2')
})
