import { pictures, type Game, type Theme } from 'sheen'
import type { Controls } from './controls.js'
import { controlEffects, tickControls, trackControls } from './track.js'
import { announceControls, drawControls } from './view.js'

/**
 * A game that looks after the `controls` in its world. They follow each event before `handle` sees it, forget their
 * presses after each `update`, and are drawn and spoken. While a dialog is open, `update` still runs.
 */
export function withControls<W extends { readonly controls: Controls }>(game: Game<W>, theme?: Theme): Game<W> {
  const withChange = (controls: Controls, world: W): W => (controls === world.controls ? world : { ...world, controls })
  return {
    ...game,
    render: (world) => pictures([game.render(world), drawControls(world.controls, theme)]),
    handle: (event, world) => game.handle(event, withChange(trackControls(event, world.controls), world)),
    update(seconds, world) {
      const next = game.update(seconds, world)
      // A forgotten `return` is left for `step` to explain.
      return next && withChange(tickControls(next.controls), next)
    },
    startEffects: (world) => [...controlEffects(null, world.controls), ...(game.startEffects?.(world) ?? [])],
    effects: (before, after) => [
      ...controlEffects(before.controls, after.controls),
      ...(game.effects?.(before, after) ?? []),
    ],
    announce: (world) => announceControls(world.controls) || (game.announce?.(world) ?? ''),
  }
}
