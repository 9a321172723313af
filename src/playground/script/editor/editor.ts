// The text editor: CodeMirror, with the library behind it.

import { defaultKeymap, history, historyKeymap, undo } from "@codemirror/commands";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { byId } from "../dom";
import { typingEngine } from "../engine/engine";
import { faultsOf } from "../engine/failure";
import { notify } from "../notice";
import { checking } from "./checking";
import { completion } from "./completion";
import { hover } from "./hover";
import { lightLines, litLines } from "./lit-lines";

export class Editor {
  private readonly view = new EditorView({ parent: byId("editor", HTMLElement) });
  private readonly extensions: Extension;

  constructor(onEdit: (text: string) => void) {
    const tidy = () => {
      this.tidy();
      return true;
    };
    this.extensions = [
      [lineNumbers(), highlightActiveLine(), EditorView.lineWrapping, history()],
      [checking, completion, hover, litLines],
      keymap.of([{ key: "Shift-Alt-f", run: tidy }, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of({ "aria-label": "The puzzle's text", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (docChanged) onEdit(state.doc.toString());
      }),
    ];
    byId("tidy", HTMLButtonElement).onclick = tidy;
    byId("undo-text", HTMLButtonElement).onclick = () => undo(this.view);
  }

  /** Starts afresh, so that undoing cannot bring one puzzle's text into another. */
  load(text: string): void {
    this.view.setState(EditorState.create({ doc: text, extensions: this.extensions }));
    this.view.scrollDOM.scrollTop = 0;
  }

  /** Selects a line, and brings it into view. */
  reveal(line: number): void {
    const { doc } = this.view.state;
    const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    this.view.dom.scrollIntoView({ block: "nearest" });
    this.view.dispatch({
      selection: { anchor: to, head: from },
      effects: EditorView.scrollIntoView(from, { y: "nearest", yMargin: 60 }),
    });
    // On a phone, focus would bring up a keyboard over the line.
    if (!matchMedia("(pointer: coarse)").matches) this.view.focus();
  }

  /** Shades these lines, and no others. */
  light(lines: number[], reason: "fault" | "hint"): void {
    this.view.dispatch({ effects: lightLines.of({ lines, reason }) });
  }

  private tidy(): void {
    const { doc } = this.view.state;
    typingEngine
      .asker()("format", { text: doc.toString() })
      .then((changes) => {
        if (!changes)
          notify("Mend the underlined mistakes first, and then the text can be tidied.");
        else if (this.view.state.doc === doc) this.view.dispatch({ changes });
      })
      .catch((error: unknown) => notify(faultsOf(error)[0].message));
  }
}
