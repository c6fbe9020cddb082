// A draft as a Vite project. Sheen is on no registry, so the project carries the library's source with it.

import type { Files, Source } from '../../course/lesson.js'

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`

const readme = (entry: string): string => `# My game

With Node.js 20.19 or later, run these in this folder, and open the address that is printed:

    npm install
    npm start

Your code is in ${entry}. Sheen itself is in vendor/sheen; keep that folder with the project.
"npm run build" makes a site, in dist, that any static host can serve.
`

/** The files of a project that runs a program. `library` holds Sheen's source under `src/`. */
export function projectFiles({ files, entry }: Source, library: Files): Files {
  const own = Object.entries(library).filter(([path]) => !path.startsWith('node_modules/'))
  const exports = {
    '.': './src/entries/sheen.ts',
    './timeline': './src/entries/timeline.ts',
    './kit': './src/entries/kit.ts',
  }
  return {
    ...files,
    ...Object.fromEntries(own.map(([path, text]) => [`vendor/sheen/${path}`, text])),
    'vendor/sheen/package.json': json({ name: 'sheen', version: '1.0.0', license: 'MIT', type: 'module', exports }),
    'package.json': json({
      name: 'my-game',
      private: true,
      type: 'module',
      scripts: { start: 'vite', build: 'vite build --base ./' },
      dependencies: { 'fp-ts': '^2.16.0', idb: '^8.0.0', 'io-ts': '^2.2.0', sheen: 'file:vendor/sheen' },
      devDependencies: { vite: '^8.0.0' },
    }),
    'tsconfig.json': json({
      compilerOptions: { target: 'es2023', module: 'preserve', strict: true, skipLibCheck: true, noEmit: true },
      files: [entry],
    }),
    'index.html': `<!doctype html>\n<meta charset="utf-8" />\n<meta name="viewport" content="width=device-width" />\n<script type="module" src="./${entry}"></script>\n`,
    'README.md': readme(entry),
  }
}
