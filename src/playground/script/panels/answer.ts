// The answer and the verdict, and how each line was read.

import { button, type Child, element, fill } from "../dom";
import type { Fault, Solved, Statement } from "../engine/protocol";
import { announce } from "../notice";
import { clueRow } from "./clues";
import { faultCard } from "./faults";
import { markup } from "./markup";
import type { Workbench } from "./panel";

const VERDICTS: Record<Solved["status"], string> = {
  unique: "One solution",
  several: "Several solutions",
  none: "No solution",
  unknown: "Not settled",
  error: "Not solved",
};

const INVITATION =
  "This answer is worked out from the text beside it. Change a clue and watch, or press Play and " +
  "solve it yourself.";

const BLANK =
  "There is nothing to solve yet. List some things and say how they go together: Help shows how, " +
  "and Puzzles has starters.";

export function answer(view: HTMLElement, bench: Workbench, count = false): void {
  const { text } = bench.desk.draft;
  bench.job.run(async (ask) => {
    const statements = await ask("read", { text });
    const solved = await ask("solve", { text, count });
    const lit = [...solved.conflict, ...solved.failed];
    const isBlank = solved.blank && lit.length === 0;
    const countThem = !count && button("Count the solutions", () => answer(view, bench, true));

    bench.editor.light(lit, "fault");
    announce(isBlank ? BLANK : VERDICTS[solved.status]);
    fill(
      view,
      text === WELCOME && element("p", { className: "invitation" }, INVITATION),
      isBlank ? element("p", { className: "card" }, BLANK) : result(solved, statements, countThem),
      statements.length > 0 && element("h2", {}, "How each line was read"),
      rows(statements, lit, "readings"),
    );
  });
}

function result(solved: Solved, statements: Statement[], countThem: Child): HTMLElement {
  const { status, conflict } = solved;
  const conflicting = statements.filter(({ line }) => conflict.includes(line));
  // A conflict is in several lines, which are listed under it.
  const card = (fault: Fault) => faultCard(conflict.length > 0 ? { ...fault, line: null } : fault);
  return element(
    "div",
    { className: "card result" },
    element("p", { className: `verdict ${status}` }, VERDICTS[status]),
    markup(solved.html),
    status === "several" && !solved.complete && countThem,
    ...solved.faults.map(card),
    rows(conflicting, conflict, "conflict"),
  );
}

function rows(statements: Statement[], lit: number[], className: string): Child {
  const row = ({ line, clue, text, depth }: Statement) => {
    const item = element("li", {}, clueRow({ line, number: clue, text }));
    item.classList.toggle("lit-fault", lit.includes(line));
    item.style.setProperty("--depth", String(depth));
    return item;
  };
  return statements.length > 0 && element("ul", { className }, ...statements.map(row));
}
