import { css, type CSSResult } from 'lit'

/** How Markdown looks inside an `<article>`, in the manual and in a lesson. */
export const proseStyles: CSSResult = css`
  article {
    line-height: 1.6;
  }
  :where(article) :not(pre, button) > code {
    padding: 1px 4px;
    border-radius: 5px;
    background: var(--sunken);
    overflow-wrap: break-word;
  }
  :where(article) img {
    max-width: 100%;
  }
  table {
    border-collapse: collapse;
    font-size: 14px;
  }
  th,
  td {
    border-bottom: 1px solid var(--line);
    text-align: left;
  }
`
