// Typed words: a cheat code, words to copy from the screen, and commands that end with Enter.

import { label, makeRng, pick, pictures, translate } from 'sheen'
import { keyDown, planted } from './planted.js'

const words = ['maple', 'orbit', 'quartz', 'velvet', 'lantern', 'harbor', 'cinder']

export default planted('typist', ['cheat', 'sixth word', 'command', 'capital', 'stamp'], (has) => ({
  fps: 20,
  init: (seed) => ({ typed: '', word: 'start', done: 0, rng: makeRng(seed), blink: 0, lamp: false }),
  handle(event, world) {
    const key = keyDown(event)
    if (key === undefined) return world
    if (key === 'Backspace') return { ...world, typed: world.typed.slice(0, -1) }
    if (key === 'Q' && world.done > 1 && has('capital')) throw new Error('nowhere to quit to')
    if (key === 'Enter') {
      if (world.typed === 'light lamp') return { ...world, typed: '', lamp: true }
      if (world.typed === 'go down' && world.lamp && has('command')) throw new Error('no cellar')
      if (world.typed !== world.word) return { ...world, typed: '' }
      if (world.done === 5 && has('sixth word')) throw new Error('no more ranks')
      const [word, rng] = pick(words, world.rng)
      return {
        ...world,
        typed: '',
        word,
        rng,
        done: world.done + 1,
        blink: has('stamp') && world.done > 2 ? new Date().getFullYear() : 0,
      }
    }
    const typed = key.length === 1 ? (world.typed + key).slice(-16) : world.typed
    if (typed.endsWith('xyzzy') && has('cheat')) throw new Error('no such level')
    return { ...world, typed }
  },
  update: (seconds, world) => ({ ...world, blink: (world.blink + seconds) % 1 }),
  render: ({ word, typed }) => pictures([label(20, word), translate(0, -40, label(20, typed))]),
}))
