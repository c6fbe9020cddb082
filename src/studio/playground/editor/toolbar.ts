// The editor's commands, as keys and as a bar of buttons at its foot.

import { redo, undo } from '@codemirror/commands'
import { openSearchPanel } from '@codemirror/search'
import { Prec, type EditorState, type Extension } from '@codemirror/state'
import { EditorView, keymap, showPanel, type Panel } from '@codemirror/view'
import { html, nothing, render, type TemplateResult } from 'lit'
import { icon, type IconName } from '../../ui/icons.js'
import { format, goToDefinition, nearestFix, rename, type OpenFile } from './commands.js'
import { isMac, keyName } from './key-names.js'
import { tuningHint } from './tuning/tuning.js'

type Command = {
  readonly name: string
  /** In CodeMirror's notation, where `Mod` is Ctrl, or Cmd on a Mac. */
  readonly key: string
  /** To show in place of the name. */
  readonly picture?: IconName
  isOffered(state: EditorState, path: string): boolean
  run(file: OpenFile): unknown
}

const isWritable = ({ readOnly }: EditorState): boolean => !readOnly

const commands: readonly Command[] = [
  { name: 'Undo', key: 'Mod-z', picture: 'undo', isOffered: isWritable, run: ({ view }) => undo(view) },
  { name: 'Redo', key: 'Mod-Shift-z', picture: 'redo', isOffered: isWritable, run: ({ view }) => redo(view) },
  { name: 'Find', key: 'Mod-f', picture: 'find', isOffered: () => true, run: ({ view }) => openSearchPanel(view) },
  {
    name: 'Format',
    key: 'Shift-Alt-f',
    isOffered: (state, path) => !state.readOnly && /\.(ts|json)$/.test(path),
    run: format,
  },
  { name: 'Rename', key: 'F2', isOffered: (state, path) => !state.readOnly && path.endsWith('.ts'), run: rename },
  {
    name: 'Definition',
    key: 'F12',
    isOffered: (_state, path) => path.endsWith('.ts'),
    run: (file) => goToDefinition(file),
  },
]

function applyFix(view: EditorView): boolean {
  nearestFix(view.state)?.apply(view, 0, 0)
  return true
}

/** A press on a button leaves the focus, and a phone's keyboard, with the code. */
const keepFocus = (event: Event): void => event.preventDefault()

function barFor(file: OpenFile): TemplateResult {
  const { state } = file.view
  const fix = nearestFix(state)
  const button = ({ name, key, picture, run }: Command): TemplateResult =>
    html`<button title="${name} (${keyName(key)})" aria-label=${name} @click=${() => run(file)}>
      ${picture ? icon(picture) : name}
    </button>`
  const hint = tuningHint(state) ?? (state.readOnly ? 'Read-only' : 'Esc, then Tab, leaves the code')
  return html`<div class="tools" role="group" aria-label="Editing" @mousedown=${keepFocus}>
    ${fix ? html`<button class="fix" title="${fix.name} (${keyName('Mod-.')})" @click=${() => applyFix(file.view)}>${fix.name.replace(/ from .*/, '')}</button>` : nothing}
    ${commands.filter(({ isOffered }) => isOffered(state, file.path)).map(button)}
    <span class="hint" title=${hint}>${hint}</span>
  </div>`
}

const barLook = EditorView.theme({
  '.tools': { display: 'flex', alignItems: 'center', padding: '2px 4px', overflowX: 'auto', scrollbarWidth: 'none' },
  '.tools button': {
    flex: 'none',
    minHeight: '26px',
    padding: '0 6px',
    border: '0',
    borderRadius: '6px',
    outlineOffset: '-2px',
    color: 'var(--muted)',
    fontSize: '12.5px',
  },
  '.tools button:hover': { background: 'var(--sunken)', color: 'var(--ink)' },
  '.tools button.fix': { order: '1', marginLeft: '4px', background: 'var(--accent)', color: 'var(--on-accent)' },
  '.tools svg.icon': { width: '15px', height: '15px' },
  '.tools .hint': {
    order: '2',
    marginLeft: 'auto',
    padding: '0 6px',
    overflow: 'hidden',
    color: 'var(--muted)',
    fontSize: '12px',
    whiteSpace: 'nowrap',
    textOverflow: 'ellipsis',
  },
  '@media (pointer: coarse)': {
    '.tools button': { minWidth: '36px', minHeight: '36px' },
    '.tools button.fix': { order: '0' },
    '.tools .hint': { display: 'none' },
  },
})

/** The bar, the keys, and Ctrl-click or Cmd-click on a name for its definition. */
export function toolbar(openFile: (view: EditorView) => OpenFile): Extension {
  function panel(view: EditorView): Panel {
    const dom = document.createElement('div')
    const update = (): void => void render(barFor(openFile(view)), dom)
    return { dom, mount: update, update }
  }
  const binding = ({ key, isOffered, run }: Command): { key: string; run(view: EditorView): boolean } => ({
    key,
    run(view) {
      const file = openFile(view)
      if (isOffered(view.state, file.path)) run(file)
      return true
    },
  })
  return [
    Prec.lowest(showPanel.of(panel)),
    barLook,
    keymap.of([...commands.map(binding), { key: 'Mod-.', run: applyFix }]),
    EditorView.domEventHandlers({
      // A Mac makes a letter of Shift+Alt+F, which a keymap leaves alone.
      keydown(event, view) {
        const isFormat = isMac && event.code === 'KeyF' && event.altKey && event.shiftKey
        if (isFormat) void format(openFile(view))
        return isFormat
      },
      mousedown(event, view) {
        const file = openFile(view)
        const at = view.posAtCoords(event)
        if (!(isMac ? event.metaKey : event.ctrlKey) || at === null || !file.path.endsWith('.ts')) return false
        view.dispatch({ selection: { anchor: at } })
        void goToDefinition(file, at)
        return true
      },
    }),
  ]
}
