import { hex } from 'sheen'

export type Palette = Readonly<typeof light>

export const light = {
  page: hex('#f6f4ef'),
  ink: hex('#1f2330'),
  faint: hex('#5c6275'),
  accent: hex('#5b5bd6'),
  well: hex('#e9e6de'),
  open: hex('#fffdf9'),
  seam: hex('#e0dcd2'),
  closed: hex('#b9c1dc'),
  lip: hex('#959fc4'),
  flag: hex('#d3222a'),
  ring: hex('#a3121c'),
  blast: hex('#f2555a'),
  safe: hex('#0d7a43'),
  guess: hex('#a35a00'),
  risky: hex('#ff7a66'),
  face: hex('#ffcf4d'),
  faceInk: hex('#3a2c05'),
  /** The colours of the numbers 1 to 8, in the order that players know. */
  numbers: ['#1d55d8', '#17793a', '#d3222a', '#2b2483', '#8a2a14', '#0a7580', '#1f2330', '#666b7a'].map(hex),
}

export const dark: Palette = {
  page: hex('#12151d'),
  ink: hex('#e8eaf2'),
  faint: hex('#a3a9bd'),
  accent: hex('#9b9bff'),
  well: hex('#1f2431'),
  open: hex('#1a1e29'),
  seam: hex('#292f3f'),
  closed: hex('#48527a'),
  lip: hex('#333b5a'),
  flag: hex('#ff7b7b'),
  ring: hex('#ff8f8f'),
  blast: hex('#c62f36'),
  safe: hex('#5fe3a1'),
  guess: hex('#ffc857'),
  risky: hex('#ff7a66'),
  face: hex('#ffcf4d'),
  faceInk: hex('#3a2c05'),
  numbers: ['#74aaff', '#62d186', '#ff7b7b', '#c2a3ff', '#f2b155', '#52d3d8', '#e8eaf2', '#a3a9bd'].map(hex),
}
