import type { Page } from 'playwright-core'
import type { Point } from 'sheen'
import { openProgram } from './program.js'

export type GamePage = {
  /** What the game's `describe` says now. */
  described(): Promise<string>
  /** Where a point of the picture is on the page. */
  onPage(at: Point): Promise<[number, number]>
}

/** Launches a shipped game with a `fitted` display on a page of its own. */
export async function openGame(page: Page, name: string, options: object, seed: number): Promise<GamePage> {
  await openProgram(
    page,
    `import { launch } from 'sheen'
     import { ${name} } from 'sheen/${name}'
     Object.assign(window, { controller: launch(${name}(${JSON.stringify(options)}), { seed: ${seed} }) })`,
  )
  await page.waitForSelector('canvas')
  return {
    described: () => page.evaluate('controller.game.describe(controller.world())'),
    async onPage([x, y]) {
      const [width, height] = await page.evaluate<Point>('controller.game.display.size')
      const box = (await page.locator('canvas').boundingBox())!
      const zoom = Math.min(box.width / width, box.height / height)
      return [box.x + box.width / 2 + x * zoom, box.y + box.height / 2 - y * zoom]
    },
  }
}
