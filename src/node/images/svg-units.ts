// In SVG a length may be a bare number, as Inkscape and Illustrator write it. The canvas library's CSS drops those.

const styles = /\sstyle\s*=\s*(?:"[^"]*"|'[^']*')|<(?:\w+:)?style\b[^]*?(?:<\/(?:\w+:)?style|$)/g
const lengths = /(?<![\w-])(?:stroke-(?:width|dasharray|dashoffset)|font-size|(?:letter|word)-spacing)\s*:[^;{}"'(<]*/gi
const bareNumbers = /(?<=[:,\s])[+-]?(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?(?![\w.%])/gi

/** An SVG file with `px` after each bare length in its styles. Any other file is left as it is. */
export function withUnits(bytes: Buffer): Buffer {
  if (!bytes.toString('utf8', 0, 1000).trimStart().startsWith('<')) return bytes
  // Latin-1 gives back every byte as it was, whatever the file's encoding.
  const text = bytes
    .toString('latin1')
    .replace(styles, (style) => style.replace(lengths, (declaration) => declaration.replace(bareNumbers, '$&px')))
  return Buffer.from(text, 'latin1')
}
