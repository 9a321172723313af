// Hints for any puzzle, from the facts that the reader has found so far.

import { button, element, fill } from "../dom";
import { cluesAt } from "./clues";
import { hintCard } from "./hint-card";
import type { Panel } from "./panel";

const PURPOSE = "Stuck? Here is the easiest next step from what you have found.";

/** They are about one text, and are forgotten when that changes. */
let progress = { text: "", found: new Set<string>() };

export const hints: Panel = (view, { desk, editor, job }) => {
  const { text } = desk.draft;
  if (progress.text !== text) progress = { text, found: new Set() };
  const { found } = progress;
  const hintArea = element("div", { ariaLive: "polite" });
  const chips = element("ul", { className: "chips" });

  const add = (facts: string[]) => {
    facts.forEach((fact) => found.add(fact));
    update();
  };
  const forget = (fact: string) => {
    found.delete(fact);
    update();
  };
  const update = () => {
    const hadFocus = hintArea.contains(document.activeElement);
    fill(chips, ...[...found].map((fact) => chip(fact, forget)));
    fill(hintArea);
    job.run(async (ask) => {
      const sheet = await ask("sheet", { text });
      const hint = await ask("hint", { text, found: [...found] });
      const isNews = hint.concludes.some((fact) => !found.has(fact));
      const onTold = () =>
        isNews && button("Got it: next hint", () => add(hint.concludes), "primary");
      const clues = cluesAt(hint.clues, sheet.clues);
      editor.light(hint.clues, "hint");
      fill(hintArea, hintCard(hint, { clues, areCluesLinks: !desk.draft.isPlayOnly, onTold }));
      if (hadFocus) hintArea.querySelector<HTMLElement>(".actions button")?.focus();
    });
  };

  const heading = element("h2", {}, "What you have found");
  fill(view, element("p", { className: "lead" }, PURPOSE), hintArea, heading, chips, factForm(add));
  update();
};

function chip(fact: string, forget: (fact: string) => void): HTMLElement {
  const remove = button("×", () => forget(fact));
  remove.ariaLabel = `Forget ${fact}`;
  return element("li", {}, element("code", {}, fact), remove);
}

function factForm(add: (facts: string[]) => void): HTMLElement {
  const field = element("input", {
    required: true,
    pattern: ".*\\S.*",
    autocapitalize: "off",
    spellcheck: false,
    ariaLabel: "Something you have found",
    placeholder: "Write it as you would a clue",
  });
  const onsubmit = (event: Event) => {
    event.preventDefault();
    add([field.value.trim()]);
    field.value = "";
  };
  return element("form", { className: "field", onsubmit }, field, element("button", {}, "Add"));
}
