// A hint, given a little at a time: first the clues to look at, and then each of its stages.

import { button, element, fill } from "../dom";
import type { Clue, Hint } from "../engine/protocol";
import { clueRow } from "./clues";
import { markup } from "./markup";

interface HintUse {
  /** Those that the hint is about. */
  clues: Clue[];
  areCluesLinks: boolean;
  /** Called once all is told. It gives a button that acts on the hint, if there is a way to. */
  onTold: () => HTMLElement | false;
}

export function hintCard({ stages }: Hint, { clues, areCluesLinks, onTold }: HintUse): HTMLElement {
  const card = element("div", { className: "card hint" });
  const next = element("div", { className: "actions" });
  const untold = [...stages];

  const offerMore = () => {
    const hadFocus = next.contains(document.activeElement);
    fill(next, untold.length > 0 ? button("Tell me more", tellMore) : onTold());
    if (hadFocus) next.querySelector("button")?.focus();
  };
  const tellMore = () => {
    next.before(...untold.splice(0, 1).map(markup));
    offerMore();
  };

  const lead = clues.length > 0 && element("p", { className: "lead" }, "Look at:");
  fill(card, lead, ...clues.map((clue) => clueRow(clue, areCluesLinks)), next);
  // The last stage is held back, unless there is nothing else to show.
  if (clues.length === 0 || stages.length > 1) tellMore();
  else offerMore();
  return card;
}
