// "Make me a new one": the form that asks the generator for a puzzle.

import { byId, element, fill } from "../dom";
import type { Order } from "../engine/protocol";
import { Job } from "../panels/job";

/** Each is a variant of `Order` in `engine/generating.rs`, with the fields that it has a use for. */
const KINDS = [
  { kind: "row", label: "People in a row", fields: ["size", "difficulty"] },
  { kind: "circle", label: "People round a table", fields: ["size", "difficulty"] },
  { kind: "match", label: "Who goes with what", fields: ["size", "difficulty"] },
  { kind: "story", label: "Who knows what", fields: [] },
  { kind: "liars", label: "Liars and truth-tellers", fields: [] },
  { kind: "letters", label: "A sum in letters", fields: [] },
];

const form = byId("maker", HTMLFormElement);
const kind = byId("maker-kind", HTMLSelectElement);
const size = byId("maker-size", HTMLSelectElement);
const difficulty = byId("maker-difficulty", HTMLSelectElement);

/** Gives a function that calls off any puzzle in the making. */
export function setUpMaker(onMade: (text: string) => void): () => void {
  const job = new Job(byId("maker-job", HTMLElement), form);
  fill(kind, ...KINDS.map(({ kind, label }) => element("option", { value: kind }, label)));
  kind.onchange = () => {
    const { fields } = KINDS[kind.selectedIndex];
    for (const field of [size, difficulty]) field.disabled = !fields.includes(field.name);
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    job.run(async (ask) => {
      const [seed] = crypto.getRandomValues(new Uint32Array(1));
      onMade(await ask("generate", { order: order(), seed }));
    });
  };
  return () => job.close();
}

function order(): Order {
  const [places, domains] = size.value.split("x").map(Number);
  return { kind: kind.value, places, domains, difficulty: difficulty.value };
}
