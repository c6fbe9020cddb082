// What action games need. Every name here is promised for good, so each is listed on purpose.

export type { Body } from '../kit/collisions/body.js'
export { touches, wayOut } from '../kit/collisions/touch.js'
export { touchingPairs } from '../kit/collisions/pairs.js'
export { gridSolids, type Solid, type Solids } from '../kit/collisions/solids.js'
export { firstHit, type Hit } from '../kit/collisions/first-hit.js'
export { slide, type Slid } from '../kit/collisions/slide.js'
export { cameraOn, easeCamera } from '../kit/camera.js'
