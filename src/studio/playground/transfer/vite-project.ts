// A project as a zip, laid out as `sheen new` does it. Sheen is on no registry, so the zip carries the library's source.

import { strToU8, zipSync } from 'fflate'
import type { Files, Source } from '../../../course/lesson.js'
import { escapeXml } from '../../../render/svg/markup.js'
import { fileNameFor } from './file-name.js'

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`

const readme = (name: string, entry: string): string => `# ${name}

With Node.js 22.12 or later, or 20.19, run these in this folder, and open the address that is printed:

    npm install
    npm start

Your game starts at src/${entry}. An image, sound or font in src has its path there as its address.
The key above Tab opens the debugger. Sheen itself is in vendor/sheen; keep that folder with the project.

"npm run build" makes a site, in dist, that any static host can serve.
To go back to the playground, zip this folder and import it there.
`

const viteConfig = `import { defineConfig } from 'vite'
import { sheenFiles } from './vendor/sheen/vite.js'

export default defineConfig({
  // Relative addresses let the built game work in any folder of any site.
  base: './',
  // Adds the debugger, reads Tiled maps, and serves the images, sounds and fonts in src by their paths.
  plugins: [sheenFiles('src')],
})
`

const tsconfig = json({
  compilerOptions: {
    target: 'es2023',
    module: 'preserve',
    types: ['vite/client'],
    allowImportingTsExtensions: true,
    strict: true,
    skipLibCheck: true,
    noEmit: true,
  },
  include: ['src'],
  exclude: ['**/*.tsx'],
})

const launchDefault = (address: string): string => `
    <script type="module">
      import { launch } from 'sheen'
      import * as main from '${address}'

      // A program may export its game, and leave the launching to its page.
      const { default: game } = { ...main }
      if (game?.render && !document.querySelector('canvas')) launch(game)
    </script>`

function page(name: string, { files, entry }: Source): string {
  const address = `./src/${entry}`
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <link rel="icon" href="data:," />
    <title>${escapeXml(name)}</title>
  </head>
  <body>
    <script type="module" src="${address}"></script>${/\bdefault\b(?!:)/.test(files[entry]!) ? launchDefault(address) : ''}
  </body>
</html>
`
}

const under = <A>(folder: string, files: { readonly [path: string]: A }): { [path: string]: A } =>
  Object.fromEntries(Object.entries(files).map(([path, contents]) => [`${folder}/${path}`, contents]))

/** The bytes of a zip with one folder, in which `npm start` plays a program and `npm run build` builds it. */
export async function asViteProject(name: string, source: Source): Promise<Uint8Array> {
  const [library, vendor] = await Promise.all([import('virtual:library-files'), import('virtual:vendor-files')])
  const ownLibrary = Object.entries(library.default).filter(([path]) => !path.startsWith('node_modules/'))
  const texts: Files = {
    ...under('src', source.files),
    ...under('vendor/sheen', { ...Object.fromEntries(ownLibrary), ...vendor.default.files }),
    'package.json': json({
      name: 'my-game',
      private: true,
      type: 'module',
      scripts: { start: 'vite', build: 'vite build' },
      dependencies: { ...vendor.default.dependencies, sheen: 'file:vendor/sheen' },
      devDependencies: vendor.default.devDependencies,
    }),
    'tsconfig.json': tsconfig,
    'vite.config.ts': viteConfig,
    'index.html': page(name, source),
    'README.md': readme(name, source.entry),
    '.gitignore': 'node_modules\ndist\n',
  }
  const encoded = Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, strToU8(text)]))
  return zipSync(under(fileNameFor(name), { ...encoded, ...under('src', source.assets ?? {}) }))
}
