import * as O from 'fp-ts/lib/Option.js'
import { load, watchGamepads, watchPreferences } from '../../core/effect.js'
import type { Command, Game } from '../../core/game.js'
import { sharedPlay, withoutSecrets, type RecordingHooks } from '../../timeline/recording-hooks.js'
import { recordScript, type Recording } from '../../timeline/recording.js'
import { ticketKey } from '../names.js'
import { recordingOf, worldInView } from '../rollback/timeline.js'
import type { TogetherRules } from '../rules.js'
import { sizeOf } from '../tiles.js'
import { framesPerSecond } from '../wire/messages.js'
import { tickDevelop } from './develop.js'
import { handle } from './input.js'
import { tickLocal } from './local.js'
import { startsWith } from './machine.js'
import { tickOnline } from './online.js'
import { optionsCodec, setupOf, type Setup, type TogetherOptions } from './options.js'
import { hideTokens } from './secrets.js'
import { render } from './view.js'
import { actions, dialogOf, menuLabel, noticeOf } from './words.js'
import { isSpectator, timelineOf, viewerOf, type TogetherWorld } from './world.js'

/**
 * One player's client for some rules, as a `Game` to launch or to export. It has the menu, the room and the rollback.
 * `playTogether` makes one and launches it.
 * @example const inRoom = <W>(rules: TogetherRules<W>) => togetherGame(rules, { room: 'attic' })
 */
export function togetherGame<W>(rules: TogetherRules<W>, options: TogetherOptions = {}): Game<TogetherWorld<W>> {
  const setup = setupOf(rules, options)
  const { room, mode } = setup
  const game: Game<TogetherWorld<W>> & RecordingHooks<TogetherWorld<W>> = {
    name: rules.name,
    options: { ...rules.options, ...(room && { room }), ...(mode && { mode }) },
    display: setup.display,
    background: rules.background,
    fps: framesPerSecond,
    init: (seed) => firstClient(setup, seed),
    render: (client) => render(setup, client),
    handle: (event, client) => withPublicFields(setup, handle(setup, event, { ...client, effects: [] })),
    update: (_seconds, client) =>
      withPublicFields(setup, tick(setup, { ...client, notice: agedNotice(client), effects: [] })),
    // A game for pads has menus that a pad can work.
    startEffects: (client) => [
      watchPreferences(),
      ...(startsWith(setup, 'watchGamepads', client) ? [watchGamepads()] : []),
      load(ticketKey),
    ],
    effects: (_before, after) => after.effects,
    outcome({ screen }) {
      const timeline = isSpectator(screen) ? undefined : timelineOf(screen)
      return (timeline && rules.outcome?.(timeline.confirmed, viewerOf(screen))) ?? O.none
    },
    describe: (client) => ownWords(setup, client) ?? rules.describe?.(client.world) ?? 'The game is on.',
    announce: (client) => ownWords(setup, client) ?? rules.announce?.(client.world, viewerOf(client.screen)) ?? '',
    commands: (client) => commandsOf(setup, client),
    jobs: rules.jobs,
    longPress: rules.longPress,
    [sharedPlay]: {
      game: setup.games[0]!,
      recording: (client) => recordingFor(setup, client),
      seats: setup.games,
      clientFor: (recorded) =>
        optionsCodec.is(recorded)
          ? togetherGame(rules, { ...options, room: recorded.room, mode: recorded.mode })
          : game,
    },
    [withoutSecrets]: hideTokens,
  }
  return game
}

const firstClient = <W>({ rules, display }: Setup<W>, seed: number): TogetherWorld<W> => ({
  world: rules.init(seed),
  room: null,
  screen: { kind: 'starting' },
  seed,
  size: sizeOf(display),
  dark: false,
  isTouchScreen: false,
  focus: 0,
  notice: { age: 0 },
  effects: [],
})

function tick<W>(setup: Setup<W>, client: TogetherWorld<W>): TogetherWorld<W> {
  const { screen } = client
  if (screen.kind === 'online') return tickOnline(setup, screen, client)
  if (screen.kind === 'local') return tickLocal(setup, screen, client)
  return screen.kind === 'develop' ? tickDevelop(setup, screen, client) : client
}

function agedNotice<W>({ screen, notice }: TogetherWorld<W>): TogetherWorld<W>['notice'] {
  const text = noticeOf(screen)?.text
  if (text !== notice.text) return { text, age: 0 }
  return text === undefined ? notice : { text, age: notice.age + 1 }
}

/** Brings the two public fields up to date with the screen. */
function withPublicFields<W>({ games }: Setup<W>, client: TogetherWorld<W>): TogetherWorld<W> {
  const { screen } = client
  const timeline = timelineOf(screen)
  const world = timeline ? worldInView(games[viewerOf(screen)]!, timeline) : client.world
  return { ...client, world, room: screen.kind === 'online' && screen.session.room ? screen.code : null }
}

/** The dialog or the notice, as text. */
function ownWords<W>(setup: Setup<W>, { screen }: TogetherWorld<W>): string | undefined {
  const dialog = dialogOf(setup, screen)
  if (!dialog) return noticeOf(screen)?.text
  const choices = dialog.buttons.map(({ label }) => label).join(', ')
  return [dialog.title, dialog.code, dialog.text, choices].filter(Boolean).join('\n')
}

function commandsOf<W>(setup: Setup<W>, { screen, world }: TogetherWorld<W>): readonly Command[] {
  const isPlaying = !dialogOf(setup, screen) && !isSpectator(screen)
  const own = isPlaying ? (setup.rules.commands?.(world, viewerOf(screen)) ?? []) : []
  return [...own, { name: actions.menu, label: menuLabel(setup), disabled: screen.kind === 'menu' }]
}

function recordingFor<W>({ games }: Setup<W>, { screen, seed }: TogetherWorld<W>): Recording {
  const timeline = timelineOf(screen)
  return timeline ? recordingOf(games[0]!, timeline) : recordScript(games[0]!, seed, [])
}
