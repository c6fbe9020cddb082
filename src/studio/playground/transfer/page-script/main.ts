// The script of a downloaded page. It runs the project as the sandbox does, but on the page itself.

import { launch } from 'sheen'
import { showPanel } from '../../../../browser/page/panel.js'
import { orThrow } from '../../../../core/decode/decode.js'
import { explain, runProgram } from '../../../../course/modules.js'
import { launcherSlot } from '../../../../runtime/catch-launch.js'
import { projectElementId, projectFromJson } from '../project-json.js'
import { serveAssets } from './assets.js'

try {
  const { source } = orThrow(projectFromJson(JSON.parse(document.getElementById(projectElementId)!.textContent)))
  serveAssets(source.assets ?? {})
  const { game } = runProgram(source)
  if (!game) throw new Error('This program starts no game; call play in main.ts, and download it again.')
  Reflect.deleteProperty(globalThis, launcherSlot)
  launch(game)
} catch (thrown) {
  showPanel(explain(thrown))
}
