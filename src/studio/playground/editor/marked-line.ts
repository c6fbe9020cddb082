import { StateEffect, StateField, type Extension, type StateEffectType } from '@codemirror/state'
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view'

/** Marks the line that starts at a position, or no line. */
export const setMarkedLine: StateEffectType<number | undefined> = StateEffect.define()

const mark = Decoration.line({ class: 'marked' })

export const markedLine: Extension = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes }) {
    const effect = effects.findLast((each) => each.is(setMarkedLine))
    if (!effect) return marks.map(changes)
    return effect.value === undefined ? Decoration.none : Decoration.set(mark.range(effect.value))
  },
  provide: (field) => EditorView.decorations.from(field),
})
