// A result as the library has rendered it.

import { element, withCode } from "../dom";
import type { Html } from "../engine/protocol";
import { clueLink } from "./clues";

export function markup(html: Html): HTMLElement {
  const shown = element("div", { className: "markup" });
  shown.innerHTML = html;
  for (const paragraph of shown.querySelectorAll("p")) {
    for (const words of [...paragraph.childNodes]) {
      if (words instanceof Text) words.replaceWith(...withCode(words.data));
    }
  }
  for (const label of shown.querySelectorAll(".clue")) {
    const name = label.textContent;
    if (/^(clue|line) \d/i.test(name)) label.replaceChildren(clueLink(name, name));
  }
  return shown;
}
