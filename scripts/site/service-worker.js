// Keeps the site for offline use. The build puts `site = { version, files, laterFiles }` above this line: `files` are
// fetched at once, and `laterFiles` are kept as a page asks for them, or all when the editor has been opened.
// It caches only the site's own files: saved work is in the page's storage, which it never touches.

/* global site */

const { scope } = self.registration
const cachePrefix = `sheen ${scope} `
const cacheName = cachePrefix + site.version
const patienceMilliseconds = 3000

/** Every build's worker has these words in it, and nothing else that might be served in its place does. */
const signature = 'the service worker of a Sheen site'

let isRetired = false

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(cachePrefix))

const fileAt = (url) =>
  url
    .slice(scope.length)
    .replace(/[?#].*/s, '')
    .replace(/^(index\.html)?$/, './')

async function install() {
  const cache = await caches.open(cacheName)
  await cache.addAll(site.files.map((file) => new Request(file, { cache: 'no-cache' })))
  await self.skipWaiting()
}

/** The version before this one stays, since a tab that is still open may yet ask for its files. */
async function activate() {
  const older = (await ownCaches()).filter((name) => name !== cacheName)
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)))
  await self.clients.claim()
}

async function findKept(request) {
  for (const name of await ownCaches()) {
    const kept = await caches.match(request, { cacheName: name, ignoreVary: true })
    if (kept) return kept
  }
}

/** Some hosts answer with their front page for any file that they lack. */
const isAsset = (response) => response.ok && !response.headers.get('Content-Type')?.startsWith('text/html')

/** This build's files in `assets` have their contents' hash in their names, so a kept copy is never out of date. */
async function keptOrFetched(request) {
  const kept = await caches.match(request, { cacheName, ignoreVary: true })
  if (kept) return kept
  const response = (await findKept(request)) ?? (await fetch(request))
  if (isAsset(response) && (await caches.has(cacheName)))
    await (await caches.open(cacheName)).put(request, response.clone()).catch(() => undefined)
  return response
}

/** Its other files come from the network if that answers soon, so a new version shows at the next visit. */
async function fetchedOrKept(request, file) {
  const kept = await caches.match(new URL(file, scope), { cacheName, ignoreVary: true })
  if (!kept) return fetch(request)
  const timeUp = new Promise((resolve) => setTimeout(resolve, patienceMilliseconds, kept))
  return Promise.race([
    fetch(request).then(
      (response) => (response.status < 500 ? response : kept),
      () => kept,
    ),
    timeUp,
  ])
}

/** An asset that this build lacks is the network's to answer. Only if it cannot may the build before have the file. */
async function fetchedOrEarlier(request) {
  const response = await fetch(request).catch(() => Response.error())
  return isAsset(response) ? response : ((await findKept(request)) ?? response)
}

/** Whether something else now answers at this address. Silence, or a server in trouble, says nothing either way. */
async function isSiteGone() {
  try {
    const response = await fetch(self.location.href, { cache: 'no-store', redirect: 'manual' })
    const isInTrouble = response.status >= 500 || response.status === 408 || response.status === 429
    return !isInTrouble && !(await response.text()).includes(signature)
  } catch {
    return false
  }
}

async function retireIfGone() {
  if (!(await isSiteGone())) return
  isRetired = true
  await self.registration.unregister()
  await Promise.all((await ownCaches()).map((name) => caches.delete(name)))
}

function answerFor(request) {
  const file = fileAt(request.url)
  const isOwn = site.files.includes(file) || site.laterFiles.includes(file)
  if (file.startsWith('assets/')) return isOwn ? keptOrFetched(request) : fetchedOrEarlier(request)
  return isOwn ? fetchedOrKept(request, file) : undefined
}

/** A page waits a little for the check, so that another app starts with this worker already out of its way. */
async function afterCheck(check, answer) {
  const timeUp = new Promise((resolve) => setTimeout(resolve, patienceMilliseconds))
  const [response] = await Promise.all([answer, Promise.race([check, timeUp])])
  return response
}

/** One at a time, to leave the connection to the page. A failure ends it until the editor is next opened. */
async function keepAll() {
  for (const file of site.laterFiles) await (await keptOrFetched(new Request(file))).arrayBuffer()
}

self.addEventListener('message', (event) => event.data === 'keep all' && event.waitUntil(keepAll().catch(() => {})))
self.addEventListener('install', (event) => event.waitUntil(install()))
self.addEventListener('activate', (event) => event.waitUntil(activate()))
self.addEventListener('fetch', (event) => {
  const { request } = event
  if (isRetired || request.method !== 'GET' || !request.url.startsWith(scope)) return
  const check = request.mode === 'navigate' ? retireIfGone() : undefined
  if (check) event.waitUntil(check)
  const answer = answerFor(request)
  if (answer) event.respondWith(check ? afterCheck(check, answer) : answer)
})
