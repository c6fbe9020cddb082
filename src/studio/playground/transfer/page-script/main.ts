// The script of a downloaded page. It runs the project as the sandbox does, but on the page itself.

import { openLive } from '../../../../browser/launch.js'
import { showPanel } from '../../../../browser/page/panel.js'
import { orThrow } from '../../../../core/decode/decode.js'
import { explain } from '../../../../course/explain.js'
import { runProgram } from '../../../../course/modules.js'
import { forgetfulFold } from '../../../../runtime/fold.js'
import { mapReader } from '../../../../course/program/maps.js'
import { projectElementId, projectFromJson } from '../project-json.js'
import { serveAssets } from './assets.js'
import { loadMapImages } from './map-images.js'

async function playProject(): Promise<void> {
  const { source } = orThrow(projectFromJson(JSON.parse(document.getElementById(projectElementId)!.textContent)))
  serveAssets(source)
  const mapAt = mapReader(source, await loadMapImages(source))
  const { game, seed } = await runProgram(source, { mapAt, guardsLoops: false })
  if (!game) throw new Error('This program starts no game; call play in main.ts, and download it again.')
  openLive(game, { seed }, forgetfulFold())
}

playProject().catch((thrown: unknown) => showPanel(explain(thrown)))
