// The client as a picture: a dialog, one player's view, or everybody's side by side.

import { blank, pictures, type Picture } from '../../core/picture/picture.js'
import { rectangleSolid } from '../../core/picture/shapes.js'
import { backdrop, fittedLabel, themeFor, type Theme } from '../../core/picture/signs.js'
import { color, scale, translate } from '../../core/picture/wrappers.js'
import { worldInView } from '../rollback/timeline.js'
import { drawTile } from '../tiles.js'
import { layOutDialog } from './dialog-layout.js'
import { zones } from './key-zones.js'
import { captionHeight, menuBox, sliderNames, stageOf, viewTiles, type Stage } from './layout.js'
import type { Setup } from './options.js'
import type { Sharing } from './sharing.js'
import { drawButton, drawDialog, drawLeave, drawNotice, drawSlider } from './widgets.js'
import { dialogOf, hasFaded, menuLabel, nameOf, noticeOf } from './words.js'
import { viewerOf, type TogetherWorld } from './world.js'

export function render<W>(setup: Setup<W>, client: TogetherWorld<W>): Picture {
  const { screen, size } = client
  const theme = themeFor(client.dark)
  const stage = stageOf(setup, client)
  const staged = (picture: Picture): Picture => scale(stage.zoom, stage.zoom, picture)
  const dialog = dialogOf(setup, screen)
  if (dialog) {
    const layout = layOutDialog(setup, dialog, client)
    const { zoom } = layout.stage
    // Enter presses nothing while people wait, so nothing looks as though it would be pressed.
    const focus = screen.kind === 'online' ? undefined : client.focus % dialog.buttons.length
    return pictures([backdrop(theme, size), scale(zoom, zoom, drawDialog(theme, dialog, layout, focus))])
  }
  const game =
    'sharing' in screen && screen.sharing
      ? pictures([
          backdrop(theme, size),
          drawViews(setup, theme, screen.sharing, client),
          staged(drawFoot(setup, theme, stage, client)),
        ])
      : setup.rules.render(viewerOf(screen), client.world)
  const notice = noticeOf(screen)
  return notice ? pictures([game, staged(hasFaded(client) ? drawLeave(stage, true) : drawNotice(stage, notice))]) : game
}

function drawViews<W>(setup: Setup<W>, theme: Theme, sharing: Sharing, client: TogetherWorld<W>): Picture {
  const { rules, games } = setup
  const { screen } = client
  const stage = stageOf(setup, client)

  function worldOf(player: number): W {
    const play = screen.kind === 'develop' ? screen.simulation.machines[player]!.session.play : null
    return play ? worldInView(games[player]!, play.timeline) : client.world
  }

  return pictures(
    viewTiles(setup, stage).map((tile, player) => {
      const [width, height] = [tile.size[0] * tile.zoom, tile.size[1] * tile.zoom]
      const isSelected = player === sharing.selected
      const keys = sharing.keyStyles[player] ? zones[player]!.name : isSelected ? 'has the keys' : undefined
      const caption = fittedLabel(width, 9 * stage.zoom, keys ? `${nameOf(player)} · ${keys}` : nameOf(player), true)
      const edge = 4 * stage.zoom
      const surround = pictures([
        color(isSelected ? theme.accent : theme.well, rectangleSolid(width + edge, height + edge)),
        translate(
          0,
          (height + captionHeight * stage.zoom) / 2,
          color(isSelected ? theme.accent : theme.faint, caption),
        ),
      ])
      const view = drawTile(tile, rules.background, rules.render(player, worldOf(player)))
      return pictures([translate(...tile.centre, surround), view])
    }),
  )
}

function drawFoot<W>(setup: Setup<W>, theme: Theme, stage: Stage, { screen }: TogetherWorld<W>): Picture {
  const controls =
    screen.kind === 'develop'
      ? pictures(sliderNames.map((name) => drawSlider(theme, stage, name, screen.simulation.conditions[name])))
      : blank
  return pictures([controls, drawButton(theme, menuBox(stage), menuLabel(setup), false)])
}
