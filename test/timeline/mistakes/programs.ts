// Programs as beginners write them. Each replaces some lines of a sound one, and marks the line at fault with `// !`.

const sound = {
  top: '',
  first: 'const first = { x: 0, speed: 60, trail: [], ball: { y: 0 }, keys: new Set(), held: [] }',
  render: 'const render = (w) => translate(w.x, 0, circle(10))',
  handle: 'const handle = (event, w) => w',
  update: 'const update = (seconds, w) => ({ ...w, x: w.x + w.speed * seconds })',
  play: "play(inWindow('Game', [200, 200]), black, 60, first, render, handle, update)",
}

export type Lines = Partial<typeof sound>

const names = `animate, black, blank, circle, circleSolid, color, display, inWindow, isHeld, label, line, pictures, play, polygon, rectangleSolid, red, rgb, rotate, scale, translate`

export const programWith = (lines: Lines): string =>
  [`import { ${names} } from 'sheen'`, ...Object.values({ ...sound, ...lines })].join('\n')

const drawing = (picture: string): Lines => ({ render: `const render = (w) =>\n  ${picture} // !` })
const playing = (args: string): Lines => ({ play: `play(${args}) // !` })
const window = "inWindow('Game', [200, 200])"

// prettier-ignore
export const mistakes: readonly (readonly [name: string, lines: Lines, sentence: string])[] = [
  ['a field changed in place', { update: 'const update = (s, w) => {\n  const by = w.speed * s\n  w.x += by // !\n  return w\n}' }, 'update changed world.x in place'],
  ['a change under a fresh top', { update: 'const update = (s, w) => {\n  const next = { ...w }\n  next.ball.y-- // !\n  return next\n}' }, 'changed world.ball.y in place'],
  ['a push', { update: 'const update = (s, w) => {\n  const at = [w.x, 0]\n  w.trail.push(at) // !\n  return { ...w }\n}' }, 'changed world.trail in place'],
  ['a Set of keys', { handle: 'const handle = (e, w) => {\n  if (e.kind !== "key") return w\n  w.keys.add(e.key) // !\n  return w\n}' }, 'handle changed world.keys in place'],
  ['forEach over enemies', { first: 'const first = { x: 0, enemies: [{ x: 1 }] }', update: 'const update = (s, w) => {\n  w.enemies.forEach((enemy) => {\n    enemy.x += s // !\n  })\n  return { ...w }\n}' }, 'changed world.enemies[0].x in place'],
  ['a class with methods', { first: 'class Ship {\n  x = 0\n  move() {\n    this.x++ // !\n  }\n}\nconst first = new Ship()', update: 'const update = (s, w) => (w.move(), w)' }, 'changed world.x in place'],
  ['a typed array', { first: 'const first = { x: 0, cells: new Uint8Array(9) }', update: 'const update = (s, w) => {\n  const { cells } = w\n  cells[4]++ // !\n  return { ...w }\n}' }, 'changed world.cells in place'],
  ['sort in render', { first: 'const first = { x: 0, speed: 1, scores: [3, 1] }', ...drawing('label(9, w.scores.sort().join())') }, 'render changed world.scores in place'],
  ['a list outside the world', { top: 'const trail = []', update: 'const update = (s, w) => (trail.push([w.x, 0]), { ...w })', ...drawing('line(trail)') }, 'The list that this line holds was changed in place'],
  ['a colour in quotes', drawing("color('red', circle(5))"), 'color was given the text "red", which is not a colour'],
  ['a CSS colour', drawing("color('#ff0000', circle(5))"), "write hex('#ff0000')"],
  ['a colour in a constant', { top: "const dot = color('red', circle(5)) // !", render: 'const render = (w) => translate(w.x, 0, dot)' }, 'which is not a colour'],
  ['a colour in a still picture', { play: `display(${window}, black,\n  color('red', circle(5))) // !` }, 'which is not a colour'],
  ['rgb up to 255', drawing('color(rgb(30, 144, 255), circle(5))'), 'for parts up to 255, write rgbI'],
  ['rgb with two numbers', drawing('color(rgb(1, 0), circle(5))'), 'rgb takes three numbers'],
  ['colour and picture swapped', drawing('color(circle(5), red)'), 'color was given a picture, which is not a colour; write color(red, picture)'],
  ['render with no return', { render: 'const render = (w) => {\n  const x = w.x\n  translate(x, 0, circle(5)) // !\n}' }, 'render returned nothing'],
  ['a helper with no return', { top: 'function ship() { circle(5) }', ...drawing('translate(w.x, 0, ship())') }, 'translate was given nothing for its picture'],
  ['map with braces', drawing('pictures([1, 2].map((r) => { circle(r) }))'), 'The list in pictures holds undefined'],
  ['forEach for map', drawing('pictures([1, 2].forEach((r) => circle(r)))'), 'forEach gives nothing'],
  ['pictures with no list', drawing('pictures(circle(1), circle(2))'), 'write pictures([a, b])'],
  ['a list in a list', drawing('pictures([circle(1), [2, 3].map(circle)])'), 'holds a list; spread it'],
  ['a bare list', drawing('[circle(1), circle(2)]'), 'render returned a list; wrap it in pictures'],
  ['&& as in JSX', drawing('pictures([w.x > 500 && circle(2)])'), 'holds false, which is not a picture; to draw nothing use blank'],
  ['a helper not called', { top: 'const ship = () => circle(5)', ...drawing('pictures([ship])') }, 'the function ship, which is not a picture; call it'],
  ['scale with one number', drawing('scale(2, circle(5))'), 'scale lacks an argument; write scale(x, y, picture)'],
  ['translate with a point', drawing('translate([w.x, 0], circle(5))'), 'translate lacks an argument'],
  ['the picture first', drawing('rotate(circle(5), 45)'), 'rotate was given a picture for its degrees; write rotate(degrees, picture)'],
  ['a square with one side', drawing('rectangleSolid(20)'), 'rectangleSolid was given undefined for its height'],
  ['a number in quotes', drawing("circle('20')"), 'write numbers without quotes'],
  ['a flat path', drawing('polygon([0, 0, 9, 0, 9, 9])'), 'polygon was given 0 for a point'],
  ['points as objects', drawing('line([{ x: 0, y: 0 }, { x: 9, y: 9 }])'), 'line was given { x: 0, y: 0 } for a point'],
  ['a label with no size', drawing("label('Score')"), "write label(size, 'words')"],
  ['an object in a label', drawing("label(9, 'At ' + w.ball)"), 'show one field of the object'],
  ['bare text', drawing("pictures(['Game over'])"), 'to show it, write label'],
  ['a division by 0', drawing('circleSolid(1 / w.trail.length)'), 'was given Infinity for a size; look for a division by 0'],
  ['a misspelt field in render', drawing('circle(w.Speed)'), 'render reads world.Speed, which is not there. Did you mean speed?'],
  ['a misspelt field in update', { update: 'const update = (s, w) => ({\n  ...w,\n  x: w.x + w.sped * s, // !\n})' }, 'update made world.x NaN: update reads world.sped, which is not there. Did you mean speed?'],
  ['the spread forgotten', { update: 'const update = (s, w) =>\n  ({ x: w.x + w.speed * s }) // !' }, 'update returned a world without speed'],
  ['the spread forgotten, and a throw', { handle: 'const handle = (e, w) =>\n  ({ x: w.x, speed: 0 }) // !', render: 'const render = (w) => circle(w.ball.y)' }, 'handle returned a world without ball'],
  ['one past the end', { first: 'const first = { x: 0, xs: [1] }', update: 'const update = (s, w) => {\n  let x = 0\n  for (let i = 0; i <= w.xs.length; i++)\n    x += w.xs[i] // !\n  return { ...w, x }\n}' }, "reads world.xs[1], which is not there; the list's length is 1"],
  ['an object with no brackets', { update: 'const update = (s, w) => { x: w.x + 1 } // !' }, 'update returned nothing'],
  ['handle with no last return', { handle: 'function handle(event, w) {\n  if (event.kind === "wheel") return w // !\n}' }, 'handle returned nothing for a key event'],
  ['only the field returned', { update: 'const update = (s, w) => w.x + 1 // !' }, 'update returned the number 1 in place of the world'],
  ['an async update', { update: 'const update = async (s, w) => ({ ...w }) // !' }, 'update returned a promise'],
  ['seconds forgotten', { update: 'const update = (w) => ({ ...w, x: w.x + 1 }) // !' }, 'update takes its first argument for the world'],
  ['seconds forgotten, with a number', { first: 'const first = 0', render: 'const render = circle', update: 'const update = (world) => world + 1 // !' }, 'write it as (seconds, world)'],
  ['the world before the seconds', { update: 'const update = (game, dt) => ({ ...game, x: game.x + dt }) // !' }, 'write it as (seconds, world)'],
  ['the world before the event', { handle: 'const handle = (w, e) => (e.kind === "key" ? { ...w } : w) // !' }, 'write it as (event, world)'],
  ['handle and update swapped', { handle: 'const handle = (e, w) => (e.kind === "key" ? { ...w } : w) // !', play: `play(${window}, black, 60, first, render, update, handle)` }, 'handle and update are the wrong way round'],
  ['swapped, with an idle handle', { update: `${sound.update} // !`, play: `play(${window}, black, 60, first, render, update, handle)` }, 'handle and update are the wrong way round'],
  ['render and handle swapped', playing(`${window}, black, 60, first, handle, render, update`), 'render and handle are the wrong way round'],
  ['render last', playing(`${window}, black, 60, first, handle, update, render`), 'render and update are the wrong way round'],
  ['a DOM kind in a switch', { handle: 'const handle = (e, w) => {\n  switch (e.kind) { // !\n    case "keydown": return { ...w }\n    default: return w\n  }\n}' }, "event.kind is never 'keydown'"],
  ['event.type', { handle: 'const handle = (e, w) => (e.type === "keydown" ? { ...w } : w) // !' }, 'handle reads event.type, which no event has. Use event.kind.'],
  ['event.x', { handle: 'const handle = (e, w) => {\n  if (e.kind !== "motion") return w\n  return { ...w, x: e.x } // !\n}' }, 'Use event.at[0].'],
  ['a DOM kind', { handle: 'const handle = (e, w) => (e.kind === "click" ? { ...w } : w) // !' }, "event.kind is never 'click'"],
  ['a key called space', { handle: 'const handle = (e, w) => (e.key === "space" ? { ...w } : w) // !' }, "that key is called ' '"],
  ['a held key called up', { update: 'const update = (s, w) => (isHeld("up", w.held) ? { ...w } : w) // !' }, "write 'ArrowUp'"],
  ['a background in quotes', playing(`${window}, 'black', 60, first, render, handle, update`), 'The background is the text "black"'],
  ['a size with no list', playing("inWindow('Game', 200, 200), black, 60, first, render, handle, update"), "The display's size is 200"],
  ['fps forgotten', playing(`${window}, black, first, render, handle, update`), 'which is not a number; play takes'],
  ['handle forgotten', playing(`${window}, black, 60, first, render, update`), 'update is undefined, but must be a function'],
  ['render called', playing(`${window}, black, 60, first, render(first), handle, update`), 'pass render itself'],
]

/** Programs that look a little like those, and are fine. */
// prettier-ignore
export const innocent: readonly (readonly [name: string, lines: Lines])[] = [
  ['the sound program', {}],
  ['a copy changed in place', { update: 'const update = (s, w) => { const next = structuredClone(w); next.ball.y++; next.trail.push([0, 0]); return next }' }],
  ['an inner s', { first: 'const first = { x: 0, snakes: [{ x: 1 }] }', update: 'const update = (s, w) => ({ ...w, snakes: w.snakes.map((s) => ({ ...s, x: s.x + 1 })) })' }],
  ['an update that needs no world', { first: 'const first = 0', render: 'const render = circle', update: 'const update = (seconds) => seconds' }],
  ['screens with different fields', { handle: 'const handle = (e, w) => ({ over: true })', update: 'const update = (s, w) => w', render: 'const render = (w) => (w.over ? blank : circle(w.bonus ?? 1))' }],
  ['other things with kinds', { handle: 'const handle = ({ kind }, w) => (w.ball.kind === "click" || kind === "key" ? { ...w } : w)' }],
  ['an inner e', { handle: 'const handle = (e, w) => ({ ...w, trail: w.trail.filter((e) => e.kind === "bat" && e.state === "dead") })' }],
  ['minified names', { handle: 'const handle = (w, e) => (w.kind === "key" ? { ...e } : e)', update: 'const update = (w, s) => ({ ...s, x: s.x + w })' }],
  ['a world that holds itself', { first: 'const first = { x: 0, speed: 1 }\nfirst.self = first' }],
  ['NaN from the start', { first: 'const first = { x: 0, speed: 1, best: NaN }' }],
  ['a cache outside the world', { top: 'const cache = new Map()', render: 'const render = (w) => cache.get(w.x) ?? cache.set(w.x, circle(w.x)).get(w.x)' }],
]
