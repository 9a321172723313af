// The table of boxes for one grid, with its headings.

import { element } from "../dom";
import type { Box, Domain, Grid } from "../engine/protocol";

export interface Cell {
  box: Box;
  element: HTMLTableCellElement;
  row: number;
  column: number;
  /** Its row's heading and its column's. */
  headings: HTMLElement[];
  /** The names of its row and its column within its block. */
  lines: string[];
}

export function staircase(grid: Grid): { table: HTMLTableElement; cells: Cell[][] } {
  const size = grid.down[0].members.length;
  const columnHeadings = grid.across.flatMap(({ members }) =>
    members.map((it) => heading(it, "col")),
  );
  const rowHeadings = grid.down.flatMap(({ members }) => members.map((it) => heading(it, "row")));

  const cell = (box: Box, row: number, column: number): Cell => {
    const made = element("td", { role: "gridcell", tabIndex: -1 });
    made.classList.toggle("block-end", column % size === size - 1);
    const [blockRow, blockColumn] = [row, column].map((index) => Math.floor(index / size));
    const lines = [`row ${row} of ${blockColumn}`, `column ${column} of ${blockRow}`];
    const headings = [rowHeadings[row], columnHeadings[column]];
    return { box, element: made, row, column, headings, lines };
  };
  const cells = grid.rows.map((boxes, row) => boxes.map((box, column) => cell(box, row, column)));

  const band = (domain: Domain, step: number) => {
    const rows = domain.members.map((_, index) => {
      const row = step * size + index;
      return element("tr", {}, rowHeadings[row], ...cells[row].map((it) => it.element));
    });
    rows[0].prepend(domainHeading(domain, { scope: "rowgroup", rowSpan: size }));
    return element("tbody", {}, ...rows);
  };
  const corner = element("td", { className: "corner", colSpan: 2, rowSpan: 2 });
  const names = grid.across.map((it) => domainHeading(it, { scope: "colgroup", colSpan: size }));
  const head = element(
    "thead",
    {},
    element("tr", {}, corner, ...names),
    element("tr", {}, ...columnHeadings),
  );

  const table = element(
    "table",
    { className: "staircase", role: "grid" },
    head,
    ...grid.down.map(band),
  );
  table.ariaLabel = "Ticks and crosses";
  table.style.setProperty("--columns", String(columnHeadings.length));
  return { table, cells };
}

function heading(member: string, scope: "row" | "col"): HTMLElement {
  return element("th", { scope, title: member }, element("span", {}, member));
}

function domainHeading({ name }: Domain, span: Partial<HTMLTableCellElement>): HTMLElement {
  return element("th", span, element("span", {}, name.replaceAll("_", " ")));
}
