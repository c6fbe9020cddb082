// A project as one HTML file: the project as JSON, and then the script that plays it (see page-script/).

import * as E from 'fp-ts/lib/Either.js'
import type { Source } from '../../../course/lesson.js'
import { escapeXml } from '../../../render/svg/markup.js'
import type { NamedSource } from '../limits.js'
import { projectElementId, projectFromJson, projectToJson } from './project-json.js'

/** With no `<`, nothing in it can end its element. With only ASCII, no editor or server can garble it. */
const asSafeJson = (json: object): string =>
  JSON.stringify(json).replace(/[<\x7f-\uffff]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`)

/** The text of a page that plays a program and fetches nothing. */
export async function asOnePage(name: string, source: Source): Promise<string> {
  const script = await import('virtual:page-script')
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<link rel="icon" href="data:," />
<title>${escapeXml(name)}</title>
<body>
<noscript>This game needs JavaScript.</noscript>
<script type="application/json" id="${projectElementId}">${asSafeJson(projectToJson({ name, source }))}</script>
<script type="module">${script.default}</script>
</body>
</html>
`
}

/** The project in a page that `asOnePage` wrote. The page is only searched as text, so nothing in it can run. */
export function readOnePage(page: string): E.Either<string, NamedSource> {
  const element = page.indexOf(`id="${projectElementId}"`)
  if (element < 0) return E.left('This page holds no project; choose one that the playground downloaded.')
  const json = E.tryCatch(
    (): unknown => JSON.parse(page.slice(page.indexOf('>', element) + 1, page.indexOf('<', element))),
    () => 'This page is cut short or damaged; download it again.',
  )
  return E.flatMap(json, projectFromJson)
}
