/** The address at which `sheen/vite` turns a place in served code into a place in the source. */
const locateRoute = '/@sheen/locate'

/** Whether an address is that of one of the project's own scripts. */
export const isOwnScript = (url: string): boolean =>
  url.startsWith(`${location.origin}/`) && /\.[jt]sx?(\?|$)/.test(url) && !/\/(node_modules|@\w+)\//.test(url)

/** Where in the user's source something was thrown, such as `src/game.ts:12`. */
export async function locate(thrown: unknown): Promise<string | undefined> {
  const frames = [...String(Object(thrown).stack).matchAll(/(https?:\/\/\S+?):(\d+):(\d+)/g)]
  const [, url, line = '', column = ''] = frames.find((frame) => isOwnScript(frame[1] ?? '')) ?? []
  if (!url) return undefined
  const { pathname } = new URL(url)
  const response = await fetch(`${locateRoute}?${new URLSearchParams({ pathname, line, column })}`).catch(
    () => undefined,
  )
  return response?.ok ? response.text() : pathname.slice(1)
}

/** A sentence, followed by the place that `cause` leads to, if there is one. */
export async function withPlace(sentence: string, cause: unknown): Promise<string> {
  const place = await locate(cause)
  return place ? `${sentence} (${place})` : sentence
}
