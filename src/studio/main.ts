import './arcade.js'
