import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import type { Extension } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { tags } from '@lezer/highlight'

/** The classes are those of `theme.ts`, so that code looks the same here as in a lesson's text. */
const colours = HighlightStyle.define([
  { tag: tags.comment, class: 'syntax-comment' },
  { tag: tags.keyword, class: 'syntax-keyword' },
  { tag: tags.string, class: 'syntax-string' },
  { tag: [tags.number, tags.bool, tags.typeName], class: 'syntax-number' },
  { tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))], class: 'syntax-name' },
])

const tint = (percent: number): string => `color-mix(in srgb, var(--accent) ${percent}%, transparent)`

const text = EditorView.theme({
  '&': { height: '100%', fontSize: 'var(--code-size, 13px)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { flex: '1 1 auto', minHeight: '0', fontFamily: 'var(--mono)', lineHeight: '1.6' },
  '.cm-gutters': { border: 'none', background: 'var(--panel)', color: 'var(--muted)' },
  '.cm-foldGutter': { display: 'none !important' },
  '.cm-gutter-lint': { width: '1em' },
  '.cm-gutter-lint .cm-gutterElement': { padding: '0.4em 0.1em' },
  '.cm-lint-marker': { width: '0.8em', height: '0.8em' },
  '.cm-activeLine, .cm-activeLineGutter': { background: '#8888880f' },
  '.cm-cursor, .cm-dropCursor': { borderColor: 'var(--ink)' },
  '.cm-selectionBackground': { background: '#7c7cf044 !important' },
  '.cm-selectionMatch': { background: tint(14) },
  '.cm-searchMatch': { background: '#f5a52440' },
  '.cm-searchMatch-selected': { outline: '1.5px solid #f5a524' },
  '.cm-specialChar': { color: 'var(--danger)' },
  '.cm-line.marked': { background: '#f5a52433', boxShadow: 'inset 3px 0 #f5a524' },
})

const panels = EditorView.theme({
  '.cm-panels': { zIndex: '1', background: 'var(--panel)', color: 'var(--ink)', font: '13px/1.4 var(--sans)' },
  '.cm-panels.cm-panels-top': { borderBottom: '1px solid var(--line)' },
  '.cm-panels.cm-panels-bottom': { position: 'static', border: 'none' },
  '.cm-panels-bottom .cm-panel': { borderTop: '1px solid var(--line)' },
  '.cm-panels :is(.cm-button, .cm-textfield)': {
    minHeight: '28px',
    padding: '0 8px',
    border: '1px solid var(--line)',
    borderRadius: '7px',
    color: 'var(--ink)',
    fontSize: '13px',
  },
  '.cm-panels .cm-button, .cm-panels .cm-button:active': { background: 'var(--sunken)' },
  '.cm-panels input.cm-textfield': {
    outlineOffset: '-1px',
    minHeight: '28px',
    background: 'var(--paper)',
    fontFamily: 'var(--mono)',
  },
  '.cm-panel.cm-search, .cm-dialog': { padding: '4px 36px 4px 8px' },
  '.cm-panel.cm-search label, .cm-dialog label': { fontSize: '13px' },
  '.cm-panel.cm-search input[type=checkbox]': { verticalAlign: 'middle' },
  '.cm-panels .cm-panel :is([name=close], .cm-dialog-close)': {
    top: '4px',
    width: '28px',
    minHeight: '28px',
    margin: '0',
    color: 'var(--muted)',
    fontSize: '18px',
  },
  '.cm-panel.cm-panel-lint ul [aria-selected], .cm-panel.cm-panel-lint ul:focus [aria-selected]': {
    background: tint(18),
    color: 'var(--ink)',
  },
})

const tooltips = EditorView.theme({
  '.cm-tooltip': {
    maxWidth: 'min(34em, 90vw)',
    border: '1px solid var(--line)',
    borderRadius: '8px',
    background: 'var(--panel)',
    color: 'var(--ink)',
    boxShadow: '0 6px 20px #0003',
  },
  '.cm-tooltip .cm-tooltip-section:not(:first-child)': { borderTop: '1px solid var(--line)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { borderRadius: '7px', fontFamily: 'var(--mono)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '3px 8px 3px 4px' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--accent)', color: 'var(--on-accent)' },
  '.cm-completionDetail': { marginLeft: '1.5em', font: '12px var(--sans)' },
  '.cm-tooltip.cm-completionInfo': { padding: '0' },
  '.cm-diagnostic': { padding: '6px 10px' },
  '.cm-diagnosticAction': {
    display: 'flex',
    minHeight: '28px',
    margin: '6px 0 0',
    padding: '0 10px',
    borderRadius: '7px',
    background: 'var(--accent)',
    color: 'var(--on-accent)',
    whiteSpace: 'pre',
    gap: '0',
  },
  '.note': { maxHeight: '16em', overflow: 'auto', padding: '6px 10px' },
  '.note code': { display: 'block', color: 'var(--accent)', whiteSpace: 'pre-wrap' },
})

/** The editor in the site's colours, light and dark. The CSS variable `--code-size` sets the size of its text. */
export const look: Extension = [syntaxHighlighting(colours), text, panels, tooltips]
