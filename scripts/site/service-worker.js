// Keeps the site for offline use. The build puts `site = { version, files }` above this line.
// It caches only the site's own files: saved work is in the page's storage, which it never touches.

/* global site */

const { scope } = self.registration
const cachePrefix = `sheen ${scope} `
const cacheName = cachePrefix + site.version
const patienceMilliseconds = 3000

async function install() {
  const cache = await caches.open(cacheName)
  await cache.addAll(site.files.map((file) => new Request(file, { cache: 'no-cache' })))
  await self.skipWaiting()
}

/** The version before this one stays, since a tab that is still open may yet ask for its files. */
async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName)
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)))
  await self.clients.claim()
}

/** Files in `assets` have their contents' hash in their names, so a kept copy is never out of date. */
async function keptOrFetched(request) {
  const kept = await caches.match(request, { ignoreVary: true })
  if (kept) return kept
  const response = await fetch(request)
  if (response.ok) await (await caches.open(cacheName)).put(request, response.clone()).catch(() => undefined)
  return response
}

/** Anything else comes from the network if that answers soon, so a new version shows at the next visit. */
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

self.addEventListener('install', (event) => event.waitUntil(install()))
self.addEventListener('activate', (event) => event.waitUntil(activate()))
self.addEventListener('fetch', (event) => {
  const { request } = event
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return
  const file = request.url
    .slice(scope.length)
    .replace(/[?#].*/s, '')
    .replace(/^(index\.html)?$/, './')
  if (file.startsWith('assets/')) event.respondWith(keptOrFetched(request))
  else if (site.files.includes(file)) event.respondWith(fetchedOrKept(request, file))
})
