/** Time is added up in steps such as 1/60, so it may fall short of a frame's start by a rounding error. */
const slack = 1e-9

/** Which of some frames shows at a time, given the seconds that each lasts. Without `loop`, the last one stays. */
export function frameClock(durations: readonly number[], loop: boolean): (seconds: number) => number {
  let total = 0
  const ends = durations.map((duration) => (total += duration))
  return (seconds) => {
    const elapsed = seconds + slack
    const time = loop && total < Infinity ? ((elapsed % total) + total) % total : elapsed
    let [low, high] = [0, ends.length - 1]
    while (low < high) {
      const middle = (low + high) >> 1
      if (time >= ends[middle]!) low = middle + 1
      else high = middle
    }
    return low
  }
}
