import { melody, type Note, type Sound } from 'sheen'

/** The hertz of the twelve notes from middle C up. They are listed because `Math.pow` differs between engines. */
const middleOctave = [261.63, 277.18, 293.66, 311.13, 329.63, 349.23, 369.99, 392, 415.3, 440, 466.16, 493.88]
const semitones = 'C D EF G A B'

function pitchOf(name: string, word: string): number {
  const [, letter, accidental, octave] = /^([a-g])([#♯b♭]?)(\d)$/i.exec(name) ?? []
  if (!letter)
    throw new Error(
      `The tune has ${JSON.stringify(word.slice(0, 20))}, which is no note; write one as C4, F#5 or Bb3, with spaces between.`,
    )
  const shift = accidental ? ('#♯'.includes(accidental) ? 1 : -1) : 0
  // Counted from the octave below the lowest, since Cb0 lies there.
  const key = 12 * (Number(octave) + 1) + semitones.indexOf(letter.toUpperCase()) + shift
  return (middleOctave[key % 12]! * (1 << Math.floor(key / 12))) / 32
}

/**
 * A melody from the names of its notes, with spaces between: `C4` is middle C, and `F#5` and `Bb3` are a sharp and a
 * flat. Each word lasts one `beat`, in seconds. `-` holds the note before it, `.` is a rest, and `C4>G4` slides. Bar
 * lines, `|`, and commas are only for the eye.
 * @example tune('A4 - . A5', { beat: 0.25 }) // => melody([{ pitch: 440, seconds: 0.5 }, { pitch: 0, seconds: 0.25 }, { pitch: 880, seconds: 0.25 }])
 */
export function tune(
  score: string,
  { beat = 0.125, ...voice }: { readonly beat?: number } & Pick<Note, 'wave' | 'volume'> = {},
): Sound {
  if (!(beat > 0 && beat < Infinity)) throw new Error(`The tune's beat is ${beat}; give a number of seconds above 0.`)
  const notes: Note[] = []
  // A word processor turns a hyphen between spaces into a dash.
  for (const word of score.replace(/[–—]/g, '-').match(/[^\s|,;]+/g) ?? []) {
    const last = notes.at(-1)
    if (word === '-' && last) notes[notes.length - 1] = { ...last, seconds: last.seconds + beat }
    else if (word === '-' || word === '.') notes.push({ pitch: 0, seconds: beat })
    else {
      const [from = '', to] = word.split(/>(.*)/)
      const slide = to === undefined ? {} : { slideTo: pitchOf(to, word) }
      notes.push({ ...voice, pitch: pitchOf(from, word), seconds: beat, ...slide })
    }
  }
  return melody(notes)
}
