import type { Bitmap } from 'sheen'

/** How many pixels of one image are more than `slack` outside the range of the same 3 by 3 pixels of another. */
export function strayPixels(image: Bitmap, reference: Bitmap, slack: number): number {
  const { width, height } = image
  let count = 0
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      for (let channel = 0; channel < 3; channel++) {
        let [low, high] = [255, 0]
        for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++) {
          for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++) {
            const near = reference.rgba[(row * width + column) * 4 + channel]!
            low = Math.min(low, near)
            high = Math.max(high, near)
          }
        }
        const value = image.rgba[(y * width + x) * 4 + channel]!
        if (value >= low - slack && value <= high + slack) continue
        count++
        break
      }
    }
  }
  return count
}
