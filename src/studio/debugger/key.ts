/** Whether an event is the key above Tab, pressed outside any text field. If so, nothing else gets to see it. */
export function isDebuggerKey(event: KeyboardEvent): boolean {
  const [target] = event.composedPath()
  const isTyping =
    target instanceof HTMLElement && (target.isContentEditable || target.matches('textarea, input:not([type=range])'))
  if (event.code !== 'Backquote' || event.repeat || event.ctrlKey || event.metaKey || event.altKey || isTyping)
    return false
  event.preventDefault()
  event.stopPropagation()
  return true
}
