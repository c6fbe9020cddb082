import { css, type CSSResult } from 'lit'
import { sideways } from '../../ui/phone.js'

/** An example beside its source, or over it where there is little width. */
export const exampleStyles: CSSResult = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 402px) minmax(0, 1fr);
    align-items: start;
    gap: 16px;
  }
  .running {
    position: sticky;
    top: 16px;
    display: grid;
    grid-template-columns: 100%;
    gap: 6px;
  }
  button {
    flex: 1;
  }
  .game {
    overflow: hidden;
    min-height: 100px;
    border: 1px solid var(--line);
    border-radius: 14px;
  }
  pre {
    font-size: 12.5px;
    white-space: pre-wrap;
    text-indent: 4ch hanging each-line;
  }
  code {
    font-size: inherit;
  }
  canvas:focus-visible {
    outline: none;
  }
  .game:has(:focus-visible) {
    border-color: var(--accent);
  }
  @media (max-width: 820px) {
    pre {
      white-space: pre;
    }
    :host {
      grid-template-columns: minmax(0, 1fr);
    }
    .running {
      position: static;
      max-width: 402px;
    }
  }
  @media ${sideways} {
    :host {
      grid-template-columns: auto minmax(0, 1fr);
    }
    .running {
      grid-template-columns: clamp(180px, 100dvh - 140px, 402px) auto;
      align-items: start;
      max-width: none;
    }
    .row {
      display: grid;
    }
    pre {
      white-space: pre;
    }
  }
  .project {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    max-width: 960px;
  }
  .project .game {
    height: clamp(220px, 100dvh - 130px, 500px);
  }
  .project p {
    margin: 0;
  }
`
