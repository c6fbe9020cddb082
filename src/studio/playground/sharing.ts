// The ways in which a program leaves the editor. Each gives what to tell the student.

import { html, type TemplateResult } from 'lit'
import type { Source } from '../../course/lesson.js'
import { maxLinkLength } from '../player/packing.js'
import { copyText } from '../ui/clipboard.js'
import { download } from '../ui/files.js'
import { listText } from '../../core/errors/list-text.js'
import { fitLink, type Shared } from './link.js'
import { fileNameFor } from './transfer/file-name.js'

/** Copies a link to a page of this site, such as `#/playground`, and says just what it carries. */
export async function copyLink(page: string, whole: Shared): Promise<TemplateResult | string> {
  const fitted = fitLink(new URL(page, location.href).href, whole)
  if (!fitted) return `A link holds ${maxLinkLength} characters, and this code needs more; use Download instead.`
  const { missing = [], inputs } = fitted.carried
  const hasOtherFiles = Object.keys({ ...whole.files, ...whole.assets }).length > 0 && missing.length === 0
  const carried = listText([hasOtherFiles ? 'files' : 'code', ...(inputs ? ['seed', 'inputs'] : [])])
  const gaps = [
    missing.length > 0 && `It has no room for ${listText(missing)}; to send everything, use Download.`,
    whole.inputs && !inputs && 'It has no room for your inputs, so the game begins afresh.',
  ]
  const isCopied = await copyText(fitted.link)
  return html`${isCopied ? 'Copied a link that' : 'This link'} carries your ${carried}.
    <strong>${gaps.filter(Boolean).join(' ')}</strong><input readonly aria-label="Link" .value=${fitted.link} />`
}

const unfetched = 'The download could not be put together; check your connection, then try again.'

export async function downloadViteProject(name: string, source: Source): Promise<string> {
  try {
    const { asViteProject } = await import('./transfer/vite-project.js')
    const fileName = `${fileNameFor(name)}.zip`
    download(fileName, await asViteProject(name, source))
    return `Unzip ${fileName}. In its folder, with Node.js installed, run "npm install" and then "npm start".`
  } catch {
    return unfetched
  }
}

export async function downloadOnePage(name: string, source: Source): Promise<string> {
  try {
    const { asOnePage } = await import('./transfer/one-page.js')
    const fileName = `${fileNameFor(name)}.html`
    download(fileName, await asOnePage(name, source))
    return `Saved ${fileName}. It plays in any browser, with no connection, and can be imported here again.`
  } catch {
    return unfetched
  }
}
