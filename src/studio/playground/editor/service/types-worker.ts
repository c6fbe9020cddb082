import { createService, type Service } from './service.js'

let service: Service | undefined

addEventListener('message', ({ data: { id, method, args } }) => {
  try {
    if (method === 'open') service = createService(args[0])
    else postMessage({ id, result: Reflect.apply(service![method as keyof Service], service, args) })
  } catch (thrown) {
    console.error(thrown)
    postMessage({ id })
  }
})
