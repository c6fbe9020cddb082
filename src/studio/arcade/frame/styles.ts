import { css, type CSSResult } from 'lit'
import { sideways } from '../../ui/phone.js'

/** On a phone, held either way, the buttons wrap and fill their rows. */
const compactToolbar = css`
  .commands {
    width: calc(100% + 8px);
    max-width: none;
    flex-wrap: wrap;
    gap: 4px;
  }
  .toolbar .row {
    width: 100%;
    gap: 4px;
  }
  .toolbar button {
    flex: 1 0 auto;
    padding: 0 5px;
    font-size: 13px;
  }
`

/**
 * The layout of a frame: the stage and its toolbar, with a side panel that goes beneath them when room is short.
 * On a phone held sideways the toolbar is a column, and a page may keep `--heading-height` of its top for itself.
 */
export const frameStyles: CSSResult = css`
  :host {
    display: block;
    container-type: inline-size;
    --height: var(--game-height, min(560px, 90dvh));
  }
  .frame {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 16px;
  }
  .main {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 10px;
    height: var(--height);
  }
  .screen {
    position: relative;
    overflow: hidden;
    background: var(--paper);
  }
  .stage {
    container-type: size;
    --room-height: 100cqh;
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 100% / 100%;
    align-items: center;
  }
  canvas:focus-visible {
    outline: none;
  }
  .screen:has(canvas:focus-visible) {
    border-color: var(--accent);
  }
  .toolbar {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 6px 16px;
  }
  .commands {
    display: flex;
    gap: 6px;
    max-width: 100%;
    margin: -4px;
    padding: 4px;
    overflow-x: auto;
    scrollbar-width: thin;
  }
  .commands:not(:has(button)) {
    display: none;
  }
  .toolbar .row {
    margin-left: auto;
  }
  aside {
    display: grid;
    align-content: start;
    gap: 12px;
    min-width: 0;
  }
  aside section {
    padding: 14px 16px;
  }
  aside h2 {
    margin-bottom: 8px;
    font-size: 15px;
  }
  sheen-debugger {
    height: min(640px, 90dvh);
  }
  @container (min-width: 860px) {
    .frame.with-side {
      grid-template-columns: minmax(0, 1fr) clamp(330px, 28%, 440px);
    }
    aside,
    sheen-debugger {
      height: var(--height);
      overflow-y: auto;
    }
  }
  @container (width < 860px) {
    .frame {
      gap: 10px;
    }
    /* The game makes room, so that the debugger's slider and arrows are on the screen with it. */
    .main:has(+ sheen-debugger) {
      height: min(var(--height), max(260px, 100dvh - 236px));
    }
    /* A game's commands do nothing while time is stopped. */
    .main:has(+ sheen-debugger) .toolbar:not([data-time='playing']) .commands {
      display: none;
    }
  }
  @container (max-width: 520px) {
    .main {
      gap: 6px;
    }
    .toolbar {
      gap: 4px;
    }
    ${compactToolbar}
    .toolbar button {
      min-width: 40px;
      min-height: 40px;
    }
  }
  @container (max-width: 340px) {
    .commands {
      column-gap: 3px;
    }
    .commands button {
      min-width: 36px;
      padding: 0 2px;
      font-size: 12px;
    }
  }
  @media ${sideways} {
    @container (width > 520px) {
      .frame,
      .frame.with-side {
        grid-template-columns: minmax(0, 1fr);
        gap: 10px;
      }
      .frame.with-side:has(sheen-debugger) {
        grid-template-columns: minmax(0, 1fr) clamp(250px, 37%, 330px);
      }
      .main,
      .main:has(+ sheen-debugger) {
        grid-template: 'toolbar screen' minmax(0, 1fr) / var(--toolbar-width, 200px) minmax(0, 1fr);
        height: var(--height);
      }
      .screen {
        grid-area: screen;
      }
      .toolbar {
        grid-area: toolbar;
        flex-flow: column nowrap;
        margin-top: var(--heading-height, 0);
      }
      ${compactToolbar}
      .toolbar .row {
        margin-top: auto;
      }
      .toolbar button {
        min-width: 36px;
      }
      aside {
        height: auto;
      }
      sheen-debugger {
        grid-template-rows: auto auto minmax(220px, 1fr) auto;
        height: var(--height);
        overflow-y: auto;
      }
    }
  }
`
