// The Play tab: the puzzle in English, beside its sheet of ticks and crosses.

import { element, fill } from "../dom";
import { hints } from "../panels/hints";
import type { Panel } from "../panels/panel";
import { clueList } from "./clue-list";
import { Game } from "./game";

const NO_GRID = "This puzzle has no grid to mark here, so take a pencil and paper.";

export const play: Panel = (view, bench) => {
  bench.job.run(async (ask) => {
    const sheet = await ask("sheet", { text: bench.desk.draft.text });
    const clues = clueList(sheet, bench.desk);
    if (sheet.grids.length > 0) {
      fill(view, element("div", { className: "play" }, clues, new Game(sheet, bench).element));
      return;
    }

    const aside = element("div", { className: "game" });
    const askForHints = element(
      "button",
      { className: "primary", onclick: () => hints(aside, bench) },
      "Hint",
    );
    fill(aside, element("p", { className: "lead" }, NO_GRID), askForHints);
    fill(view, element("div", { className: "play" }, clues, aside));
  });
};
