import { html, nothing, type TemplateResult } from 'lit'
import { repeat } from 'lit/directives/repeat.js'
import type { Command } from 'sheen'
import { message } from '../../../core/event.js'
import { isPlayedTogether } from '../../../timeline/recording-hooks.js'
import { icon } from '../../ui/icons.js'
import type { PagePlayer } from '../../player/page-player.js'

/** What the toolbar shows and does, beyond what it can ask the player. */
export type Toolbar = {
  readonly commands: readonly Command[]
  /** Left out where there is no debugger. */
  readonly isDebugging?: boolean
  readonly isMuted: boolean
  toggleDebugger(): void
  toggleSound(): void
}

/** The buttons under a game: its own commands, then those that every game has. */
export function toolbar<W>(
  player: PagePlayer<W>,
  { commands, isDebugging, isMuted, toggleDebugger, toggleSound }: Toolbar,
): TemplateResult {
  const { live } = player
  // A room goes on whatever one client does, and the client has a menu of its own.
  const canRestart = !isPlayedTogether(live.game) || live.halts.has('failed')
  const isPaused = live.halts.has('paused')
  // After a click the keys should go on reaching the game; someone moving by Tab keeps their place.
  const backToGame = (event: MouseEvent): void => {
    if (event.detail > 0) player.focus()
  }
  const commandButton = ({ name, label, key, disabled, pressed }: Command): TemplateResult =>
    html`<button
      ?disabled=${disabled || live.halts.size > 0}
      aria-pressed=${pressed ?? nothing}
      title=${key ? `${label} (${key})` : nothing}
      @click=${() => live.send(message(name))}
    >
      ${label}
    </button>`
  return html`<div
    class="toolbar"
    data-time=${player.time.kind}
    role="group"
    aria-label="Game controls"
    @click=${backToGame}
  >
    <div class="commands">${repeat(commands, ({ name }) => name, commandButton)}</div>
    <div class="row">
      ${canRestart ? html`<button @click=${() => player.restart()}>${icon('restart')} New game</button>` : nothing}
      <button
        aria-label="Pause"
        title="Pause"
        aria-pressed=${isPaused}
        ?disabled=${player.time.kind !== 'playing'}
        @click=${isPaused ? live.resume : live.pause}
      >
        ${icon('pause')}
      </button>
      <button aria-label="Mute" title="Mute" aria-pressed=${isMuted} @click=${toggleSound}>
        ${icon(isMuted ? 'muted' : 'sound')}
      </button>
      ${isDebugging === undefined ? nothing : html`<button title="Debugger (the key above Tab)" aria-pressed=${isDebugging} @click=${toggleDebugger}>${icon('clock')} Debugger</button>`}
    </div>
  </div>`
}
