import { css, type CSSResult } from 'lit'

export const styles: CSSResult = css`
  :host {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    background: var(--panel);
    color: var(--ink);
    font: 13px/1.45 var(--mono);
  }
  [role='log'] {
    flex: 1;
    min-height: 3em;
    padding: 8px 12px;
    overflow: auto;
    outline-offset: -2px;
  }
  .entry + .entry {
    margin-top: 8px;
  }
  pre,
  p {
    margin: 0;
    font: inherit;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .source {
    padding-left: 2ch;
    color: var(--muted);
  }
  .source::before {
    content: '›' / '';
    display: inline-block;
    width: 2ch;
    margin-left: -2ch;
    color: var(--accent);
  }
  .error,
  .warning {
    color: var(--danger);
  }
  .hint {
    color: var(--muted);
    white-space: normal;
  }
  sheen-picture {
    max-width: calc(100% - 2px);
    margin: 4px 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 6px;
  }
  .choices {
    max-height: 4.5em;
    padding: 4px 12px;
    overflow: hidden;
    background: var(--paper);
    color: var(--muted);
    word-spacing: 1ch;
  }
  .choices.empty {
    padding: 0;
  }
  form {
    display: flex;
    align-items: flex-start;
    gap: 1ch;
    padding: 6px 8px 6px 12px;
    border-top: 1px solid var(--line);
    background: var(--paper);
  }
  form:focus-within {
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  form > span {
    padding: 5px 0;
    color: var(--accent);
  }
  textarea {
    flex: 1;
    min-width: 0;
    min-height: 0;
    padding: 5px 0;
    border: 0;
    outline: 2px solid transparent;
    background: none;
    font: inherit;
    resize: none;
  }
  button {
    min-height: 28px;
    font: inherit;
  }
  /* Phones zoom in on any smaller field. */
  @media (pointer: coarse) {
    textarea {
      font-size: 16px;
    }
  }
`
