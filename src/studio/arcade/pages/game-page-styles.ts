import { css, type CSSResult } from 'lit'
import { sideways } from '../../ui/phone.js'

/** The layout of a game's page, and the look of the forms that listings bring. */
export const gamePageStyles: CSSResult = css`
  .game {
    max-width: 1600px;
    margin: 0 auto;
    padding: 12px var(--gutter) 16px;
    --game-height: max(300px, 100dvh - var(--header-height) - 80px);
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
  }
  .link-menu {
    display: none;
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
  .remixing {
    display: flex;
    align-items: center;
    gap: 12px;
  }
  .remixing .remix {
    flex: none;
    margin: 0;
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
  @media (max-width: 860px), ${sideways} {
    nav {
      display: none;
    }
    .link-menu {
      display: block;
      min-width: 120px;
      padding-inline: 6px 0;
      font-size: 14px;
      font-weight: 500;
    }
  }
  @media (max-width: 600px) {
    .game {
      padding-top: 6px;
      --game-height: max(300px, 100dvh - var(--header-height) - 56px);
    }
    .heading {
      justify-content: space-between;
      gap: 10px;
      height: 36px;
      margin-bottom: 6px;
    }
    .heading h1 {
      font-size: 18px;
    }
  }
  /* The heading lies over the top of the toolbar's column, so that the game has the whole height. */
  @media ${sideways} {
    .game {
      position: relative;
      padding: 8px var(--gutter) 16px;
      --game-height: max(240px, 100dvh - var(--header-height) - 16px);
      --toolbar-width: clamp(176px, 24vw, 200px);
      --heading-height: 72px;
    }
    .heading {
      position: absolute;
      z-index: 1;
      display: grid;
      grid-template-columns: 100%;
      gap: 6px;
      width: var(--toolbar-width);
      height: auto;
    }
    .heading h1 {
      font-size: 18px;
    }
  }
`
