/** The page has one panel of its own, so that a failure which is reported twice shows once. */
let pagePanel: HTMLElement | undefined

/** Shows a sentence beside a canvas, or at the foot of the page. Returns the panel, for removing. */
export function showPanel(sentence: string, canvas?: Element): HTMLElement {
  const panel = document.createElement('div')
  const fillsFrame = canvas?.parentElement?.style.containerType === 'size'
  panel.role = 'alert'
  panel.textContent = sentence
  panel.style.cssText = `position:${!canvas ? 'fixed' : fillsFrame ? 'absolute' : 'sticky'};inset:auto 0 12px;z-index:9;
    width:fit-content;max-width:min(36em,85%);margin:12px auto;padding:12px 16px;border-left:4px solid #f5a524;
    border-radius:8px;background:#1f2330;color:#fff;font:15px/1.4 system-ui;overflow-wrap:anywhere;box-shadow:0 4px 20px #0006`
  if (canvas) canvas.after(panel)
  else {
    pagePanel?.remove()
    document.body.append((pagePanel = panel))
  }
  return panel
}
