import * as E from 'fp-ts/lib/Either.js'
import { html, nothing } from 'lit'
import { rotate, scale, type Picture } from 'sheen'
import { hockey, hockeyRules, type World } from 'sheen/hockey'
import type { TogetherOptions, TogetherWorld } from 'sheen/together'
import { reasonOf } from '../../../core/errors/reason.js'
import { timelineOf } from '../../../together/client/world.js'
import { recordingIn } from '../../../together/controller.js'
import type { Listing, Variant } from './listing.js'
import { invitationForm, invitationStart } from './networked.js'

const link = (): string => invitationStart('hockey', 'room')

export const listing: Listing<TogetherWorld<World>> = {
  fromQuery: ({ room, mode }) => E.tryCatch(() => hockey({ room, mode, link: link() } as TogetherOptions), reasonOf),
  fromOptions: (options) => hockey((options ?? {}) as TogetherOptions),
  variants: (_today, { room } = {}): readonly Variant[] => [
    { label: 'Play', query: {} },
    { label: 'Side by side', query: { mode: 'sideBySide' } },
    { label: 'With lag', query: { mode: 'develop' } },
    ...(room ? [{ label: 'In a room', query: { room } }] : []),
  ],
  controls: [
    ['Mouse or finger', 'Move your mallet'],
    ['Arrow keys, W A S D or a pad’s stick', 'Push it'],
    ['Any key or a tap, at the end', 'Rematch'],
  ],
  saves: false,
  cover,
  panel(page) {
    const client = page.world()
    // A recording in view has the game's own world, and no room.
    if (client?.screen === undefined) return html``
    const hasPlayed = timelineOf(client.screen) !== undefined
    const save = (): void => page.download('hockey-game.json', JSON.stringify(recordingIn(hockey(), page.world())))
    return html`${client.room === null || hasPlayed ? nothing : invitationForm(link() + encodeURIComponent(client.room), page)}
    ${hasPlayed ? html`<div><button @click=${save}>Save this game</button></div>` : nothing}`
  },
}

function cover(): Picture {
  const first = hockeyRules.init(0)
  const [near, far] = first.mallets
  const world: World = {
    ...first,
    mallets: [
      { ...near!, at: [70, -130], goals: 3 },
      { ...far!, at: [-40, 215], goals: 2 },
    ],
    puck: { at: [-45, 75], velocity: [-620, 1100] },
    wait: 0,
  }
  return scale(0.44, 0.44, rotate(90, hockeyRules.render(0, world)))
}
