import { css, type CSSResult } from 'lit'

/** The layout of a frame: the stage and its toolbar, with a side panel that goes beneath them when room is short. */
export const frameStyles: CSSResult = css`
  :host {
    display: block;
    container-type: inline-size;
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
    height: var(--game-height, min(560px, 90dvh));
  }
  .screen {
    position: relative;
    overflow: hidden;
    background: var(--paper);
  }
  .stage {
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
  .veil {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    background: color-mix(in srgb, var(--paper) 55%, transparent);
  }
  .veil button {
    min-height: 48px;
    padding: 0 22px;
    font-size: 17px;
  }
  .banners {
    position: absolute;
    inset: auto 10px 10px;
    display: grid;
    justify-items: center;
    gap: 6px;
    pointer-events: none;
  }
  .banner {
    display: flex;
    align-items: center;
    gap: 10px;
    max-width: 40em;
    padding: 6px 6px 6px 14px;
    box-shadow: 0 4px 18px #0003;
    overflow-wrap: anywhere;
    pointer-events: auto;
  }
  .banner button {
    flex: none;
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
      height: var(--game-height, min(560px, 90dvh));
      overflow-y: auto;
    }
  }
  @container (max-width: 520px) {
    .commands {
      width: calc(100% + 8px);
      max-width: none;
      flex-wrap: wrap;
      gap: 4px;
    }
    .toolbar .row {
      width: 100%;
    }
    .toolbar button {
      flex: 1 0 auto;
      min-height: 40px;
      padding: 0 6px;
      font-size: 13px;
    }
  }
`
