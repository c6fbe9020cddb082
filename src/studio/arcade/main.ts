import { courseSite } from '../ui/course-site.js'
import './arcade.js'

// A browser may refuse, as it does over plain HTTP. The site then works all the same, but only online.
if (import.meta.env.PROD && !courseSite?.isPreview)
  addEventListener('load', () => navigator.serviceWorker?.register('service-worker.js').catch(console.warn))
