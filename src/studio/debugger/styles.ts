import { css, type CSSResult } from 'lit'

/** The look of the debugger and its panes. */
export const debuggerStyles: CSSResult = css`
  :host {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) auto / minmax(0, 1fr);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--panel);
    font-size: 14px;
  }
  header,
  footer {
    display: grid;
    gap: 8px;
    padding: 10px 12px;
  }
  footer {
    border-top: 1px solid var(--line);
  }
  p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  pre {
    margin: 0;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  button {
    min-height: 32px;
    padding: 0 8px;
    font-size: 13px;
  }
  .title,
  .transport {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .title h2 {
    font-size: 15px;
    line-height: 16px;
  }
  .title .muted {
    flex: 1 0 5.5em;
    padding-right: 4px;
    font-size: 13px;
    line-height: 1.2;
    text-wrap: balance;
    text-align: right;
    font-variant-numeric: tabular-nums;
  }
  .transport .primary {
    flex: 1;
  }
  .wide button {
    flex: auto;
    padding: 0 4px;
    white-space: normal;
  }
  footer button {
    flex: 1;
  }
  input[type='range'] {
    flex: 1;
    min-width: 0;
    margin: 0;
  }
  select {
    min-height: 26px;
    margin-left: 4px;
    padding: 0 4px;
    font-size: 13px;
  }
  .tag {
    padding: 0 8px;
    border-radius: 99px;
    background: var(--mark);
    font-size: 12px;
  }
  .problem {
    color: var(--danger);
  }
  [role='tabpanel'] {
    contain: size;
    overflow: auto;
    padding: 10px 12px;
    outline-offset: -2px;
  }
  .stack {
    display: grid;
    gap: 10px;
    grid-template-columns: minmax(0, 1fr);
  }
  ul,
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .code {
    font: 12.5px/1.7 var(--mono);
  }
  .line {
    display: block;
    box-sizing: border-box;
    width: 100%;
    min-height: 24px;
    padding: 0 6px;
    overflow: hidden;
    border: 0;
    border-radius: 5px;
    background: none;
    font: inherit;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  button.line:hover {
    background: var(--sunken);
  }
  .line.changed,
  .line[aria-current='true'] {
    background: var(--mark);
  }
  .line.changed .muted,
  .line[aria-current='true'] .muted {
    color: inherit;
  }
  .line.future {
    color: var(--muted);
  }
  .changes .line {
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .key {
    color: var(--accent);
  }
  /* One rule down the side for each value that a line is inside. */
  .tree li {
    padding-left: calc(15px * var(--depth));
    background: repeating-linear-gradient(90deg, #0000 0 9px, var(--line) 9px 10px, #0000 10px 15px) 0 0 /
      calc(15px * var(--depth)) 100% no-repeat;
  }
  .twisty {
    display: inline-block;
    width: 1.2em;
    color: var(--muted);
  }
  .position {
    display: inline-block;
    min-width: 9ch;
    margin-right: 1ch;
    text-align: right;
  }
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 8px;
  }
  figure {
    margin: 0;
  }
  figure sheen-picture {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 8px;
  }
  figure[aria-current='true'] sheen-picture {
    border-color: var(--accent);
  }
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 2px 12px;
    margin: 0;
  }
  dt {
    color: var(--muted);
  }
  dd {
    margin: 0;
    overflow-wrap: anywhere;
  }
  .swatch {
    display: inline-block;
    width: 12px;
    height: 12px;
    margin-right: 6px;
    border: 1px solid var(--line);
    border-radius: 3px;
    vertical-align: -1px;
  }
  /* It has its own padding, and a text board needs the width. */
  sheen-repl {
    height: calc(100% + 20px);
    margin: -10px -12px;
  }
`
