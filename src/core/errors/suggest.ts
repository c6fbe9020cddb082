/** The item whose name is nearest to a mistyped one, in any case of letters, if any is near. */
export function nearest<A>(typed: string, items: readonly A[], nameOf: (item: A) => string = String): A | undefined {
  const word = typed.toLowerCase().slice(0, 40)
  const scored = items.map((item) => ({ item, edits: editsBetween(word, nameOf(item).toLowerCase()) }))
  const [best] = scored.sort((a, b) => a.edits - b.edits)
  return best && best.edits <= Math.min(2, typed.length / 2) ? best.item : undefined
}

/** A question that offers the nearest name, if any is near. */
export function didYouMean(typed: string, names: readonly string[]): string | undefined {
  const name = nearest(typed, names)
  return name && `Did you mean ${name}?`
}

/** How many letters must be added, dropped, changed or swapped with a neighbour to turn one word into another. */
function editsBetween(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)]
  for (let i = 1; i <= a.length; i++) {
    const above = rows[i - 1]!
    const row = [i]
    for (let j = 1; j <= b.length; j++) {
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? rows[i - 2]![j - 2]! + 1 : Infinity
      row.push(Math.min(above[j]! + 1, row[j - 1]! + 1, above[j - 1]! + Number(a[i - 1] !== b[j - 1]), swapped))
    }
    rows.push(row)
  }
  return rows.at(-1)!.at(-1)!
}
