// The setter's check: one answer, no spare clue, and how hard it is.

import { element, fill } from "../dom";
import { faultCard } from "./faults";
import { markup } from "./markup";
import type { Panel } from "./panel";

const PURPOSE =
  "Is it a good puzzle? This looks for a second answer and for spare clues, and grades it.";

export const audit: Panel = (view, { desk, job }) => {
  job.run(async (ask) => {
    const { html, faults } = await ask("audit", { text: desk.draft.text });
    fill(
      view,
      element("p", { className: "lead" }, PURPOSE),
      element(
        "div",
        { className: "card" },
        markup(html),
        ...faults.map((fault) => faultCard(fault)),
      ),
    );
  });
};
