// The puzzle in English, with a box to tick off each clue.

import { element } from "../dom";
import type { Clue, Sheet } from "../engine/protocol";
import { clueRow } from "../panels/clues";
import type { Desk } from "../work/desk";

export function clueList(sheet: Sheet, desk: Desk): HTMLElement {
  const item = (clue: Clue) => {
    const used = element("input", {
      type: "checkbox",
      checked: desk.draft.usedClues.includes(clue.line),
      title: "Done with this clue",
      ariaLabel: `Done with: ${clue.text}`,
    });
    used.onchange = () => {
      const others = desk.draft.usedClues.filter((line) => line !== clue.line);
      desk.change({ usedClues: used.checked ? [...others, clue.line] : others });
    };
    return element("li", {}, clueRow(clue, !desk.draft.isPlayOnly), used);
  };

  // A grid shows its own members.
  const scene = sheet.grids.length > 0 ? sheet.scene : [...sheet.lists, ...sheet.scene];
  return element(
    "div",
    { className: "told" },
    element("h2", {}, sheet.title ?? "The puzzle"),
    ...scene.map((sentence) => element("p", {}, sentence)),
    element("ul", { className: "clue-list", ariaLabel: "Clues" }, ...sheet.clues.map(item)),
    ...sheet.questions.map((question) => element("p", { className: "question" }, question)),
  );
}
