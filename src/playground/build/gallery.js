// Gathers the starters and the bundled puzzles, and sorts them by kind.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { repository } from "./engine.js";

/** The command line's starters, each with what it is for. */
const STARTERS = {
  grid: "Logic grid",
  houses: "Things in a row",
  liars: "Liars",
  numbers: "Numbers",
  knowledge: "Who knows what",
};

/** A puzzle that is not named here is shown under "More". */
const KINDS = {
  "Logic grids": `einstein zebra-1962 dentist dwelling yachts round-table fete-teams agatha`,
  "Liars and truth-tellers": `knights-smullyan-26 liars lion-and-unicorn portia lady-two-tigers
    self-referential-quiz`,
  "Numbers and chances": `send-more-money bat-and-ball diophantus lock kaprekar golomb-ruler
    monty-hall`,
  "Boards and maps": `sudoku magic-square eight-queens minesweeper map-australia`,
  "Who knows what": `cheryl denises-revenge three-logicians-in-a-bar three-wise-men muddy-children
    blue-eyes four-prisoners-and-a-wall three-hats census-taker sum-and-product conways-wizards
    consecutive-numbers new-neighbours russian-cards dining-cryptographers`,
};

/**
 * @param {string} folder
 * @param {string} name
 */
function read(folder, name) {
  return readFileSync(join(repository, folder, `${name}.puzzle`), "utf8").replaceAll("\r", "");
}

/** @param {string} name */
function example(name) {
  const text = read("puzzles", name);
  const credit = /^# (.*)/m.exec(text)?.[1] ?? "";
  return { text, note: credit };
}

export function gallery() {
  const starters = Object.entries(STARTERS).map(([name, note]) => ({
    text: read("src/bin/puzzlec/starters", name),
    note,
  }));

  const kinds = Object.entries(KINDS).map(([kind, names]) => ({ kind, names: names.split(/\s+/) }));
  const sorted = new Set(kinds.flatMap(({ names }) => names));
  const files = readdirSync(join(repository, "puzzles")).filter((file) => file.endsWith(".puzzle"));
  const others = files.map((file) => basename(file, ".puzzle")).filter((name) => !sorted.has(name));
  if (others.length > 0) kinds.push({ kind: "More", names: others });

  return {
    starters,
    shelves: kinds.map(({ kind, names }) => ({ kind, examples: names.map(example) })),
  };
}
