const maxListed = 12

/** The error for a name that a file does not have. It lists those that the file does have. */
export function noSuch(owner: string, what: string, name: string, known: readonly string[]): Error {
  const names = [...new Set(known)].map((other) => JSON.stringify(other))
  const listed = names.slice(0, maxListed).join(', ') + (names.length > maxListed ? ' and others' : '')
  const advice = names.length > 0 ? `choose from ${listed}` : 'it has none with a name'
  return new Error(`The ${owner} has no ${what} called ${JSON.stringify(name)}; ${advice}.`)
}
