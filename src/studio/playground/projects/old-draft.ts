// The first release's playground had one draft, under the key that a lesson called `playground` would have.

import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex } from '@noble/hashes/utils.js'
import type { Store } from '../../../browser/store/store.js'
import { draftSlot } from '../drafts.js'
import { entry } from './paths.js'
import { projectSlot, unusedName } from './stored-projects.js'

/** Makes a project of each version of that draft, which is removed only once the project is safely stored. */
export async function adoptOldDraft(store: Store): Promise<void> {
  const draft = await draftSlot('playground', store).open()
  for (const { value, version } of draft.kept ? [draft.kept, ...draft.others] : []) {
    // The id comes from the code, so tabs that do this together make one project.
    const id = bytesToHex(sha256(value.code)).slice(0, 16)
    const existing = await projectSlot(store, id).open()
    // A project that has been changed since stays, beside this version of it.
    const slot = existing.kept?.value.files[entry] === value.code ? existing : projectSlot(store, id)
    const name = existing.kept?.value.name ?? (await unusedName(store, 'My draft'))
    const files = slot.kept?.value.files ?? { [entry]: value.code }
    if (await slot.write({ name, files }, version.date)) await draft.remove({ version })
  }
}
