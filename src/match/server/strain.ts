import { performance } from 'node:perf_hooks'
import { clamp } from 'sheen'
import { spacings } from '../../together/room/relaying.js'

const millisecondsBetweenLooks = 100
/** The shares of its time that the process may be busy for, between which the spacing is left alone. */
const [easy, hard] = [0.45, 0.7]

/** Most of a relay's work is sending beats. A busy one sends fewer and fuller ones, and so does not fall behind. */
export class Strain {
  spacing: number = spacings.least
  #lastLook = performance.eventLoopUtilization()

  update(): void {
    const { utilization, idle, active } = performance.eventLoopUtilization(this.#lastLook)
    if (idle + active < millisecondsBetweenLooks) return
    this.#lastLook = performance.eventLoopUtilization()
    const change = utilization > hard ? 2 : utilization < easy ? -1 : 0
    this.spacing = clamp(spacings.least, spacings.most, this.spacing + change)
  }
}
