// What the listings of networked games share: invitations in the address, and the forms that a canvas cannot offer.

import * as E from 'fp-ts/lib/Either.js'
import { pipe } from 'fp-ts/lib/function.js'
import { html, nothing, type TemplateResult } from 'lit'
import { createRef, ref } from 'lit/directives/ref.js'
import { message, type Game, type Json } from 'sheen'
import { invitationLink, type MatchOptions, type MatchWorld } from 'sheen/match'
import { jsonCodec } from '../../../core/decode/json-codec.js'
import { reasonOf } from '../../../core/errors/reason.js'
import { copyText } from '../../ui/clipboard.js'
import { textIn } from '../../ui/files.js'
import { onFile, onSubmit, orTell } from './forms.js'
import type { Listing, ListingPage } from './listing.js'

type AnyWorld = MatchWorld<unknown, unknown>

const largestRecording = 1_000_000

/** An invitation to a game on this site, up to the code that is the value of `setting`. */
export const invitationStart = (game: string, setting: string): string =>
  `${globalThis.location?.href.split('#')[0] ?? ''}#/${game}?${setting}=`

/** All of a networked game's listing but its controls and its cover. */
export function networked<W extends AnyWorld>(
  name: string,
  make: (options: MatchOptions) => Game<W>,
): Omit<Listing<W>, 'controls' | 'cover'> {
  const link = (): string => invitationStart(name, 'match')
  return {
    fromQuery: ({ match }) => E.tryCatch(() => make({ link: link(), invitation: match?.trim() ?? null }), reasonOf),
    fromOptions: (options) => make((options ?? {}) as MatchOptions),
    variants: () => [],
    saves: false,
    panel(page) {
      const world: W | undefined = page.world()
      if (world === undefined) return html``
      const invitation = invitationLink(link(), world)
      return html`${invitation === null ? nothing : invitationForm(invitation, page)}
      ${world.play === null ? [nicknameForm(world.nick, page), watchForm(page)] : nothing}
      ${world.recording === null ? nothing : recordingForm(name, world.recording, page)}`
    },
  }
}

/** An invitation's link, with a button that copies it. */
export function invitationForm<W>(invitation: string, page: ListingPage<W>): TemplateResult {
  const form = page.form('invitation')
  const field = createRef<HTMLInputElement>()
  async function copy(event: SubmitEvent): Promise<void> {
    event.preventDefault()
    field.value?.select()
    if (await copyText(invitation)) event.submitter?.replaceChildren('Copied')
    else form.tell('This page may not use the clipboard, so copy the selected link yourself.')
  }
  const isLocal = /^https?:\/\/(localhost|127\.|\[::1\])/.test(invitation)
  return html`<div>
    <form @submit=${copy}>
      <label>Invitation <input ${ref(field)} readonly .value=${invitation} /></label>
      <button class="primary" ${ref(showWhileWaiting)}>Copy link</button>
      ${
        isLocal
          ? html`<p>
              This link works only on this machine. To play across a network, serve with --host 0.0.0.0 and open the
              arcade by this machine’s address.
            </p>`
          : nothing
      }
      ${form.message}
    </form>
  </div>`
}

/** On a phone the forms lie below the game, so the page goes down to the link and comes back for the match. */
function showWhileWaiting(button: Element | undefined): void {
  if (button instanceof HTMLElement) requestAnimationFrame(() => button.focus())
  else scrollTo(0, 0)
}

function nicknameForm(nick: string, page: ListingPage<AnyWorld>): TemplateResult {
  const rename = onSubmit((field) => page.send(message('rename', field('nickname'))))
  // A stored nickname may arrive at any moment, and must not replace what is being typed.
  function showNickname(field: Element | undefined): void {
    if (!(field instanceof HTMLInputElement) || field.matches(':focus')) return
    if (field.value === field.defaultValue || field.value.trim() === nick) {
      field.defaultValue = nick
      field.value = nick
    }
  }
  return html`<div>
    <form @submit=${rename}>
      <label>Nickname <input name="nickname" maxlength="40" autocomplete="nickname" ${ref(showNickname)} /></label>
      <button>Use it</button>
    </form>
  </div>`
}

/** The game itself checks that the JSON is a match. */
async function savedMatchIn(file: File): Promise<E.Either<string, Json>> {
  const refusal = (cause: string): string => `That file is ${cause}; choose one made by Save the last match.`
  if (file.size > largestRecording) return E.left(refusal(`over ${largestRecording / 1e6} MB`))
  return pipe(
    await textIn(file),
    E.flatMap((text) =>
      E.tryCatch(
        (): unknown => JSON.parse(text),
        () => refusal('not JSON'),
      ),
    ),
    E.filterOrElse(jsonCodec.is, () => refusal('not a saved match')),
  )
}

function watchForm(page: ListingPage<AnyWorld>): TemplateResult {
  const form = page.form('watch')
  async function open(file: File): Promise<void> {
    orTell(form, await savedMatchIn(file), (json) => page.send(message('watch', json)))
  }
  return html`<div>
    <form>
      <label>Watch a saved match <input type="file" accept=".json" @change=${onFile(open)} /></label>
      ${form.message}
    </form>
  </div>`
}

const recordingForm = (name: string, recording: unknown, page: ListingPage<AnyWorld>): TemplateResult =>
  html`<div>
    <button @click=${() => page.download(`${name}-match.json`, JSON.stringify(recording))}>Save the last match</button>
  </div>`
