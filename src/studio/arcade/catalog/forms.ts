// What the forms in the listings' panels share.

import * as E from 'fp-ts/lib/Either.js'
import type { ListingForm } from './listing.js'

/** Handles a form's submission, given a way to read its fields. */
export const onSubmit =
  (use: (field: (name: string) => string) => void) =>
  (event: SubmitEvent): void => {
    event.preventDefault()
    const data = new FormData(event.currentTarget as HTMLFormElement)
    use((name) => String(data.get(name) ?? ''))
  }

/** Handles the choice of a file, and then empties the field so that the same file can be chosen again. */
export const onFile =
  (use: (file: File) => Promise<void>) =>
  async ({ target }: Event & { target: HTMLInputElement }): Promise<void> => {
    if (target.files?.[0]) await use(target.files[0])
    target.value = ''
  }

/** Uses what a form came to, or says beside the form what is wrong. */
export function orTell<A>(form: ListingForm, result: E.Either<string, A>, use: (value: A) => void): void {
  form.tell(E.isLeft(result) ? result.left : undefined)
  if (E.isRight(result)) use(result.right)
}
