// What the word under the pointer means.

import { hoverTooltip } from "@codemirror/view";
import { element, prose } from "../dom";
import { typingEngine } from "../engine/engine";

export const hover = hoverTooltip(async (view, at) => {
  const place = { text: view.state.doc.toString(), at };
  const ask = typingEngine.asker();
  const found = await ask("hover", place).catch(() => null);
  if (!found) return null;

  const dom = element(
    "div",
    { className: "meaning" },
    element("p", {}, ...prose(found.description)),
    found.reading !== null && element("p", { className: "aside" }, found.reading),
  );
  return { pos: found.range[0], end: found.range[1], above: true, create: () => ({ dom }) };
});
