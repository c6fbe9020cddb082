import { hostMessages, trackPreferences } from 'sheen'
import type { ButtonEvent, GameEvent, Json, KeyEvent, Point, Vector } from 'sheen'
import type { MatchDesign } from './design.js'
import { beginLocal, moveLocally } from './local.js'
import { aim, isMisplacedClick, isMisplacedEnter, pressDown, pressUp } from './hand.js'
import { nicknameKey, randomNickname, rename, typeNickname } from './nickname.js'
import {
  connection,
  leaveServer,
  lookForServer,
  receiveFailure,
  receiveNews,
  requestSeat,
  sendMove,
  sendRematch,
  ticketKey,
  type OnlineSetup,
} from './online.js'
import { skipAnimation } from './stage.js'
import { receiveNickname, receiveTicket, settleFailedLoad } from './stored.js'
import { currentTarget, targetAt, targetsOf, targetTowards, type Action, type Target } from './targets.js'
import { watch } from './watch.js'
import { isAsking, isLive, toMenu, withEffects, withGuards, type ClientWorld } from './world.js'

const arrows = new Map<string, Vector>([
  ['ArrowUp', [0, 1]],
  ['ArrowDown', [0, -1]],
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
])

/** The `handle` of a match client. Each kind of input first finds a target, and pressing that does the rest. */
export function makeHandler<State, Move extends Json, View extends Json>(
  design: MatchDesign<State, Move, View>,
  setup: OnlineSetup<View>,
): (event: GameEvent, world: ClientWorld<State, View>) => ClientWorld<State, View> {
  type World = ClientWorld<State, View>

  function handle(event: GameEvent, world: World): World {
    const preferences = trackPreferences(event, world.preferences)
    if (preferences !== world.preferences) return { ...world, preferences }
    switch (event.kind) {
      case 'message':
        return onMessage(event.name, event.value, world)
      case 'key':
        return event.state === 'down' ? onKey(event, world) : world
      case 'button':
        return event.button === 'left' ? onButton(event, world) : world
      case 'motion':
        return onMotion(event.at, world)
      default:
        return world
    }
  }

  function onMessage(name: string, value: Json, world: World): World {
    if (name === connection) return receiveNews(setup, value, world)
    if (name === hostMessages.failed) return receiveFailure(value, settleFailedLoad(value, world))
    if (name === 'watch') return watch(design.rules, value, world)
    if (name === ticketKey) return receiveTicket(setup, value, world)
    if (name === nicknameKey) return receiveNickname(value, world)
    if (world.guards && name === 'rename' && typeof value === 'string') return rename(value, world)
    const target = targetsOf(design, world).find((one) => one.name === name)
    // A program that sends `leave` has no need to be asked.
    if (!target && name === 'leave' && world.play !== null) return act('leave', world)
    return press(target, world)
  }

  function onKey(event: KeyEvent, world: World): World {
    const { key, modifiers } = event
    // AltGr, which many keyboards need for letters, is reported as Ctrl with Alt.
    if (modifiers.meta || (modifiers.ctrl && !modifiers.alt)) return world
    if (world.draft !== null) return typeNickname(event, world.draft, world)
    const targets = targetsOf(design, world)
    const current = currentTarget(world, targets)
    const direction = arrows.get(key)
    if (direction) return aimAt(current ? targetTowards(direction, current, targets) : targets[0], targets, world)
    if (key === 'Escape' && isAsking(world)) return act('keepPlaying', world)
    if (key === 'Enter' || key === ' ') return isMisplacedEnter(world) ? world : press(current, world)
    return press(
      targets.find((target) => target.key === (event.latin ?? key)),
      world,
    )
  }

  function onMotion(at: Point, world: World): World {
    const targets = targetsOf(design, world)
    const target = targetAt(at, targets)
    return (target?.name ?? null) === world.focus ? world : aimAt(target, targets, world)
  }

  function onButton(event: ButtonEvent, world: World): World {
    if (event.state === 'down') return pressDown(event.at, world)
    return pressUp(event.cancelled || isMisplacedClick(event.at, world) ? world : onClick(event, world))
  }

  function onClick({ at, touch }: ButtonEvent, world: World): World {
    const target = targetAt(at, targetsOf(design, world))
    if (touch && target?.name === 'rename') {
      // A canvas cannot raise a phone's keyboard, so a tap offers another name.
      const [nick, rng] = randomNickname(world.rng)
      return rename(nick, { ...world, rng })
    }
    if (target === undefined && world.draft !== null) return rename(world.draft, world)
    return press(target, touch ? focusOn(undefined, world) : world)
  }

  function focusOn(target: Target<Move> | undefined, world: World): World {
    const focus = target?.name ?? null
    return focus === world.focus ? world : { ...world, focus }
  }

  const aimAt = (target: Target<Move> | undefined, targets: readonly Target<Move>[], world: World): World =>
    aim(targets, focusOn(target, world))

  function press(target: Target<Move> | undefined, world: World): World {
    if (target === undefined) return world
    if ('move' in target.does) return move(target.does.move, world)
    if (world.draft === null) return act(target.does.action, world)
    const renamed = rename(world.draft, world)
    const next = act(target.does.action, renamed)
    return next.outbox === renamed.outbox ? next : withEffects([...renamed.outbox, ...next.outbox], next)
  }

  function move(chosen: Move, world: World): World {
    const atRest = { ...world, stage: world.stage && skipAnimation(design.moveSeconds ?? 0, world.stage) }
    return world.play?.kind === 'online'
      ? sendMove(chosen, world.play, atRest)
      : moveLocally(design.rules, chosen, atRest)
  }

  function act(action: Action, world: World): World {
    const { play, nick, invitation } = world
    switch (action) {
      case 'queue':
      case 'host':
        return requestSeat(setup, { kind: action, nick }, world)
      case 'join':
        return requestSeat(setup, { kind: 'join', nick, match: invitation ?? '' }, world)
      case 'computer':
      case 'friend':
        return beginLocal(design.rules, action, world)
      case 'rename':
        return { ...world, draft: '' }
      case 'look':
        return withEffects([lookForServer(setup)], { ...world, server: 'unknown', notice: null, focus: null })
      case 'rematch':
        return play !== null && 'state' in play ? beginLocal(design.rules, play.kind, world) : sendRematch(world)
      case 'askToLeave':
        return isLive(world) ? withGuards({ isAsking: true }, { ...world, focus: null }) : act('leave', world)
      case 'keepPlaying':
        return withGuards({ isAsking: false }, { ...world, focus: null })
      case 'leave':
        return play?.kind === 'online' ? leaveServer(null, world) : toMenu(null, world)
    }
  }

  return handle
}
