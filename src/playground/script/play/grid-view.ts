// A grid that is marked by pointer or by keyboard.

import { element } from "../dom";
import type { Grid } from "../engine/protocol";
import type { Mark, Marks } from "./marks";
import { type Cell, staircase } from "./staircase";

const NEXT_MARK: Record<Mark, Mark> = { blank: "cross", cross: "tick", tick: "blank" };
const SPOKEN: Record<Mark, string> = { blank: "blank", cross: "crossed", tick: "ticked" };

const MARK_KEYS: Partial<Record<string, Mark>> = {
  x: "cross",
  o: "tick",
  Backspace: "blank",
  Delete: "blank",
};

const MOVE_KEYS: Partial<Record<string, [down: number, across: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Some facts to draw the eye to. */
export interface Emphasis {
  facts: string[];
  as: "wrong" | "hinted";
}

export class GridView {
  readonly element: HTMLElement;
  private readonly rows: Cell[][];
  /** The one that the Tab key comes to. */
  private current: Cell;

  constructor(
    private readonly grid: Grid,
    private readonly marks: Marks,
  ) {
    const { table, cells } = staircase(grid);
    this.element = element("div", { className: "staircase-frame" }, table);
    this.rows = cells;
    this.current = cells[0][0];
    this.current.element.tabIndex = 0;
    cells.flat().forEach((cell) => this.listen(cell));
    this.draw();
  }

  /** Whether there are as many ticks as a solution needs. */
  get isFilled(): boolean {
    const ticks = this.rows.flat().filter(({ box }) => this.marks.in(box) === "tick");
    return ticks.length >= this.grid.rows[0].length;
  }

  /** As on paper, a tick crosses out the rest of its row and its column. Those crosses are faint. */
  draw(emphasis?: Emphasis): void {
    const cells = this.rows.flat();
    const ticked = cells.filter(({ box }) => this.marks.in(box) === "tick");
    const crossedOut = new Set(ticked.flatMap((cell) => cell.lines));
    const facts = new Set(emphasis?.facts);

    for (const { box, element, lines, headings } of cells) {
      const mark = this.marks.in(box);
      const isImplied = mark === "blank" && lines.some((line) => crossedOut.has(line));
      const stress = facts.has(box.tick) || facts.has(box.cross) ? emphasis?.as : undefined;
      const pair = headings.map((heading) => heading.textContent).join(" and ");
      const state = isImplied ? "ruled out by a tick" : SPOKEN[mark];
      element.dataset.mark = isImplied ? "implied" : mark;
      element.dataset.stress = stress ?? "";
      element.ariaLabel = `${pair}: ${state}${stress ? `, ${stress}` : ""}`;
    }
    const stressed = cells.find(({ element }) => element.dataset.stress);
    stressed?.element.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  private listen(cell: Cell): void {
    const point = (isOn: boolean) => () => {
      cell.headings.forEach((heading) => heading.classList.toggle("pointed", isOn));
    };
    cell.element.onclick = () => this.cycle(cell);
    cell.element.onkeydown = (event) => this.press(cell, event);
    cell.element.onpointerenter = point(true);
    cell.element.onpointerleave = cell.element.onblur = point(false);
    cell.element.onfocus = () => {
      point(true)();
      this.current.element.tabIndex = -1;
      this.current = cell;
      cell.element.tabIndex = 0;
    };
  }

  private cycle({ box }: Cell): void {
    this.marks.set(box, NEXT_MARK[this.marks.in(box)]);
  }

  private press(cell: Cell, event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const mark = MARK_KEYS[event.key] ?? MARK_KEYS[event.key.toLowerCase()];
    const move = MOVE_KEYS[event.key];
    if (mark) this.marks.set(cell.box, mark);
    else if (move) this.cellAt(cell.row + move[0], cell.column + move[1])?.element.focus();
    else if (event.key === " " || event.key === "Enter") this.cycle(cell);
    else return;
    event.preventDefault();
  }

  private cellAt(row: number, column: number): Cell | undefined {
    return row < 0 || column < 0 ? undefined : this.rows.at(row)?.at(column);
  }
}
