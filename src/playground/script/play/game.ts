// Solving a sheet by hand. Whether a mark is right, and what comes next, is the library's to say.

import { button, type Child, element, fill } from "../dom";
import type { Hint, Sheet } from "../engine/protocol";
import { cluesAt } from "../panels/clues";
import { hintCard } from "../panels/hint-card";
import type { Workbench } from "../panels/panel";
import { type Emphasis, GridView } from "./grid-view";
import { Marks } from "./marks";

const HOW_TO_MARK = "Press a box once for a cross, and again for a tick.";
const KEYS = " Keys: arrows, X and O.";
const SOLVED = "Solved! Every mark is right. Well done.";
const ALL_BUT = "Nothing is left to work out: the clues and your marks give the other ticks.";

export class Game {
  readonly element: HTMLElement;
  private readonly marks: Marks;
  private readonly grids: GridView[];
  private readonly feedback = element("div", { className: "feedback", ariaLive: "polite" });
  private readonly undo = button("Undo", () => this.marks.undo());
  private readonly redo = button("Redo", () => this.marks.redo());

  constructor(
    private readonly sheet: Sheet,
    private readonly bench: Workbench,
  ) {
    const boxes = sheet.grids.flatMap((grid) => grid.rows.flat());
    this.marks = new Marks(boxes, bench.desk.draft.marks, () => this.onMarked());
    this.grids = sheet.grids.map((grid) => new GridView(grid, this.marks));

    const actions = element(
      "div",
      { className: "actions" },
      button("Hint", () => this.consult((hint) => this.showHint(hint)), "primary"),
      button("Check my marks", () => this.consult((hint) => this.showCheck(hint))),
      this.undo,
      this.redo,
      button("Clear", () => this.marks.rubOut(this.marks.all)),
    );
    const grids = element("div", { className: "grids" }, ...this.grids.map((grid) => grid.element));
    const onkeydown = (event: KeyboardEvent) => this.press(event);
    const keys = element("span", { className: "keys" }, KEYS);
    const howTo = element("p", { className: "lead" }, HOW_TO_MARK, keys);
    this.element = element(
      "div",
      { className: "game", onkeydown },
      actions,
      howTo,
      grids,
      this.feedback,
    );
    this.refresh();
  }

  private get isFilled(): boolean {
    return this.grids.every((grid) => grid.isFilled);
  }

  private onMarked(): void {
    this.bench.desk.change({ marks: this.marks.all });
    this.bench.job.clear();
    this.refresh();
    if (this.isFilled) {
      this.consult((hint) => hint.status === "solved" && this.showCheck(hint));
    }
  }

  private refresh(): void {
    this.undo.ariaDisabled = String(!this.marks.canUndo);
    this.redo.ariaDisabled = String(!this.marks.canRedo);
    this.say(null);
  }

  private consult(show: (hint: Hint) => unknown): void {
    const { text } = this.bench.desk.draft;
    this.bench.job.run(
      async (ask) => void show(await ask("hint", { text, found: this.marks.all })),
    );
  }

  private showHint(hint: Hint): void {
    if (hint.status === "solved" || hint.wrong.length > 0) return this.showCheck(hint);
    const facts = hint.concludes.filter((fact) => this.marks.canState(fact));
    const onTold = () => {
      this.emphasise({ facts, as: "hinted" });
      return facts.length > 0 && this.action("Mark it for me", () => this.marks.state(facts));
    };
    const clues = cluesAt(hint.clues, this.sheet.clues);
    this.emphasise();
    fill(
      this.feedback,
      hintCard(hint, { clues, areCluesLinks: !this.bench.desk.draft.isPlayOnly, onTold }),
    );
  }

  private showCheck(hint: Hint): void {
    const { status, wrong } = hint;
    if (status === "impossible") return this.showHint(hint);
    if (status === "solved") return this.say(banner("solved", this.isFilled ? SOLVED : ALL_BUT));
    if (wrong.length === 0) {
      return this.say(
        banner("right", "So far, so good: nothing you have marked goes against the clues."),
      );
    }

    const marks =
      wrong.length === 1 ? "The mark in red is" : `The ${wrong.length} marks in red are`;
    const words = status === "wrong" ? `${marks} wrong.` : `${marks} not all right.`;
    const rubOut = this.action("Rub out", () => this.marks.rubOut(wrong));
    this.say(banner("wrong", words, rubOut), { facts: wrong, as: "wrong" });
  }

  /** Using it takes it off the page, so the focus goes back to the hint button. */
  private action(label: string, act: () => void): HTMLElement {
    return button(label, () => {
      this.element.querySelector("button")?.focus({ preventScroll: true });
      act();
    });
  }

  private say(message: Child, emphasis?: Emphasis): void {
    fill(this.feedback, message);
    this.emphasise(emphasis);
  }

  private emphasise(emphasis?: Emphasis): void {
    this.grids.forEach((grid) => grid.draw(emphasis));
  }

  private press(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) this.marks.redo();
    else this.marks.undo();
  }
}

function banner(tone: string, words: string, action: Child = null): HTMLElement {
  return element("div", { className: `banner ${tone}` }, element("p", {}, words), action);
}
