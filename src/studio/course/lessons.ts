import { lessonsIn, type Lesson } from '../../course/lesson.js'

const texts = import.meta.glob<string>('../../../lessons/*/*.{ts,md}', {
  query: '?raw',
  import: 'default',
  eager: true,
})

/** The lessons that were in `lessons/` when the site was built. */
export const lessons: readonly Lesson[] = lessonsIn(
  Object.fromEntries(Object.entries(texts).map(([path, text]) => [path.replace('../../../lessons/', ''), text])),
)
