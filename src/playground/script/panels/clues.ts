// Clues that can be clicked, to find them in the editor.

import { type Child, element } from "../dom";
import { typingEngine } from "../engine/engine";
import type { Clue } from "../engine/protocol";

const FIND = "puzzlec-find";

/** Asks for a clue by what it is called: `clue 4`, `4.` or `line 12`. */
export function findClue(name: string): void {
  dispatchEvent(new CustomEvent(FIND, { detail: name }));
}

/** Tells `reveal` the line of each clue that is asked for. */
export function onClueWanted(text: () => string, reveal: (line: number) => void): void {
  addEventListener(FIND, (event) => {
    const name = (event as CustomEvent<string>).detail;
    void lineOf(name, text()).then((line) => line && reveal(line));
  });
}

async function lineOf(name: string, text: string): Promise<number | undefined> {
  const number = Number(/\d+/.exec(name)?.[0]);
  if (/^\s*line/i.test(name)) return number;
  const ask = typingEngine.asker();
  const statements = await ask("read", { text }).catch(() => []);
  return statements.find(({ clue }) => clue === number)?.line;
}

export function clueLink(name: string, ...shown: Child[]): HTMLElement {
  const onclick = () => findClue(name);
  return element(
    "button",
    { className: "clue-link", title: "Find it in the text", onclick },
    ...shown,
  );
}

export function lineLink(line: number, ...shown: Child[]): HTMLElement {
  return clueLink(`line ${line}`, ...shown);
}

/** A clue in English, after what a hint would call it. */
export function clueRow({ line, number, text }: Clue, isLink = true): HTMLElement {
  const label = element(
    "span",
    { className: "label" },
    number === null ? `line ${line}` : `${number}.`,
  );
  const row = isLink ? lineLink(line) : element("div");
  row.classList.add("clue-row");
  row.append(label, " ", element("span", {}, text));
  return row;
}

/** The clues that have these lines in them. A clue with a block starts above its lines. */
export function cluesAt(lines: number[], clues: Clue[]): Clue[] {
  return [...new Set(lines.flatMap((line) => clues.findLast((clue) => clue.line <= line) ?? []))];
}
