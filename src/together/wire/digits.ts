// Whole numbers in base 64, which takes about half the characters of base 10.

const digits = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'

/** The last `width` digits of a whole number below 2³². */
export function toDigits(value: number, width: number): string {
  let text = ''
  for (let place = width - 1; place >= 0; place--) text += digits[(value >>> (6 * place)) & 63]
  return text
}

/** The number that some digits stand for. Any other character counts as 0. */
export const fromDigits = (text: string): number =>
  [...text].reduce((value, digit) => value * 64 + Math.max(0, digits.indexOf(digit)), 0)
