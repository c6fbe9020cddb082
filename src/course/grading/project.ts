// The lessons as files for a student's own editor.

import { escapeXml } from '../../render/svg/markup.js'
import type { Files, Lesson } from '../lesson.js'

const page = (body: string): string =>
  `<!doctype html>\n<meta charset="utf-8" />\n<meta name="viewport" content="width=device-width" />\n${body}\n`

const readme = `# Build Minesweeper

Each numbered folder is a lesson. Read its README.md, and edit its main.ts; the files in given/ are finished.

| To | Run |
|---|---|
| get ready, once | \`npm install\` |
| see the game | \`npm start\`, open the address that it prints, and choose the lesson |
| run the checks | \`npm test\`, or \`npx sheen check --lesson 4 --watch\` |
| use the REPL | \`npx sheen repl 04-top-down/main.ts\` |
| add a lesson that is not here | \`npx sheen course . --lesson 5\` |

The lessons speak of the course's web page. Here, the debugger opens from the button in the corner of the game's page,
and has a REPL tab. Each save replays your inputs over the new code.
`

const viteConfig = `import { defineConfig } from 'vite'\nimport { sheen } from 'sheen/vite'\n\nexport default defineConfig({ plugins: [sheen()] })\n`

const compilerOptions = {
  target: 'es2023',
  module: 'preserve',
  strict: true,
  noImplicitReturns: true,
  skipLibCheck: true,
  noEmit: true,
}

/** The files that every project has. Its front page lists the whole course. */
export function projectFiles(course: readonly Lesson[]): Files {
  const links = course.map(
    ({ folder, number, title }) => `  <p><a href="./${folder}/">${number}. ${escapeXml(title)}</a></p>`,
  )
  return {
    'README.md': readme,
    '.gitignore': 'node_modules\n',
    'index.html': page(
      `<title>Build Minesweeper</title>\n<body style="font: 18px system-ui; margin: 2em">\n${links.join('\n')}\n</body>`,
    ),
    'vite.config.ts': viteConfig,
    'tsconfig.json': `${JSON.stringify({ compilerOptions, include: ['*/*.ts'] }, null, 2)}\n`,
  }
}

/** One lesson's folder, and the given files that it needs. */
export function lessonFiles({ folder, number, title, goal, text, hints, start, solution, given }: Lesson): Files {
  const folded = (summary: string, body: string): string =>
    `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`
  const help = [
    ...hints.map((hint, index) => folded(`Hint ${index + 1}`, hint)),
    folded('A solution', `\`\`\`ts\n${solution}\`\`\``),
  ]
  return {
    ...given,
    [`${folder}/main.ts`]: start,
    [`${folder}/README.md`]: `${[`# ${number}. ${title}`, goal, text, '## Stuck?', ...help].join('\n\n')}\n`,
    [`${folder}/index.html`]: page('<script type="module" src="./main.ts"></script>'),
  }
}
