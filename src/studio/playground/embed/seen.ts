/** Slides are often hidden by `opacity` or `visibility`, and no observer tells of those. */
const pollMilliseconds = 250

/** Says whenever an element comes into view or leaves it. The result stops that. */
export function watchSeen(element: Element, onChange: (isSeen: boolean) => void): () => void {
  let isOnScreen = false
  let wasSeen = false
  let polling: number | undefined

  function check(): void {
    // Safari cannot say before 17.4.
    const isSeen =
      isOnScreen && element.checkVisibility?.({ opacityProperty: true, visibilityProperty: true }) !== false
    if (isSeen !== wasSeen) onChange((wasSeen = isSeen))
  }

  const observer = new IntersectionObserver(
    (entries) => {
      isOnScreen = entries.at(-1)!.intersectionRatio > 0
      clearInterval(polling)
      if (isOnScreen) polling = window.setInterval(check, pollMilliseconds)
      check()
    },
    { threshold: [0, 0.01] },
  )
  observer.observe(element)
  return () => {
    observer.disconnect()
    clearInterval(polling)
  }
}
