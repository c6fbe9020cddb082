import { css, type CSSResult } from 'lit'

/** The manual's list of pages, its text, and the items of the API reference. */
export const manualStyles: CSSResult = css`
  .column {
    display: grid;
    grid-template-columns: 210px minmax(0, 1fr);
    align-items: start;
    gap: 40px;
  }
  nav {
    position: sticky;
    top: 16px;
    display: grid;
  }
  nav a {
    padding: 5px 12px;
    border-radius: 8px;
    color: var(--muted);
    text-decoration: none;
    white-space: nowrap;
  }
  nav a:hover {
    color: var(--ink);
  }
  nav a[aria-current] {
    background: var(--sunken);
    color: var(--ink);
    font-weight: 600;
  }
  .link-menu {
    display: none;
  }
  article {
    max-width: 920px;
  }
  h2 {
    margin: 36px 0 10px;
    font-size: 22px;
    scroll-margin: 16px;
  }
  h3 {
    margin: 24px 0 8px;
    font-size: 17px;
    scroll-margin: 16px;
  }
  pre,
  .table {
    margin: 14px 0;
  }
  .remixable {
    margin-top: 28px;
  }
  pre code {
    font-size: 12.5px;
  }
  img {
    border-radius: 10px;
  }
  th,
  td {
    padding: 6px 16px 6px 0;
    vertical-align: top;
  }
  input[type='search'] {
    width: 100%;
    margin: 18px 0 10px;
  }
  .item {
    padding: 14px 0;
    border-top: 1px solid var(--line);
  }
  .item h3 {
    margin: 0;
    font: 700 16px var(--mono);
  }
  .item p {
    margin: 6px 0;
  }
  .item pre {
    margin: 6px 0;
    padding: 10px 14px;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .signature pre {
    padding: 0;
    border: 0;
    border-radius: 0;
    background: none;
  }
  .example {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  .example pre {
    flex: 1;
  }
  sheen-picture {
    flex: none;
    width: 110px;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 12px;
  }
  @media (max-width: 800px) {
    .column {
      grid-template-columns: minmax(0, 1fr);
      gap: 20px;
      padding-top: 12px;
    }
    nav {
      display: none;
    }
    .link-menu {
      display: block;
    }
  }
`
