import { launch } from 'sheen'
import game from './game.js'

launch(game)
