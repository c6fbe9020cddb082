import type { Page } from 'playwright-core'

/** Replaces all of the file in view. */
export async function write(page: Page, code: string): Promise<void> {
  await page.locator('.cm-content').click()
  await page.keyboard.press('ControlOrMeta+a')
  await page.keyboard.insertText(code)
}

/** The box round the pixels of a canvas that pass a test, in units from the middle of a display so wide. */
export const boxOfPixels = (page: Page, selector: string, width: number, test: string) =>
  page.locator(selector).evaluate(
    (canvas: HTMLCanvasElement, [width, test]) => {
      const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')
      context.drawImage(canvas, 0, 0)
      const { data } = context.getImageData(0, 0, canvas.width, canvas.height)
      const passes = new Function('r', 'g', 'b', `return ${test}`)
      const box = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity }
      for (let at = 0; at < data.length / 4; at++) {
        if (!passes(...data.subarray(4 * at, 4 * at + 3))) continue
        const x = ((at % canvas.width) / canvas.width - 0.5) * width
        const y = ((canvas.height / 2 - Math.floor(at / canvas.width)) / canvas.width) * width
        Object.assign(box, { left: Math.min(box.left, x), right: Math.max(box.right, x) })
        Object.assign(box, { bottom: Math.min(box.bottom, y), top: Math.max(box.top, y) })
      }
      return box
    },
    [width, test],
  )

/** Clicks at a point of a square game, in units from its middle. */
export async function clickGame(page: Page, selector: string, side: number, [x, y]: number[]): Promise<void> {
  const box = await page.locator(selector).boundingBox()
  await page.mouse.click(box.x + box.width * (0.5 + x / side), box.y + box.height * (0.5 - y / side))
}

/** Starting TypeScript takes seconds in every editor, so a test that is not about types goes without. */
export const withoutTypes = (page: Page) => page.context().route('**/types-worker-*', (route) => route.abort())
