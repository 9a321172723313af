// Shading behind the lines that a conflict or a hint is about.

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

export const lightLines = StateEffect.define<{ lines: number[]; reason: string }>();

export const litLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(old, { effects, changes, newDoc }) {
    const lit = effects.find((effect) => effect.is(lightLines))?.value;
    if (!lit) return old.map(changes);

    const shade = Decoration.line({ class: `lit-${lit.reason}` });
    const lines = lit.lines.filter((line) => line <= newDoc.lines);
    const shaded = lines.map((line) => shade.range(newDoc.line(line).from));
    return Decoration.set(shaded, true);
  },
  provide: (field) => EditorView.decorations.from(field),
});
