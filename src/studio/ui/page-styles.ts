import { css, type CSSResult } from 'lit'

/** What pages have in common: a column to read in, a heading, cards and listings of code. */
export const pageStyles: CSSResult = css`
  :host {
    display: block;
  }
  .column {
    max-width: 1240px;
    margin: 0 auto;
    padding: 32px var(--gutter) 64px;
  }
  h1 {
    font-size: clamp(26px, 4vw, 34px);
  }
  .lead {
    max-width: 38em;
    margin: 10px 0 24px;
    color: var(--muted);
    font-size: 17px;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 290px), 1fr));
    gap: 16px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .card {
    display: block;
    height: 100%;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 16px;
    background: var(--panel);
    color: inherit;
    text-decoration: none;
    transition:
      translate 0.15s,
      box-shadow 0.15s,
      border-color 0.15s;
  }
  .card:hover {
    border-color: var(--accent);
    box-shadow: 0 8px 24px #0002;
    translate: 0 -2px;
  }
  .card h3 {
    margin: 14px 16px 4px;
    font-size: 17px;
  }
  .card p {
    margin: 0 16px 16px;
    color: var(--muted);
  }
  pre {
    margin: 0;
    padding: 16px 18px;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--panel);
    line-height: 1.55;
  }
  @media (prefers-reduced-motion: reduce) {
    .card {
      transition: none;
    }
  }
`
