import { css, type CSSResult } from 'lit'

const sideBySide = css`
  :host {
    display: block;
    height: calc(100dvh - var(--header-height));
  }
  /* A lesson's code has 80 columns, and its text and its game share the rest. */
  :host([kind='lesson']) {
    --usual-side: clamp(260px, (100vw - 706px) * 0.52, 600px);
    --usual-game: clamp(300px, (100vw - 706px) * 0.48, 560px);
    --usual-lower: 52dvh;
  }
  /* A wide game gets a wider pane, so that it too is 400 pixels high if the code can spare the room. */
  :host([kind='project']) .panes {
    --usual-side: clamp(180px, 15.4vw, 260px);
    --usual-game: clamp(min(max(432px, 402px * var(--shape, 1) + 12px), 46vw), 32.6vw, 720px);
    --usual-lower: 32dvh;
  }
  .panes {
    --game: min(var(--chosen-game, var(--usual-game)), 100vw - 262px - var(--side));
    --side: min(var(--chosen-side, var(--usual-side)), 100vw - 562px);
    --lower: 0px;
    position: relative;
    display: grid;
    grid-template:
      'side side-divider code game-divider game' minmax(0, 1fr)
      'side side-divider lower-divider game-divider game' auto
      'side side-divider lower game-divider game' var(--lower)
      / var(--side) 1px minmax(0, 1fr) 1px var(--game);
    height: 100%;
    overflow: clip;
  }
  :host([kind='lesson']) .panes:not(.tabbed, .side-folded) {
    grid-template-areas:
      'side side-divider code game-divider game'
      'lower-divider side-divider code game-divider game'
      'lower side-divider code game-divider game';
  }
  :host([kind='lesson']) .panes:not(.tabbed) {
    grid-template-rows: minmax(0, 1fr) auto auto;
  }
  .has-lower {
    --lower: min(var(--chosen-lower, var(--usual-lower)), 100dvh - 230px);
  }
  :host([kind='lesson']) .side-folded {
    --usual-lower: 30dvh;
  }
  .side-folded {
    --side: 0px;
  }
  .game-folded {
    --game: 0px;
  }
  /* The debugger's tabs stay in view. */
  :host([kind='project']) .has-lower.lower-folded {
    --lower: 33px;
  }
  .side-folded .side,
  .game-folded .game,
  :host([kind='lesson']) .lower-folded .lower,
  .panes:not(.has-lower) :is(.lower, .lower-divider) {
    display: none;
  }
  .side {
    display: grid;
    grid-area: side;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  .code {
    display: flex;
    flex-direction: column;
    grid-area: code;
    min-height: 0;
    background: var(--panel);
  }
  .game {
    grid-area: game;
  }
  .lower {
    display: flex;
    grid-area: lower;
    align-items: start;
    justify-content: end;
    min-width: 0;
    background: var(--panel);
  }
  ::slotted([slot='checks']) {
    flex: 1;
    max-height: var(--lower);
  }
  .lower .fold {
    z-index: 1;
    margin-right: 8px;
  }
  .divider {
    position: relative;
    z-index: 2;
    background: var(--line);
    outline: none;
    cursor: col-resize;
    touch-action: none;
    user-select: none;
  }
  .divider::before {
    content: '';
    position: absolute;
    inset: 0 -6px 0 -2px;
  }
  .divider::after {
    content: '';
    position: absolute;
    inset: calc(50% - 16px) -2px;
    border-radius: 3px;
    background: color-mix(in srgb, var(--muted) 45%, var(--line));
  }
  .divider:is(:hover, :focus-visible, :active)::after {
    inset: -1px;
    background: var(--accent);
  }
  .side-divider {
    grid-area: side-divider;
  }
  .game-divider {
    grid-area: game-divider;
  }
  .lower-divider {
    grid-area: lower-divider;
    height: 1px;
    cursor: row-resize;
  }
  .lower-divider::before {
    inset: -4px 0;
  }
  .lower-divider::after {
    inset: -2px calc(50% - 16px);
  }
  @media (pointer: coarse) {
    .divider::before {
      inset: calc(50% - 30px) -14px;
    }
    .lower-divider::before {
      inset: -14px calc(50% - 30px);
    }
  }
`

/** The panes lie on top of each other. Those out of view keep their sizes, and so their scrolling. */
const asTabs = css`
  .panes.tabbed {
    --game: 100vw;
    --lower: 32dvh;
    grid-template: 'tabs' auto 'pane' minmax(0, 1fr) 'lower' auto / minmax(0, 1fr);
  }
  .tabbed [role='tab'] {
    min-height: 42px;
  }
  .tabbed .code {
    grid-area: pane;
  }
  .tabbed :is(.side, .game) {
    grid-area: pane / pane / lower / lower;
  }
  .tabbed .lower {
    border-top: 1px solid var(--line);
  }
  .tabbed :is(.divider, .fold) {
    display: none;
  }
  .tabbed:is([data-tab='Code'], [data-tab='Game']) .side,
  .tabbed:not([data-tab='Code']) :is(.code, .lower),
  .tabbed:not([data-tab='Game']) .game {
    opacity: 0;
    visibility: hidden;
    pointer-events: none;
  }
  .panes.tabbed .game[peek] {
    z-index: 5;
    place-self: end;
    width: min(56vw, 26dvh * var(--shape, 1));
    aspect-ratio: var(--shape, 1);
    margin: 48px 8px;
    overflow: hidden;
    border-radius: 10px;
    box-shadow: 0 4px 20px #0006;
    opacity: 1;
    visibility: visible;
  }
  .panes.tabbed .game[peek='top'] {
    align-self: start;
  }
`

/** A workbench's text or files, code and game: side by side, or as tabs. */
export const paneStyles: CSSResult = css`
  ${sideBySide}
  ${asTabs}
`
