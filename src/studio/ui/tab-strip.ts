import { css, html, type CSSResult, type TemplateResult } from 'lit'

/** A row of tabs. The arrow keys move along it. */
export function tabStrip<Tab extends string>(
  label: string,
  tabs: readonly Tab[],
  chosen: Tab,
  choose: (tab: Tab) => void,
): TemplateResult {
  function onKey(event: KeyboardEvent & { currentTarget: Element }): void {
    if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return
    event.preventDefault()
    const next = (tabs.indexOf(chosen) + (event.key === 'ArrowRight' ? 1 : tabs.length - 1)) % tabs.length
    event.currentTarget.querySelectorAll('button')[next]?.focus()
    choose(tabs[next]!)
  }
  const button = (tab: Tab): TemplateResult =>
    html`<button role="tab" aria-selected=${tab === chosen} @click=${() => choose(tab)}>${tab}</button>`
  return html`<div role="tablist" part="tabs" aria-label=${label} @keydown=${onKey}>${tabs.map(button)}</div>`
}

export const tabStripStyles: CSSResult = css`
  [role='tablist'] {
    display: flex;
    padding: 0 6px;
    border-bottom: 1px solid var(--line);
  }
  [role='tab'] {
    flex: 1;
    padding: 0 4px;
    border: 0;
    border-bottom: 2px solid transparent;
    border-radius: 0;
    background: none;
    color: var(--muted);
    outline-offset: -3px;
  }
  [role='tab'][aria-selected='true'] {
    border-color: var(--accent);
    color: var(--ink);
  }
`
