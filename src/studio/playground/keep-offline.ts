// The service worker keeps the editor's files as they pass through it. On a first visit some arrive before it has
// started, so they are asked for once more.

function fetchAgain({ name }: PerformanceEntry): void {
  const isOurs = name.startsWith(new URL('assets/', location.href).href)
  if (isOurs)
    void caches
      .match(name)
      .then((kept) => kept ?? fetch(name))
      .catch(() => {})
}

const asked = new Set<string>()

function keepAll(): void {
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      if (!asked.has(entry.name)) fetchAgain(entry)
      asked.add(entry.name)
    }
  }).observe({ type: 'resource', buffered: true })
}

if (navigator.serviceWorker?.controller) keepAll()
else navigator.serviceWorker?.addEventListener('controllerchange', keepAll, { once: true })
