import { circleSolid, color, hex, inWindow, line, magV } from 'sheen'
import { mulSV, pictures, pointAdd, simulate, translate, withAlpha } from 'sheen'
import type { Color, Path, Picture, Point, Vector } from 'sheen'

type Planet = { readonly at: Point; readonly velocity: Vector; readonly trail: Path; readonly paint: Color }

const gravity = 900_000
const trailLength = 240

const planets: readonly Planet[] = [
  { at: [70, 0], velocity: [0, 118], trail: [], paint: hex('#74c0fc') },
  { at: [-130, 0], velocity: [0, -68], trail: [], paint: hex('#ff8787') },
  { at: [0, 175], velocity: [-62, 0], trail: [], paint: hex('#b197fc') },
]

function fall(seconds: number, planet: Planet): Planet {
  const distance = magV(planet.at)
  const pull = mulSV(-gravity / (distance * distance * distance), planet.at)
  const velocity = pointAdd(planet.velocity, mulSV(seconds, pull))
  const at = pointAdd(planet.at, mulSV(seconds, velocity))
  return { ...planet, at, velocity, trail: [...planet.trail.slice(-trailLength), at] }
}

const drawPlanet = ({ at, trail, paint }: Planet): Picture =>
  pictures([color(withAlpha(0.6, paint), line(trail)), translate(...at, color(paint, circleSolid(7)))])

const render = (all: readonly Planet[]): Picture =>
  pictures([color(hex('#ffd43b'), circleSolid(18)), ...all.map(drawPlanet)])

simulate(inWindow('Orbits', [400, 400]), hex('#0d1020'), 60, planets, render, (_view, seconds, all) =>
  all.map((planet) => fall(seconds, planet)),
)
