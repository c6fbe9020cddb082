import { tune } from 'sheen/kit'
import { expect, it } from 'vitest'

it('tunes every note as a piano is tuned', () => {
  const names = ['C', 'C#', 'D', 'Eb', 'E', 'F', 'F♯', 'G', 'A♭', 'A', 'bb', 'b']
  const { notes } = tune([...'0123456789'].flatMap((octave) => names.map((name) => name + octave)).join(' '))
  notes.forEach(({ pitch }, key) => expect(pitch / (440 * 2 ** ((key - 57) / 12))).toBeCloseTo(1, 4))
  expect([notes.length, tune('Cb4 B#4')]).toEqual([120, tune('B3 C5')])
})

it('holds, rests and slides, however the file was saved', () => {
  expect(tune('\uFEFF- A4>A5|-\r\n\t. - ', { beat: 1, wave: 'square' }).notes).toEqual([
    { pitch: 0, seconds: 1 },
    { pitch: 440, slideTo: 880, seconds: 2, wave: 'square' },
    { pitch: 0, seconds: 2 },
  ])
})

it('takes commas and semicolons between notes, and a dash for a hold', () => {
  expect(tune('C4, E4,G4; – —')).toEqual(tune('C4 E4 G4 - -'))
})

it.each(['H4', 'C', 'C4D4', 'C4>', 'C4>D4>E4'])('names %s as no note', (word) => {
  expect(() => tune(`C4 ${word}`)).toThrow(`The tune has "${word}", which is no note;`)
})
