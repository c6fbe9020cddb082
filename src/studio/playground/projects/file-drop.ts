import { css, html, nothing, type CSSResult, type LitElement, type TemplateResult } from 'lit'

/** A file from the student's disk. One that was in a dropped folder has that folder in its path. */
export type Upload = { readonly path: string; readonly file: File }

/** Folders are searched only this far, in case the wrong one is dropped. */
const maxEntries = 2000

export const asUploads = (files: readonly File[]): readonly Upload[] => files.map((file) => ({ path: file.name, file }))

/** Takes the files that are dropped anywhere on an element, before an editor inside it can paste them as text. */
export class FileDrop {
  #isOver = false

  constructor(host: LitElement, onDrop: (uploads: readonly Upload[]) => unknown) {
    const hear = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      event.stopPropagation()
      this.#isOver = event.type === 'dragover'
      host.requestUpdate()
      if (event.type === 'drop') void uploadsIn(event.dataTransfer).then(onDrop)
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const) host.addEventListener(type, hear, { capture: true })
  }

  view(invitation: string): TemplateResult | typeof nothing {
    return this.#isOver ? html`<div class="drop"><span>${invitation}</span></div>` : nothing
  }
}

async function uploadsIn({ items, files }: DataTransfer): Promise<readonly Upload[]> {
  const dropped = [...items].flatMap((item) => item.webkitGetAsEntry() ?? [])
  if (!dropped.some(({ isDirectory }) => isDirectory)) return asUploads([...files])
  const pending = [...dropped]
  const uploads: Upload[] = []
  for (const entry of pending) {
    if (entry.name.startsWith('.') || entry.name === 'node_modules') continue
    if (entry.isFile) {
      const file = await new Promise<File | void>((resolve) =>
        (entry as FileSystemFileEntry).file(resolve, () => resolve()),
      )
      if (file) uploads.push({ path: entry.fullPath.slice(1), file })
      continue
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader()
    while (pending.length < maxEntries) {
      const batch = await new Promise<FileSystemEntry[]>((resolve) => reader.readEntries(resolve, () => resolve([])))
      if (batch.length === 0) break
      pending.push(...batch)
    }
  }
  return uploads
}

export const dropStyles: CSSResult = css`
  .drop {
    position: fixed;
    inset: calc(var(--header-height) + 8px) 8px 8px;
    z-index: 20;
    display: grid;
    place-items: center;
    border: 3px dashed var(--accent);
    border-radius: 16px;
    background: color-mix(in srgb, var(--paper) 85%, transparent);
    color: var(--accent);
    font-size: 22px;
    font-weight: 650;
    pointer-events: none;
  }
`
