// The types of imported Tiled maps. A program that imports `sheen/kit` anywhere has them.

declare module '*.tmx' {
  const map: import('sheen/kit').TileMap
  export default map
}

declare module '*.tmj' {
  const map: import('sheen/kit').TileMap
  export default map
}
