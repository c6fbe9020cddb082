import { css, type CSSResult } from 'lit'

/** What is round a workbench's code: the bar, its menu, and the messages. */
export const workbenchStyles: CSSResult = css`
  .bar {
    display: flex;
    align-items: center;
    gap: 4px;
    padding: 5px 8px;
    border-bottom: 1px solid var(--line);
    container-type: inline-size;
  }
  .bar :is(button, select),
  .message :is(button, .button),
  .fold {
    min-height: 32px;
    padding: 0 8px;
    font-size: 13px;
  }
  .bar select[aria-label] {
    flex: 1 1 0;
    min-width: 0;
    max-width: 220px;
    margin-right: auto;
    font-family: var(--mono);
    text-overflow: ellipsis;
  }
  @container (max-width: 600px) {
    .bar .label {
      position: absolute;
      clip-path: inset(50%);
      width: 1px;
    }
  }
  /* A phone cannot run a lesson's download, and needs the room. */
  @container (max-width: 400px) {
    :host([kind='lesson']) .bar .download {
      display: none;
    }
  }
  .plain {
    border-color: transparent;
    background: none;
    color: var(--muted);
  }
  .menu {
    padding: 4px;
    box-shadow: 0 8px 24px #0003;
  }
  .bar .menu button {
    display: block;
    width: 100%;
    padding: 8px 10px;
    border-color: transparent;
    font-size: 14px;
    text-align: left;
  }
  .menu small {
    display: block;
    margin-top: 3px;
    color: var(--muted);
    font-weight: 400;
  }
  .message {
    margin: 0;
    padding: 6px 12px;
    background: var(--mark);
    font-size: 14px;
    overflow-wrap: anywhere;
  }
  .message.dismissible {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 6px;
    max-height: 30dvh;
    padding-right: 8px;
    overflow: auto;
  }
  .message .plain {
    align-self: start;
    color: inherit;
  }
  .message input {
    width: 100%;
    margin-top: 6px;
  }
  .message form input {
    width: 180px;
    min-height: 32px;
    margin: 0;
  }
  .editor,
  ::slotted([slot='preview']) {
    flex: 1 1 0;
    min-height: 0;
    isolation: isolate;
  }
  /* A tooltip may reach over the next pane. */
  .editor:has(.cm-tooltip) {
    z-index: 3;
  }
  .problem {
    max-height: 5.5em;
    margin: 0;
    padding: 6px 12px;
    overflow: auto;
    border-top: 1px solid var(--line);
    color: var(--danger);
    font-size: 14px;
    overflow-wrap: anywhere;
  }
`
