// A mouse game: an idle shop with buttons, and a crate to drag.

import { label, pictures, rectangleSolid, translate } from 'sheen'
import { planted } from './planted.js'

const buttons = { bake: [-250, 200], oven: [-250, 100], van: [-250, 0], sell: [-250, -100], reset: [300, -250] }
const bin = [250, 150]
const isOn = (at, [x, y]) => Math.abs(at[0] - x) < 40 && Math.abs(at[1] - y) < 20
const start = { coins: 0, owned: { ovens: 0, vans: 0 }, sold: 0, crate: [0, -200], grip: false, clock: 0 }

export default planted('shop', ['five ovens', 'sell the van', 'average', 'bin', 'rich'], (has) => ({
  fps: 30,
  init: () => start,
  handle(event, world) {
    if (event.kind === 'motion' && world.grip) return { ...world, crate: event.at }
    if (event.kind !== 'button' || event.button !== 'left') return world
    const { coins, owned } = world
    if (event.state === 'up') {
      if (has('bin') && world.grip && isOn(event.at, bin) && owned.ovens > 1) throw new Error('the crate is gone')
      return world.grip ? { ...world, grip: false } : world
    }
    const price = 10 * (owned.ovens + 1) * (owned.ovens + 1)
    switch (Object.keys(buttons).find((name) => isOn(event.at, buttons[name]))) {
      case 'bake':
        return { ...world, coins: coins + 1 }
      case 'oven':
        return coins < price ? world : { ...world, coins: coins - price, owned: { ...owned, ovens: owned.ovens + 1 } }
      case 'van':
        return coins < 400 ? world : { ...world, coins: coins - 400, owned: { ...owned, vans: owned.vans + 1 } }
      case 'sell':
        return owned.vans === 0
          ? world
          : { ...world, sold: world.sold + 1, owned: { ...owned, vans: owned.vans - (has('sell the van') ? 2 : 1) } }
      case 'reset':
        return start
      default:
        return isOn(event.at, world.crate) ? { ...world, grip: true } : world
    }
  },
  update(seconds, world) {
    const rate = (has('five ovens') ? [0, 1, 2, 3, 4][world.owned.ovens] : world.owned.ovens) + 10 * world.owned.vans
    return { ...world, coins: world.coins + rate * seconds, clock: world.clock + seconds }
  },
  render: ({ coins, crate, sold, owned }) =>
    pictures([
      ...[...Object.values(buttons), bin, crate].map(([x, y]) => translate(x, y, rectangleSolid(80, 40))),
      label(14, `${Math.floor(coins)} coins`),
      label(14, has('average') && sold > 0 ? `${(owned.vans * 10) / owned.vans} a van` : ''),
    ]),
  invariant: ({ owned, coins }) => owned.vans >= 0 && !(has('rich') && coins > 5000),
}))
