const files = import.meta.glob<string>('../../../docs/*.md', { query: '?raw', import: 'default' })

/** The manual's pages, in order, by the names of their files in `docs`. The reference alone has no file. */
export const chapters: readonly (readonly [name: string, title: string])[] = [
  ['getting-started', 'Getting started'],
  ['playground', 'The playground'],
  ['guide', 'Guide'],
  ['input-and-sound', 'Input and sound'],
  ['debugging', 'Testing and debugging'],
  ['repl', 'The REPL'],
  ['drawing', 'Drawing'],
  ['sprites-and-maps', 'Sprites and maps'],
  ['collisions', 'Collisions and the camera'],
  ['platformer', 'A platformer'],
  ['networking', 'Networking'],
  ['together', 'Playing together'],
  ['publishing', 'Publishing'],
  ['reference', 'API reference'],
  ['command-line', 'Command line'],
  ['coming-from-gloss', 'Coming from Gloss'],
  ['minesweeper', 'Minesweeper'],
  ['games', 'The other games'],
  ['teaching', 'Teaching'],
  ['courses', 'Your own course'],
  ['grading', 'Grading'],
  ['storage', 'Your work in the browser'],
  ['machines', 'Machines and keyboards'],
  ['compatibility', 'Promises and formats'],
  ['limits', 'Limits'],
  ['benchmarks', 'Benchmarks'],
  ['architecture', 'Architecture'],
]

/** A page's Markdown, if there is such a page. */
export const loadChapter = async (name: string): Promise<string | undefined> => files[`../../../docs/${name}.md`]?.()
