// The library's own pages, the lesson and the handout, each in a frame that cannot reach this one.

import { button, element, fill } from "../dom";
import type { Html } from "../engine/protocol";
import { download, fileStem } from "../work/files";
import { findClue } from "./clues";
import type { Panel } from "./panel";

let shown: HTMLIFrameElement | undefined;

addEventListener("message", ({ source, data }) => {
  if (source === shown?.contentWindow && typeof data === "string") findClue(data);
});

function framed(page: Html, title: string): HTMLIFrameElement {
  if (shown) URL.revokeObjectURL(shown.src);
  const bridged = new Blob([page, `<script>${BRIDGE_SCRIPT}</script>`], { type: "text/html" });
  shown = element("iframe", { title });
  shown.sandbox.add("allow-scripts", "allow-modals");
  shown.src = URL.createObjectURL(bridged);
  return shown;
}

function pagePanel(call: "lesson" | "handout", title: string, purpose: string): Panel {
  return (view, { desk, job }) => {
    const { text } = desk.draft;
    job.run(async (ask) => {
      const page = await ask(call, { text });
      const frame = framed(page, title);
      const actions = element(
        "div",
        { className: "actions" },
        element("p", { className: "lead" }, purpose),
        button("Print", () => frame.contentWindow?.postMessage("print", "*")),
        button("Download", () => download(`${fileStem(text)}-${call}.html`, page)),
      );
      fill(view, actions, frame);
    });
  };
}

export const lesson = pagePanel(
  "lesson",
  "The solution, step by step",
  "The solution, one step at a time.",
);
export const handout = pagePanel(
  "handout",
  "The handout",
  "To solve on paper. The answer prints separately.",
);
