// `embed.js`, at the site's root: the elements that other pages may use.

import '../playground/embed/example-element.js'

export * from './frame/game-element.js'
