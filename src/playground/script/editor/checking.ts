// Colours and underlines, renewed at each pause in the typing.

import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, ViewPlugin } from "@codemirror/view";
import { byId, element, fill, prose } from "../dom";
import { typingEngine } from "../engine/engine";
import type { Checked, Marker } from "../engine/protocol";
import { announce } from "../notice";
import { faultCard, faultCards, type Remedy } from "../panels/faults";

/** In milliseconds. */
const PAUSE = 150;

const problemList = byId("problems", HTMLElement);

const recolour = StateEffect.define<DecorationSet>();

const colours = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) =>
    effects.find((effect) => effect.is(recolour))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

const checker = ViewPlugin.define((view) => {
  let latest = new AbortController();
  const schedule = (delay: number) => {
    latest.abort();
    latest = new AbortController();
    const { signal } = latest;
    setTimeout(() => signal.aborted || void check(view, signal), delay);
  };
  schedule(0);
  return {
    update: ({ docChanged }) => docChanged && schedule(PAUSE),
    destroy: () => latest.abort(),
  };
});

export const checking = [colours, checker];

async function check(view: EditorView, signal: AbortSignal): Promise<void> {
  try {
    const text = view.state.doc.toString();
    show(view, await typingEngine.asker({ signal })("check", { text }));
  } catch (error) {
    if (!signal.aborted) fill(problemList, ...faultCards(error));
  }
}

function show(view: EditorView, { highlights, markers }: Checked): void {
  const { doc } = view.state;
  const marks = highlights.map(({ range, category }) =>
    Decoration.mark({ class: `token-${category}` }).range(...range),
  );
  const underlines = markers.map((marker) => underline(marker, remedy(view, doc, marker)));
  view.dispatch(setDiagnostics(view.state, underlines), {
    effects: recolour.of(Decoration.set(marks)),
  });

  const card = (marker: Marker) =>
    faultCard({ ...marker, line: doc.lineAt(marker.range[0]).number }, remedy(view, doc, marker));
  fill(problemList, ...markers.map(card));
  const error = markers.find(({ severity }) => severity === "error");
  if (error) announce(`Line ${doc.lineAt(error.range[0]).number}: ${error.message}`);
}

/** A fix fits only the text that it was made for. */
function remedy(view: EditorView, checked: Text, { fix }: Marker): Remedy | undefined {
  if (!fix) return undefined;
  const apply = () => {
    if (view.state.doc !== checked) return;
    view.dispatch({ changes: fix.edit });
    view.focus();
  };
  return { title: fix.title, apply };
}

function underline({ range, severity, message }: Marker, fix?: Remedy): Diagnostic {
  return {
    from: range[0],
    to: range[1],
    severity,
    message,
    renderMessage: () => element("span", {}, ...prose(message)),
    actions: fix && [{ name: fix.title.replaceAll("`", ""), apply: fix.apply }],
  };
}
