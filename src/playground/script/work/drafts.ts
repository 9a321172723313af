// Puzzles that are kept in the browser. Each has a key of its own, so that two tabs can each save
// theirs.

import { notify } from "../notice";

const PREFIX = "puzzlec.draft.";

export interface Draft {
  id: string;
  text: string;
  /** The facts that are ticked or crossed on its sheet. */
  marks: string[];
  /** The lines of the clues that the player is done with. */
  usedClues: number[];
  /** It came from a link that is only to play. */
  isPlayOnly: boolean;
  /** It is an example that has not been touched, so nothing is lost if it goes. */
  isDisposable: boolean;
  savedAt: number;
}

/** Those that the browser had no room or no leave to store. They last as long as the page. */
const unsaved = new Map<string, Draft>();

export function saveDraft(draft: Draft): void {
  try {
    localStorage.setItem(PREFIX + draft.id, JSON.stringify(draft));
    unsaved.delete(draft.id);
  } catch {
    if (!draft.isDisposable) notify("This browser will not keep your work. Save it as a file.");
    unsaved.set(draft.id, draft);
  }
}

export function deleteDraft({ id }: Draft): void {
  unsaved.delete(id);
  if (storedDrafts().some((draft) => draft.id === id)) localStorage.removeItem(PREFIX + id);
}

/** From the newest. */
export function allDrafts(): Draft[] {
  const stored = storedDrafts().filter(({ id }) => !unsaved.has(id));
  return [...unsaved.values(), ...stored].sort((one, other) => other.savedAt - one.savedAt);
}

function storedDrafts(): Draft[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap((key) => parse(localStorage.getItem(key)) ?? []);
  } catch {
    // Storage is switched off, which saving will tell of.
    return [];
  }
}

export function onSavedElsewhere(listener: (draft: Draft) => void): void {
  addEventListener("storage", ({ key, newValue }) => {
    const draft = key?.startsWith(PREFIX) && parse(newValue);
    if (draft) listener(draft);
  });
}

function parse(json: string | null): Draft | null {
  try {
    const draft = JSON.parse(json ?? "") as Partial<Draft>;
    const isWhole = typeof draft.text === "string" && draft.marks && draft.usedClues;
    return isWhole ? (draft as Draft) : null;
  } catch {
    return null;
  }
}

/** What to call a text in a list, even while it has mistakes. */
export function titleOf(text: string): string {
  return /^\s*puzzle\s+["“](.+?)["”]/im.exec(text)?.[1] ?? "Untitled puzzle";
}
