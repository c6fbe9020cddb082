import { css, type CSSResult } from 'lit'

/** Code beside its result, or over it where there is little width. The container is the `<sheen-example>`. */
export const exampleStyles: CSSResult = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(260px, 38%, 480px);
    color-scheme: inherit;
  }
  .code,
  .result {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .editor {
    padding-top: 6px;
  }
  .editor:not(:focus-within) :is(.cm-panels-bottom, .cm-selectionLayer) {
    visibility: hidden;
  }
  .editor:not(:focus-within) :is(.cm-activeLine, .cm-activeLineGutter):not(.marked) {
    background: none;
  }
  .result {
    background: var(--sunken);
  }
  .screen {
    position: relative;
  }
  .screen > canvas,
  .room {
    position: absolute;
    inset: 10px 10px 4px;
    width: calc(100% - 20px);
    height: calc(100% - 14px);
    object-fit: contain;
  }
  .bar {
    flex-wrap: nowrap;
    padding: 4px 8px 8px;
    justify-content: center;
  }
  .bar button {
    min-height: 30px;
    padding: 0 8px;
    font-size: 13px;
  }
  .notice {
    bottom: 6px;
    font-size: 14px;
  }
  .message {
    margin: 0;
    padding: 6px 12px;
    background: var(--mark);
    font-size: 14px;
  }
  .log {
    max-height: 66px;
    margin: 0 10px;
  }
  @container (width < 600px) {
    :host {
      grid-template: minmax(0, 1fr) min(300px, 70%) / minmax(0, 1fr);
    }
  }
  @media (pointer: coarse) {
    .bar button {
      min-height: 38px;
    }
  }
`
