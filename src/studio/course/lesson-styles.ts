import { css, type CSSResult } from 'lit'

/** The look of a lesson's text, and of the reminder under its code. */
export const lessonStyles: CSSResult = css`
  article {
    padding: 14px 18px 24px;
    overflow: auto;
    outline-offset: -2px;
  }
  article nav {
    justify-content: space-between;
    margin-bottom: 12px;
    font-size: 14px;
  }
  h1 {
    font-size: 26px;
  }
  h2 {
    margin: 26px 0 8px;
    font-size: 18px;
  }
  .goal {
    margin: 8px 0 16px;
    color: var(--muted);
    font-size: 16.5px;
  }
  article :is(ol, ul) {
    padding-left: 22px;
  }
  article li {
    margin: 6px 0;
  }
  table {
    width: 100%;
  }
  th,
  td {
    padding: 5px 8px 5px 0;
  }
  pre,
  details {
    border: 1px solid var(--line);
    border-radius: 9px;
    background: var(--panel);
  }
  pre {
    margin: 8px 0;
    padding: 10px 12px;
    overflow: auto;
  }
  .tries {
    display: grid;
    gap: 4px;
  }
  .tries button {
    justify-content: start;
    padding: 6px 10px;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }
  .tries button::before {
    content: '▶' / '';
    color: var(--accent);
    font-size: 10px;
  }
  .tries code {
    font-weight: 400;
    line-height: 1.45;
  }
  details {
    margin: 6px 0;
    padding: 8px 12px;
  }
  summary {
    font-weight: 600;
  }
  .reminder {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 10px;
    margin: 0;
    padding: 6px 10px;
    background: var(--mark);
    font-size: 13px;
    line-height: 1.3;
  }
  .reminder button {
    min-height: 30px;
  }
`

/** The look of a lesson's checks. */
export const checkStyles: CSSResult = css`
  .checks {
    padding: 6px 8px 10px 18px;
    overflow: auto;
    font-size: 14px;
    outline-offset: -2px;
  }
  .checks .row {
    flex-wrap: nowrap;
    gap: 10px;
  }
  .checks [role='status'] {
    flex: 1;
    font-weight: 600;
  }
  .close {
    padding: 0 8px;
    border-color: transparent;
    color: var(--muted);
  }
  .checks ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .checks p {
    margin: 4px 0;
    overflow-wrap: anywhere;
  }
  .passed {
    color: var(--good);
  }
  .failed {
    color: var(--danger);
  }
  .mismatch {
    margin: 2px 0 8px 16px;
  }
  .note {
    color: var(--muted);
    font-size: 13px;
    white-space: pre-line;
  }
  .type-errors {
    margin: 8px 10px 0 0;
    padding: 6px 10px;
    border-radius: 9px;
    background: var(--mark);
    white-space: normal;
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  figure {
    max-width: 100%;
    margin: 0;
  }
  figcaption {
    color: var(--muted);
    font-size: 12px;
    font-weight: 600;
  }
  figure pre {
    margin: 0;
    padding: 6px 8px;
    font-size: 11.5px;
    line-height: 1.25;
    white-space: pre-wrap;
  }
  figure:has(img) {
    width: 130px;
  }
  figure img {
    display: block;
    width: 130px;
    border-radius: 8px;
  }
`
