import { css, type CSSResult } from 'lit'

/** The layout of a game's page, and the look of the forms that listings bring. */
export const gamePageStyles: CSSResult = css`
  .game {
    max-width: 1600px;
    margin: 0 auto;
    padding: 12px var(--gutter) 16px;
    --game-height: max(400px, 100dvh - 134px);
  }
  .heading {
    display: flex;
    align-items: center;
    gap: 16px;
    margin-bottom: 12px;
  }
  .heading h1 {
    flex: none;
    font-size: 22px;
  }
  nav {
    display: flex;
    gap: 6px;
    margin: -4px;
    padding: 4px;
    overflow-x: auto;
    scrollbar-width: none;
  }
  section,
  .forms > * {
    display: block;
    margin: 0;
    padding: 14px 16px;
    border: 1px solid var(--line);
    border-radius: 14px;
    background: var(--panel);
  }
  .forms {
    display: grid;
    gap: 12px;
    grid-template-columns: minmax(0, 1fr);
  }
  h2,
  summary {
    font-size: 15px;
    font-weight: 700;
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(48%) 1fr;
    gap: 6px 12px;
    margin: 10px 0 0;
    font-size: 14px;
  }
  dt {
    font-weight: 500;
  }
  dd {
    margin: 0;
    color: var(--muted);
  }
  details[open] > summary {
    margin-bottom: 10px;
  }
  form {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 10px;
  }
  form + *,
  p + * {
    margin-top: 12px;
  }
  p {
    margin: 0;
    width: 100%;
    color: var(--muted);
    font-size: 14px;
  }
  label {
    display: grid;
    flex: 1 1 80px;
    gap: 2px;
    min-width: 0;
    font-size: 13px;
  }
  label:has(textarea, select, [type='file']) {
    flex-basis: 100%;
  }
  label > :is(textarea, select, input) {
    width: 100%;
  }
  @media (max-width: 600px) {
    /* The fade shows that the row goes on. */
    nav {
      flex: 1;
      padding-right: 32px;
      mask: linear-gradient(to left, transparent, #000 36px);
    }
    .game {
      padding-top: 8px;
      --game-height: max(420px, 100dvh - 116px);
    }
    .heading {
      gap: 10px;
      margin-bottom: 8px;
    }
    .heading h1 {
      font-size: 18px;
    }
  }
`
