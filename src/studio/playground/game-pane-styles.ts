import { css, type CSSResult } from 'lit'

/** The game over the debugger. With `has-drawer`, the debugger's panes lie under the code, to leave the game its room. */
export const gamePaneStyles: CSSResult = css`
  :host {
    display: flex;
    flex-direction: column;
    min-height: 0;
    overflow: auto;
    background: var(--panel);
  }
  .screen {
    position: relative;
    flex: 0 1 min(var(--game), 60dvh);
    min-height: min(272px, 70dvh);
    background: var(--sunken);
  }
  .screen > canvas,
  .room {
    position: absolute;
    inset: 6px;
    width: calc(100% - 12px);
    height: calc(100% - 12px);
    object-fit: contain;
  }
  .screen.full {
    position: fixed;
    inset: 0;
    z-index: 10;
    background: #0b0d12;
  }
  .full > :is(canvas, .room) {
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .leave {
    position: absolute;
    top: 8px;
    right: 8px;
    z-index: 1;
    min-height: 40px;
    padding: 0 11px;
    opacity: 0.75;
  }
  .starting {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    color: var(--muted);
  }
  sheen-debugger {
    flex: 1 0 auto;
    grid-template-rows: auto auto minmax(124px, 1fr);
    border: 0;
    border-radius: 0;
  }
  :host([has-drawer]) .screen {
    flex: 1;
    min-height: min(412px, 70dvh);
  }
  :host([has-drawer]) sheen-debugger {
    flex: none;
    grid-template-rows: auto;
    grid-auto-rows: 124px;
  }
  /* These are placed in the workbench, whose variables say where it has left room. */
  :host([has-drawer]) sheen-debugger::part(tabs),
  :host([has-drawer]) sheen-debugger::part(panel) {
    position: absolute;
    right: calc(var(--game) + 1px);
    left: calc(var(--side) + 1px);
  }
  :host([has-drawer]) sheen-debugger::part(tabs) {
    bottom: calc(var(--lower) - 33px);
    height: 33px;
    padding-right: max(48px, 100vw - var(--side) - var(--game) - 480px);
  }
  :host([has-drawer]) sheen-debugger::part(panel) {
    bottom: 0;
    height: calc(var(--lower) - 33px);
  }
  :host([has-drawer][drawer-folded]) sheen-debugger::part(panel) {
    display: none;
  }
  :host([peek]) .screen {
    flex: 1;
    min-height: 0;
  }
  :host([peek]) sheen-debugger {
    display: none;
  }
  button {
    min-height: 32px;
    padding: 0 8px;
    font-size: 13px;
  }
  .log {
    max-height: 84px;
    padding: 4px 8px;
    border-radius: 8px;
    background: var(--sunken);
  }
`
