import { css, type CSSResult } from 'lit'

/** Text, code and game side by side. On a narrower screen the text goes on top, and on a phone all are in a column. */
export const workbenchStyles: CSSResult = css`
  :host {
    display: grid;
    grid-template: 'code game' minmax(0, 1fr) / minmax(0, 1fr) clamp(320px, 27vw, 460px);
    gap: 12px;
    box-sizing: border-box;
    height: calc(100dvh - var(--header-height));
    min-height: 560px;
    padding: 12px;
  }
  :host([has-text]) {
    grid-template: 'text code game' minmax(0, 1fr) / minmax(0, 4fr) minmax(0, 5fr) clamp(320px, 25vw, 460px);
  }
  ::slotted([slot='text']) {
    grid-area: text;
    overflow: auto;
  }
  sheen-game-pane {
    grid-area: game;
  }
  .code {
    display: flex;
    flex-direction: column;
    grid-area: code;
    overflow: hidden;
  }
  .bar {
    padding: 8px 10px;
    border-bottom: 1px solid var(--line);
  }
  .bar button,
  .bar select {
    min-height: 32px;
    padding: 0 8px;
    font-size: 13px;
  }
  .bar select[aria-label] {
    flex: 1 1 0;
    min-width: 0;
    max-width: 170px;
    margin-right: auto;
    font-family: var(--mono);
  }
  .message {
    margin: 0;
    padding: 8px 12px;
    background: var(--mark);
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  .message button {
    min-height: 30px;
  }
  .message.dismissible {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: 10px;
  }
  .message input {
    width: 100%;
    margin-top: 6px;
  }
  .editor,
  .given {
    flex: 1 1 0;
    min-height: 160px;
  }
  .given {
    margin: 0;
    padding: 10px 14px;
    overflow: auto;
    line-height: 1.6;
    white-space: pre-wrap;
  }
  @media (max-width: 1100px) {
    :host([has-text]) {
      grid-template: 'text text' auto 'code game' 92dvh / minmax(0, 1fr) 320px;
      height: auto;
    }
  }
  @media (max-width: 760px) {
    :host {
      grid-template: 'game' auto 'code' auto / minmax(0, 1fr);
      height: auto;
      padding: 10px;
    }
    :host([has-text]) {
      grid-template: 'text' auto 'code' auto 'game' auto / minmax(0, 1fr);
    }
    .editor,
    .given {
      flex: none;
      height: 60dvh;
    }
  }
`
