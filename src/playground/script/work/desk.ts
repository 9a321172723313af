// The draft that this tab is working on. Whatever is opened becomes a draft of its own, so it
// never takes the place of another.

import { allDrafts, deleteDraft, type Draft, onSavedElsewhere, saveDraft } from "./drafts";
import { recall, remember } from "./visit";

type Origin = Partial<Pick<Draft, "isPlayOnly" | "isDisposable">>;

export class Desk {
  draft: Draft;

  /** `onReplaced` hears when another tab has changed this draft. */
  constructor(onReplaced: () => void) {
    const drafts = allDrafts();
    const last = drafts.find(({ id }) => id === recall().draft) ?? drafts.at(0);
    this.draft = last ?? newDraft(WELCOME, { isDisposable: true });
    remember({ draft: this.draft.id });

    onSavedElsewhere((draft) => {
      if (draft.id !== this.draft.id || workIn(draft) === workIn(this.draft)) return;
      this.draft = draft;
      onReplaced();
    });
  }

  /** A text that is here already is taken up again, with any marks. */
  open(text: string, origin: Origin = {}): void {
    const made = newDraft(text, origin);
    const isSame = (draft: Draft) =>
      draft.text === made.text && draft.isPlayOnly === made.isPlayOnly;
    this.resume(allDrafts().find(isSame) ?? made);
  }

  resume(draft: Draft): void {
    const others = allDrafts().filter(({ id }) => id !== draft.id);
    others.filter((other) => other.isDisposable).forEach(deleteDraft);
    this.put(draft);
    remember({ draft: draft.id });
  }

  change(changes: Partial<Pick<Draft, "text" | "marks" | "usedClues">>): void {
    this.put({ ...this.draft, ...changes, isDisposable: false });
  }

  private put(draft: Draft): void {
    this.draft = { ...draft, savedAt: Date.now() };
    saveDraft(this.draft);
  }
}

function workIn({ text, marks, usedClues }: Draft): string {
  return JSON.stringify([text, marks, usedClues]);
}

function newDraft(text: string, { isPlayOnly = false, isDisposable = false }: Origin): Draft {
  return {
    id: crypto.getRandomValues(new Uint32Array(2)).join("-"),
    text: text.replace(/\r\n?/g, "\n"),
    marks: [],
    usedClues: [],
    isPlayOnly,
    isDisposable,
    savedAt: Date.now(),
  };
}
