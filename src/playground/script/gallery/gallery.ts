// The dialog of puzzles: new ones, the user's own, starters and the classics.

import { button, byId, element, fill } from "../dom";
import type { Desk } from "../work/desk";
import { allDrafts, deleteDraft, type Draft, titleOf } from "../work/drafts";
import { setUpMaker } from "./maker";

const dialog = byId("gallery", HTMLDialogElement);

/** Gives a function that shows it. `onOpened` hears which panel suits what was put on the desk. */
export function setUpGallery(
  desk: Desk,
  onOpened: (panel?: "answer" | "play") => void,
): () => void {
  const done = (panel?: "answer" | "play") => {
    dialog.close();
    onOpened(panel);
  };
  dialog.onclose = setUpMaker((text) => {
    desk.open(text);
    done("play");
  });

  const exampleTile = (title: string, note: string, text: string, panel?: "answer") =>
    tile(title, note, () => {
      desk.open(text, { isDisposable: true });
      done(panel);
    });
  const starters = GALLERY.starters.map(({ text, note }) =>
    exampleTile(note, titleOf(text), text, "answer"),
  );
  const classics = GALLERY.shelves.map(({ kind, examples }) =>
    shelf(
      kind,
      examples.map(({ text, note }) => exampleTile(titleOf(text), note, text)),
    ),
  );
  fill(
    byId("examples", HTMLElement),
    shelf("Write your own, from a starter", starters),
    ...classics,
  );

  const draftTile = (draft: Draft) => {
    const title = titleOf(draft.text);
    const item = tile(title, draftNote(draft), () => {
      desk.resume(draft);
      done();
    });
    const remove = button(
      "×",
      () => {
        if (!confirm(`Delete “${title}” from this browser?`)) return;
        deleteDraft(draft);
        listDrafts();
      },
      "delete",
    );
    remove.ariaLabel = `Delete ${title}`;
    if (draft.id !== desk.draft.id) item.append(remove);
    return item;
  };
  const listDrafts = () => {
    const drafts = allDrafts().filter((draft) => !draft.isDisposable);
    fill(
      byId("drafts", HTMLElement),
      drafts.length > 0 && shelf("Your puzzles", drafts.map(draftTile)),
    );
  };
  return () => {
    listDrafts();
    dialog.showModal();
  };
}

function draftNote({ savedAt, isPlayOnly }: Draft): string {
  const when = new Date(savedAt).toLocaleString(undefined, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return isPlayOnly ? `To play · ${when}` : when;
}

function tile(title: string, note: string, onclick: () => void): HTMLElement {
  const label = [element("b", {}, title), " ", element("small", {}, note)];
  return element("li", {}, element("button", { className: "tile", onclick }, ...label));
}

function shelf(heading: string, tiles: HTMLElement[]): HTMLElement {
  return element(
    "section",
    {},
    element("h3", {}, heading),
    element("ul", { className: "shelf" }, ...tiles),
  );
}
