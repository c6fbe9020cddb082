// The lessons as files for a student's own editor.

import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { orThrow } from '../../core/decode/decode.js'
import { readText } from '../../node/files.js'
import type { Files } from '../../node/scaffold.js'
import { escapeXml } from '../../render/svg/markup.js'
import { maxHandoutBytes, readHandout, writeHandout } from '../handout.js'
import { entryOf, type Course, type Lesson } from '../lesson.js'
import { shownName } from '../paths.js'

/** Where a teacher's lesson keeps its public checks. Those of the shipped course come with the package. */
const checksFile = 'checks.json'

const page = (body: string): string =>
  `<!doctype html>\n<meta charset="utf-8" />\n<meta name="viewport" content="width=device-width" />\n${body}\n`

const readme = ({ title, intro }: Course, { number, folder }: Lesson): string => `# ${title}
${intro && `\n${intro}\n`}
Each numbered folder is a lesson. Read its README.md, and edit its main.ts. You may add files of your own beside it.
The checks use their own copy of the finished files that you were given, so changing those earns nothing.

| To | Run |
|---|---|
| get ready, once | \`npm install\` |
| see the game | \`npm start\`, open the address that it prints, and choose the lesson |
| run the checks | \`npm test\`, or \`npx sheen check --lesson ${number} --watch\` |
| use the REPL | \`npx sheen repl ${folder}/main.ts\` |

A lesson may speak of the course's web page. Here, the debugger opens from the button in the corner of the game's page,
and has a REPL tab. Each save replays your inputs over the new code.
`

const viteConfig = `import { defineConfig } from 'vite'\nimport { sheen } from 'sheen/vite'\n\nexport default defineConfig({ plugins: [sheen()] })\n`

const compilerOptions = {
  target: 'es2023',
  module: 'preserve',
  types: ['vite/client'],
  strict: true,
  noImplicitReturns: true,
  allowImportingTsExtensions: true,
  skipLibCheck: true,
  noEmit: true,
}

export const tsconfig = `${JSON.stringify({ compilerOptions, include: ['*/**/*.ts'] }, null, 2)}\n`

/** Has GitHub run the public checks at each push. */
export const workflowFiles: Files = new Map([
  [
    '.github/workflows/checks.yml',
    `name: Checks
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm install
      - run: npm test
`,
  ],
])

/** The page that leads to each of a project's lessons. */
export function frontPage({ title, lessons }: Course): string {
  const links = lessons.map(
    (lesson) => `  <p><a href="./${lesson.folder}/">${lesson.number}. ${escapeXml(lesson.title)}</a></p>`,
  )
  const body = [`  <h1>${escapeXml(title)}</h1>`, ...links].join('\n')
  return page(`<title>${escapeXml(title)}</title>\n<body style="font: 18px system-ui; margin: 2em">\n${body}\n</body>`)
}

/** The files that every project has. */
export const projectFiles = (course: Course): Files =>
  new Map([
    ['README.md', readme(course, course.lessons[0]!)],
    ['.gitignore', 'node_modules\n'],
    ['index.html', frontPage(course)],
    ['vite.config.ts', viteConfig],
    ['tsconfig.json', tsconfig],
  ])

/** One lesson's folder, and the given files that it needs. */
export function lessonFiles(lesson: Lesson): Files {
  const { folder, number, title, goal, text, hints, start, solution = {}, given, assets } = lesson
  const folded = (summary: string, body: string): string =>
    `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`
  const help = [
    ...hints.map((hint, index) => folded(`Hint ${index + 1}`, hint)),
    ...Object.entries(solution).map(([path, code]) =>
      folded(
        path === entryOf(lesson) ? 'A solution' : `Its ${shownName(path, entryOf(lesson))}`,
        `\`\`\`ts\n${code}\`\`\``,
      ),
    ),
  ]
  return new Map<string, string | Uint8Array>([
    ...Object.entries({ ...assets, ...given, ...start }),
    [
      `${folder}/README.md`,
      `${[`# ${number}. ${title}`, goal, text, ...(help.length > 0 ? ['## Stuck?'] : []), ...help].join('\n\n')}\n`,
    ],
    [`${folder}/index.html`, page('<script type="module" src="./main.ts"></script>')],
  ])
}

/** The file from which `check` gets a teacher's lesson. */
export const checksFileOf = (course: Course, lesson: Lesson): readonly [path: string, text: string] => [
  `${lesson.folder}/${checksFile}`,
  writeHandout({ ...course, lessons: [lesson] }),
]

/** The teacher's lessons in a project, if it has any. It throws a sentence. */
export function courseInProject(folder: string): Course | undefined {
  const parts = readdirSync(folder)
    .filter((name) => /^\d+-/.test(name) && existsSync(join(folder, name, checksFile)))
    .map((name) =>
      orThrow(readHandout(`${name}/${checksFile}`, readText(join(folder, name, checksFile), maxHandoutBytes))),
    )
  // A copy of a lesson's folder holds the same lesson.
  const lessons = new Map(parts.flatMap((part) => part.lessons.map((lesson) => [lesson.folder, lesson] as const)))
  return parts[0] && { ...parts[0], lessons: [...lessons.values()].sort((a, b) => a.number - b.number) }
}
