import { css, type CSSResult } from 'lit'

export const projectsStyles: CSSResult = css`
  :host {
    min-height: calc(100dvh - var(--header-height));
  }
  .lead {
    max-width: none;
    margin-bottom: 16px;
  }
  .row .muted {
    margin-left: 6px;
    font-size: 14px;
  }
  [role='status'] {
    position: sticky;
    top: 8px;
    z-index: 1;
  }
  .message {
    gap: 10px;
    width: fit-content;
    margin: 14px 0 0;
    padding: 8px 14px;
    border-radius: 9px;
    background: var(--mark);
    overflow-wrap: anywhere;
  }
  .empty {
    margin: 24px 0 0;
    padding: 48px 16px;
    border: 2px dashed var(--line);
    border-radius: 16px;
    text-align: center;
  }
  .cards {
    grid-template-columns: repeat(auto-fill, minmax(min(46%, 220px), 1fr));
    gap: clamp(10px, 2vw, 16px);
    margin: 20px 0 28px;
  }
  .card {
    display: flex;
    flex-direction: column;
  }
  .card a {
    flex: 1;
    border-radius: 15px 15px 0 0;
    color: inherit;
    text-decoration: none;
    outline-offset: -2px;
  }
  .thumbnail {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    aspect-ratio: 4 / 3;
    overflow: hidden;
    background: var(--sunken);
    color: var(--muted);
  }
  .thumbnail img {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .card h2 {
    margin: 12px 14px 2px;
    font-size: 17px;
    overflow-wrap: anywhere;
  }
  .card p {
    margin: 0 14px 10px;
    font-size: 13px;
  }
  .tools {
    display: flex;
    border-top: 1px solid var(--line);
  }
  .tools button {
    flex: auto;
    gap: 4px;
    min-height: 40px;
    padding: 0;
    border: 0;
    background: none;
    color: var(--muted);
    font-size: 13px;
    outline-offset: -4px;
  }
  .tools button:hover {
    color: var(--accent);
  }
  details ul {
    max-width: 560px;
    padding: 0;
  }
  details li {
    padding: 8px 0;
    border-top: 1px solid var(--line);
  }
  details strong {
    flex: 1;
    overflow-wrap: anywhere;
  }
`
