// Only those who open the editor need its files, so the service worker keeps them when it is asked to.

const askToKeepAll = (): void => navigator.serviceWorker.controller?.postMessage('keep all')

if (navigator.serviceWorker) {
  askToKeepAll()
  navigator.serviceWorker.addEventListener('controllerchange', askToKeepAll)
}
