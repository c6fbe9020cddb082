// One playing of a sound. Web Audio cannot pause, so a voice keeps its own place, and starts a new source from there.

import { lerp } from '../../core/geometry/numbers.js'

/** A number on its way from one value to another. */
type Glide = { readonly from: number; readonly to: number; readonly seconds: number }

const steady = (value: number): Glide => ({ from: value, to: value, seconds: 0 })

const glideAfter = (elapsed: number, { from, to, seconds }: Glide): Glide =>
  elapsed >= seconds ? steady(to) : { from: lerp(from, to, elapsed / seconds), to, seconds: seconds - elapsed }

/** How much of a sound goes by in some seconds, at a rate that may be gliding. */
function secondsPlayed(elapsed: number, rate: Glide): number {
  const gliding = Math.min(elapsed, rate.seconds)
  return (gliding * (rate.from + glideAfter(gliding, rate).from)) / 2 + (elapsed - gliding) * rate.to
}

function follow({ from, to, seconds }: Glide, parameter: AudioParam, now: number): void {
  parameter.cancelScheduledValues(0)
  parameter.value = seconds > 0 ? from : to
  if (seconds > 0) parameter.setValueAtTime(from, now).linearRampToValueAtTime(to, now + seconds)
}

/** Why a voice is not sounding: its samples have yet to come, the game is halted, or the game has paused it. */
type Hold = 'loading' | 'halted' | 'paused'

type VoiceOptions = { readonly loop: boolean; readonly volume: number; readonly rate: number; onEnd(): void }

export class Voice {
  readonly #options: VoiceOptions
  readonly #loudness: GainNode
  readonly #holds = new Set<Hold>(['loading'])
  #buffer: AudioBuffer | undefined
  #source: AudioBufferSourceNode | undefined
  #stage: 'playing' | 'fadingOut' | 'over' = 'playing'
  #volume: Glide
  #rate: Glide
  /** How many seconds into the sound it was at the audio clock's time `#since`. */
  #place = 0
  #since = 0

  constructor(output: AudioNode, options: VoiceOptions) {
    this.#options = options
    this.#volume = steady(options.volume)
    this.#rate = steady(options.rate)
    this.#loudness = new GainNode(output.context)
    this.#loudness.connect(output)
  }

  load(buffer: AudioBuffer): void {
    this.#buffer = buffer
    this.hold('loading', false)
  }

  hold(reason: Hold, isOn: boolean): void {
    if (this.#holds.has(reason) === isOn) return
    this.#change(() => (isOn ? this.#holds.add(reason) : this.#holds.delete(reason)))
  }

  glide({ volume, rate }: { readonly volume?: number; readonly rate?: number }, seconds: number): void {
    this.#change(() => {
      if (rate !== undefined) this.#rate = { from: this.#rate.from, to: rate, seconds }
      if (volume !== undefined && this.#stage === 'playing')
        this.#volume = { from: this.#volume.from, to: volume, seconds }
    })
  }

  /** Fades to silence, and ends. */
  fadeOut(seconds: number): void {
    if (this.#stage === 'over') return
    if (seconds === 0 || this.#holds.has('paused')) return this.end()
    this.#change(() => {
      const sooner = this.#stage === 'fadingOut' ? Math.min(seconds, this.#volume.seconds) : seconds
      this.#volume = { from: this.#volume.from, to: 0, seconds: sooner }
      this.#stage = 'fadingOut'
    })
  }

  end(): void {
    this.#stage = 'over'
    this.#dropSource()
    this.#loudness.disconnect()
    this.#options.onEnd()
  }

  /** Catches up with the clock, makes a change, and has Web Audio go on from there. */
  #change(change: () => void): void {
    const now = this.#loudness.context.currentTime
    const elapsed = this.#source ? now - this.#since : 0
    this.#place += secondsPlayed(elapsed, this.#rate)
    this.#volume = glideAfter(elapsed, this.#volume)
    this.#rate = glideAfter(elapsed, this.#rate)
    this.#since = now
    change()
    if (!this.#buffer || this.#holds.size > 0 || this.#stage === 'over') return this.#dropSource()
    this.#source ??= this.#startSource(this.#buffer)
    follow(this.#volume, this.#loudness.gain, now)
    follow(this.#rate, this.#source.playbackRate, now)
    if (this.#stage === 'fadingOut') this.#source.stop(now + this.#volume.seconds)
  }

  #startSource(buffer: AudioBuffer): AudioBufferSourceNode {
    const { loop } = this.#options
    const source = new AudioBufferSourceNode(this.#loudness.context, { buffer, loop })
    source.onended = () => this.end()
    source.connect(this.#loudness)
    source.start(0, loop ? this.#place % buffer.duration : Math.min(this.#place, buffer.duration))
    return source
  }

  #dropSource(): void {
    if (!this.#source) return
    this.#source.onended = null
    this.#source.stop()
    this.#source.disconnect()
    this.#source = undefined
  }
}
