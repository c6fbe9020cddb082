/** A long list that only grows. It is kept in pages, so that adding to it copies one page and not the whole. */
export type History<A> = {
  readonly full: readonly (readonly A[])[]
  readonly last: readonly A[]
  readonly length: number
}

const pageLength = 64

export const noHistory: History<never> = { full: [], last: [], length: 0 }

export function extended<A>(items: readonly A[], history: History<A>): History<A> {
  if (items.length === 0) return history
  const last = history.last.concat(items)
  const length = history.length + items.length
  return last.length < pageLength
    ? { full: history.full, last, length }
    : { full: [...history.full, last], last: [], length }
}

export const itemsOf = <A>({ full, last }: History<A>): readonly A[] => [...full, last].flatMap((page) => page)
