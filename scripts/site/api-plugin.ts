import type { Plugin } from 'vite'
import { readApi } from '../api.js'

const id = 'virtual:api'

/** Gives the manual the API reference as a module, with the picture examples as code that draws them. */
export function apiReference(): Plugin {
  return {
    name: 'sheen-api-reference',
    resolveId: (source) => (source === id ? `\0${id}` : undefined),
    load(loaded) {
      if (loaded !== `\0${id}`) return undefined
      const items = readApi()
      const library = items.filter(({ entry, isType }) => entry === 'sheen' && !isType)
      const makesPicture = (example: string): boolean =>
        !example.includes('// =>') &&
        library.some(({ name, signatures }) => example.startsWith(`${name}(`) && signatures[0]?.endsWith('): Picture'))
      const drawn = [
        ...new Set(items.flatMap(({ entry, examples }) => (entry === 'sheen' ? examples.filter(makesPicture) : []))),
      ]
      const used = library.filter(({ name }) =>
        drawn.some((example) => new RegExp(String.raw`\b${name}\b`).test(example)),
      )
      return [
        `import { ${used.map(({ name }) => name).join(', ')} } from 'sheen'`,
        `const drawings = { ${drawn.map((example) => `${JSON.stringify(example)}: () => ${example}`).join(',\n')} }`,
        `export const api = { items: ${JSON.stringify(items)}, drawings }`,
      ].join('\n')
    },
  }
}
