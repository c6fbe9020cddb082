import type { Extension } from '@codemirror/state'
import { EditorView, keymap, showPanel } from '@codemirror/view'
import { html, render } from 'lit'
import { icon } from '../../ui/icons.js'

const stripLook = EditorView.theme({
  '.library': { display: 'flex', alignItems: 'center', gap: '8px', padding: '4px 8px', background: 'var(--sunken)' },
  '.library button': { minHeight: '28px', padding: '0 10px 0 4px', gap: '2px', fontSize: '13px' },
  '.library span': { minWidth: '0', overflow: 'hidden', whiteSpace: 'nowrap', textOverflow: 'ellipsis' },
})

/** Says, above one of the library's files, what it is and how to get back. */
export function libraryStrip(path: string, goBack: () => void): Extension {
  const name = path.replace(/^\/(?=src|types)/, 'sheen/').replace('/node_modules/', '')
  const strip = html`<button title="Back to your code (Esc)" @click=${goBack}>${icon('back')} Back</button>
    <span title=${name}>Read-only: <code>${name}</code></span>`
  return [
    stripLook,
    keymap.of([{ key: 'Escape', run: () => (goBack(), true) }]),
    showPanel.of(() => {
      const dom = Object.assign(document.createElement('div'), { className: 'library' })
      render(strip, dom)
      return { dom, top: true }
    }),
  ]
}
