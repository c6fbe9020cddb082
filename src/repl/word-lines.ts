import { words, type Word } from './words.js'

/** Whether a name means something else here. `tick 3` is no TypeScript, so it may stay a word when `tick` does not. */
type IsShadowed = (name: string, couldBeCode: boolean) => boolean

/** Turns a line such as `click 10 20` or `tick 5; show` into the calls that it stands for. Other input is left alone. */
export function expandWords(source: string, isShadowed: IsShadowed): string {
  const line = source.trim().replace(/\s\/\/ [^\n'"`]*$/, '')
  if (line.includes('\n')) return source
  const [, called = '', args] = /^:(\w+)\s*(\(.*\));?$/.exec(line) ?? []
  if (Object.hasOwn(words, called)) return `await $word('${called}')${args}`
  const parts = /['"`({]|^\w+ ;$/.test(line) ? [line] : line.split(';')
  const calls = parts.map((part) => callFor(part.trim(), isShadowed))
  return calls.some(Boolean) ? calls.map((call, index) => call ?? parts[index]).join(';') : source
}

/** A colon before a word reaches it even after the name has been given to something else. */
function callFor(line: string, isShadowed: IsShadowed): string | undefined {
  const [, colon, typed = '', rest = ''] = /^([:.]?)([a-zA-Z]+)(?:$|\s+(.*)$)/.exec(line) ?? []
  const name = colon && typed === 'r' ? 'reload' : typed
  if (!Object.hasOwn(words, name) || (!colon && isShadowed(name, couldBeCode(rest, words[name]!)))) return undefined
  const { takes } = words[name]!
  const isKey = takes === 'NAME' && rest.length === 1
  if (!isKey && /^(=|\(.*\);?$|\($)/.test(rest)) return undefined
  const call = (args: string): string => `await $word('${name}')(${args})`
  if (rest === '') return call('')
  if (takes === 'NAME' || takes === 'FILE') return call(JSON.stringify(/^(['"])(.+)\1;?$/.exec(rest)?.[2] ?? rest))
  return call(takes === 'X Y' && !rest.includes(',') ? rest.split(/\s+/).join(', ') : rest.replace(/;$/, ''))
}

/** Whether what follows a name goes on with an expression, as in `tick + 1`, or is nothing at all. */
const couldBeCode = (rest: string, { takes }: Word): boolean =>
  rest === '' ||
  /^([-+*/%<>=!&|?]+|as|in|instanceof|satisfies)\s+\S/.test(rest) ||
  (takes !== 'NAME' && takes !== 'FILE' && /^[*/%<>=!&|?.,]\D/.test(rest))
