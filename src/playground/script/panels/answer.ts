// The answer and the verdict, and how each line was read.

import { button, type Child, element, fill } from "../dom";
import type { Solved, Statement } from "../engine/protocol";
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

export function answer(view: HTMLElement, bench: Workbench, count = false): void {
  const { text } = bench.desk.draft;
  bench.job.run(async (ask) => {
    const statements = await ask("read", { text });
    const solved = await ask("solve", { text, count });
    const lit = [...solved.conflict, ...solved.failed];
    const mayCount = solved.status === "several" && !solved.complete && !count;

    bench.editor.light(lit, "fault");
    announce(VERDICTS[solved.status]);
    fill(
      view,
      element(
        "div",
        { className: "card result" },
        element("p", { className: `verdict ${solved.status}` }, VERDICTS[solved.status]),
        markup(solved.html),
        mayCount && button("Count the solutions", () => answer(view, bench, true)),
        ...solved.faults.map((fault) =>
          faultCard({ ...fault, line: lit.length ? null : fault.line }),
        ),
        rows(
          statements.filter(({ line }) => solved.conflict.includes(line)),
          lit,
          "conflict",
        ),
      ),
      element("h2", {}, "How each line was read"),
      rows(statements, lit, "readings"),
    );
  });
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
