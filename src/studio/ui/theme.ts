import { css, unsafeCSS, type CSSResult } from 'lit'
import { paletteFor } from './palette.js'

/** The colours and fonts. An element that can stand alone on any page includes these; those inside it inherit them. */
export const theme: CSSResult = css`
  ${unsafeCSS(paletteFor(':host'))}
  :host {
    color-scheme: light dark;
    --sans: system-ui, -apple-system, 'Segoe UI', Roboto, 'Helvetica Neue', Arial, sans-serif;
    --mono: ui-monospace, 'SF Mono', Menlo, Consolas, 'DejaVu Sans Mono', 'Liberation Mono', monospace;
    color: var(--ink);
    font: 15px/1.5 var(--sans);
  }
`

/** How plain HTML looks: headings, links, buttons, fields and code. */
export const controls: CSSResult = css`
  *,
  *::before,
  *::after {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
  h1,
  h2,
  h3 {
    margin: 0;
    line-height: 1.2;
    letter-spacing: -0.015em;
  }
  a {
    color: var(--accent);
    text-underline-offset: 0.15em;
  }
  .panel,
  button,
  .button,
  textarea,
  select,
  input:where(:not([type='range'], [type='checkbox'], [type='radio'], [type='file'])),
  ::file-selector-button {
    border: 1px solid var(--line);
    border-radius: 9px;
    background: var(--panel);
    color: var(--ink);
    font: inherit;
  }
  .panel {
    border-radius: 14px;
  }
  button,
  .button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-height: 36px;
    padding: 0 12px;
    font: 500 14px/1.2 var(--sans);
    text-decoration: none;
    white-space: nowrap;
    cursor: pointer;
  }
  button:hover:enabled,
  .button:hover {
    border-color: var(--accent);
  }
  button:disabled {
    opacity: 0.45;
    cursor: default;
  }
  button[aria-pressed='true'],
  .button[aria-current],
  .primary {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  svg.icon {
    flex: none;
    width: 17px;
    height: 17px;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  input:not([type='range'], [type='checkbox'], [type='radio'], [type='file']),
  select,
  textarea {
    max-width: 100%;
    min-height: 36px;
    padding: 6px 10px;
  }
  input {
    accent-color: var(--accent);
  }
  input::file-selector-button {
    min-height: 32px;
  }
  textarea,
  code,
  pre,
  kbd {
    font-family: var(--mono);
    font-size: 13px;
  }
  kbd {
    padding: 1px 5px;
    border: 1px solid var(--line);
    border-radius: 5px;
    background: var(--sunken);
    color: var(--ink);
    font-size: 12px;
  }
  summary {
    cursor: pointer;
  }
  .muted {
    color: var(--muted);
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 6px;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .syntax-comment {
    color: var(--muted);
    font-style: italic;
  }
  .syntax-keyword {
    color: var(--violet);
  }
  .syntax-string {
    color: var(--good);
  }
  .syntax-number {
    color: var(--amber);
  }
  .syntax-name {
    color: var(--accent);
  }
`
