/** Each colour by day and by night. */
const palette = {
  paper: ['#f6f4ef', '#12151d'],
  panel: ['#fffefb', '#1b1f2b'],
  sunken: ['#ece9e1', '#252a39'],
  ink: ['#1f2330', '#e8eaf2'],
  muted: ['#5b6072', '#a3a9be'],
  line: ['#dcd8cd', '#313749'],
  accent: ['#4f4fcb', '#a5a5ff'],
  'on-accent': ['#fff', '#12151d'],
  good: ['#17693a', '#6fd89a'],
  danger: ['#b42318', '#ff9c91'],
  mark: ['#ffe9a8', '#54431a'],
  rose: ['#b8327f', '#ff9ccf'],
  violet: ['#8a2bb5', '#d9a0f5'],
  amber: ['#9a4a06', '#f5b971'],
} as const

/**
 * CSS that gives an element the colours as variables. They follow its `color-scheme`, which a page may force.
 * Safari before 17.5 has no `light-dark()`, and there they follow the device.
 */
export function paletteFor(selector: string): string {
  const rule = (choose: (light: string, dark: string) => string): string => {
    const variables = Object.entries(palette).map(([name, [light, dark]]) => `--${name}: ${choose(light, dark)};`)
    return `${selector} { ${variables.join(' ')} }`
  }
  return `${rule((light) => light)}
    @media (prefers-color-scheme: dark) { ${rule((_light, dark) => dark)} }
    @supports (color: light-dark(red, red)) { ${rule((light, dark) => `light-dark(${light}, ${dark})`)} }`
}
