import { css, type CSSResult } from 'lit'

export const fileListStyles: CSSResult = css`
  :host {
    display: flex;
    flex-direction: column;
    min-height: 0;
    font-size: 14px;
  }
  header,
  footer {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding: 8px;
  }
  header a {
    display: flex;
    align-items: center;
    justify-self: start;
    gap: 2px;
    min-height: 28px;
    padding: 0 4px 0 2px;
    font-weight: 500;
    text-decoration: none;
  }
  header input.name[aria-label] {
    padding: 4px 7px;
    border-color: transparent;
    background: none;
    font-size: 17px;
    font-weight: 700;
    text-overflow: ellipsis;
  }
  header input.name[aria-label]:is(:hover, :focus) {
    border-color: var(--line);
    background: var(--panel);
  }
  button {
    min-height: 32px;
    padding: 0 8px;
    font-size: 13px;
  }
  .adding {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .adding button {
    flex: 1;
  }
  .files {
    flex: 1;
    padding: 2px 8px;
    overflow: auto;
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: flex;
    border-radius: 8px;
  }
  li:has(.file):hover,
  .current {
    background: var(--sunken);
  }
  li :is(.file, .tool),
  li :is(.file, .tool):hover:enabled {
    border-color: transparent;
    background: none;
    outline-offset: -2px;
  }
  .file {
    flex: 1;
    justify-content: start;
    gap: 0;
    min-width: 0;
    padding: 0 0 0 6px;
    font-weight: 400;
  }
  .current .file {
    font-weight: 650;
  }
  .file svg {
    margin-right: 7px;
    color: var(--muted);
  }
  .current .file svg,
  .tool:hover {
    color: var(--accent);
  }
  .file span {
    padding: 2px 0;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .folder {
    flex-shrink: 1000;
    color: var(--muted);
  }
  .tool {
    padding: 0 4px;
    color: var(--muted);
  }
  form {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
    padding: 4px 2px 8px;
  }
  form :is(input, p) {
    grid-column: 1 / -1;
    margin: 0;
  }
  form p {
    color: var(--danger);
    font-size: 13px;
    overflow-wrap: anywhere;
  }
  .hint {
    margin: 12px 8px;
    color: var(--muted);
    font-size: 13px;
  }
  @media (hover: hover) {
    li:not(.current, :hover, :focus-within) .tool {
      display: none;
    }
  }
  @media (pointer: coarse) {
    button {
      min-height: 42px;
      font-size: 15px;
    }
    form input {
      font-size: 16px;
    }
    .tool {
      padding: 0 12px;
    }
    .hint span {
      display: none;
    }
  }
`
