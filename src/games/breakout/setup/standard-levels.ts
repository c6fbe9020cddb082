/** The levels that `breakout()` plays, in the text that `parseLevel` reads. */
export const standardLevels: readonly string[] = [
  `name: The first wall
   bbbbbbbbbb`,

  `name: Rainbow
   ..........
   ..........
   rrrrrrrrrr
   oooooooooo
   yyyyyyyyyy
   gggggggggg`,

  `name: Pyramid
   ...........
   .....3.....
   ....2y2....
   ...ooooo...
   ..rrrrrrr..
   .ppppppppp.
   bbbbbbbbbbb`,

  `name: Visitor
   ...........
   ..y.....y..
   ...g...g...
   ..ggggggg..
   .gg2ggg2gg.
   ggggggggggg
   g.ggggggg.g
   g.g.....g.g
   ...pp.pp...`,

  `name: Heart of stone
   ...........
   ..rr...rr..
   .rppr.rppr.
   .rpp222ppr.
   .rpp232ppr.
   ..rpp2ppr..
   ...rpppr...
   ....rpr....
   .....r.....`,

  `name: The keep
   ............
   .2.2.22.2.2.
   .2222222222.
   .#yyyyyyyy#.
   .#oo3oo3oo#.
   .#rrrrrrrr#.
   .#bbbbbbbb#.
   ............
   ..##....##..`,
].map((text) => text.replace(/^ +/gm, ''))
