// A tile layer is cut into square blocks. A block is text with one character for each cell, row by row, and an empty
// block is empty text. So a million cells load as fast as a string, and equal blocks are easy to find and draw once.

export const blockSide = 16

/** The code of an empty cell's character. The next code stands for the first of the map's `tiles`, and so on. */
export const emptyCode = 35

/** Which of the map's `tiles` is in a cell of a block, or -1 for none. */
export const tileIn = (block: string, cell: number): number => (block.charCodeAt(cell) || emptyCode) - emptyCode - 1
