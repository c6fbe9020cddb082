// The playground's addresses.

import * as E from 'fp-ts/lib/Either.js'
import { html } from 'lit'
import { keyed } from 'lit/directives/keyed.js'
import { pageStore } from '../../browser/store/page-store.js'
import type { Store } from '../../browser/store/store.js'
import { listText } from '../../core/errors/list-text.js'
import { showAddress } from '../ui/address.js'
import { problemPage, type Page } from '../ui/problem.js'
import { readLink } from './link.js'
import { AssetCache } from './projects/assets.js'
import { differences } from './projects/contents.js'
import { adoptOldDraft } from './projects/old-draft.js'
import { OpenProject } from './projects/open-project.js'
import { entry } from './projects/paths.js'
import type { Arrival } from './projects/project-page.js'
import { starter } from './projects/starter.js'
import { addressOfProject, createProject, isLive, listProjects, projectsAddress } from './projects/stored-projects.js'
import { layoutSlot } from './workbench-layout.js'

type Opened = E.Either<string, { readonly work: OpenProject; readonly arrival: Arrival }>

type Query = { readonly share?: string; readonly remix?: string }

let adoption: Promise<void> | undefined

/** The list of projects, or one project: that of a link, a remix or an id, or else the latest. */
export async function playgroundPage(rest: string, query: Query): Promise<Page> {
  const [store, address] = [pageStore(), location.hash]
  await (adoption ??= adoptOldDraft(store))
  if (rest === 'projects') {
    await import('./projects/projects-page.js')
    return { title: 'Your projects', content: html`<sheen-projects></sheen-projects>` }
  }
  const [opened, layout] = await Promise.all([
    openAddressed(store, rest, query),
    layoutSlot('project').open(),
    import('./projects/project-page.js'),
  ])
  if (E.isLeft(opened))
    return {
      title: 'Not opened',
      content: problemPage('This project cannot be opened', opened.left, ['See your projects', projectsAddress]),
    }
  const { work, arrival } = opened.right
  // A reload then opens this project, whichever another tab has changed, and does not remix again.
  if (work.isStored && location.hash === address) showAddress(addressOfProject(work.id))
  const page = html`<sheen-project .work=${work} .arrival=${arrival} .layout=${layout}></sheen-project>`
  return { title: 'Playground', content: html`${keyed(work, page)}` }
}

function openAddressed(store: Store, id: string, { share, remix }: Query): Promise<Opened> {
  if (share !== undefined) return fromLink(store, share)
  if (remix !== undefined) return fromRemix(store, remix)
  return id === '' ? latest(store) : fromStore(store, id)
}

async function fromStore(store: Store, id: string, message?: string): Promise<Opened> {
  const opened = await OpenProject.open(store, id)
  const elsewhere =
    'There is no such project in this browser. An address like this works only where the project was made; to send one, use "Copy link" or "Download".'
  return E.isLeft(opened) ? E.left(opened.left ?? elsewhere) : E.right({ work: opened.right, arrival: { message } })
}

async function latest(store: Store): Promise<Opened> {
  const { all, problems } = await listProjects(store)
  const [newest, message] = [all.find(isLive), problems.join(' ')]
  if (newest) return fromStore(store, newest.id, message)
  return E.map((work: OpenProject) => ({ work, arrival: { message } }))(OpenProject.begin(store, 'My game', starter))
}

async function fromLink(store: Store, packed: string): Promise<Opened> {
  const shared = readLink(packed)
  if (E.isLeft(shared)) return shared
  const { name = 'From a link', code, files, assets, inputs, missing = [] } = shared.right
  const message =
    missing.length > 0 ? `The link had no room for ${listText(missing)}; ask its sender for a download.` : undefined
  const begun = OpenProject.begin(store, name, { entry, files: { ...files, [entry]: code }, assets })
  return E.map((work: OpenProject) => ({ work, arrival: { isLinked: true, inputs, message } }))(begun)
}

/** A copy that was never changed is opened again, so that looking twice does not make two. */
async function fromRemix(store: Store, id: string): Promise<Opened> {
  const remix = await (await import('./remix/remix.js')).remixOf(id)
  if (E.isLeft(remix)) return remix
  const { name, source } = remix.right
  const files = new AssetCache(store).contentsOf(source)
  if (E.isLeft(files)) return files
  const unchanged = (await listProjects(store)).all
    .filter(isLive)
    .find(({ project }) => project.name.startsWith(name) && differences(project.files, files.right).length === 0)
  const made = unchanged ? E.right(unchanged.id) : await createProject(store, name, source)
  return E.isLeft(made) ? made : fromStore(store, made.right, `This is your own copy of ${name}. Change anything.`)
}
