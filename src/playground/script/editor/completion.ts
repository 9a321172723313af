// The list of names and keywords that could be typed next.

import { autocompletion, type CompletionSource } from "@codemirror/autocomplete";
import { element, prose } from "../dom";
import { typingEngine } from "../engine/engine";
import type { Completion } from "../engine/protocol";

const source: CompletionSource = async (context) => {
  const isInWord = context.matchBefore(/[\p{L}_][\p{L}\p{N}_]*/u) !== null;
  const typed = !context.explicit && !isInWord;
  if (typed && !context.matchBefore(/[."“]/)) return null;

  const wanted = new AbortController();
  context.addEventListener("abort", () => wanted.abort(), { onDocChange: true });
  const ask = typingEngine.asker({ signal: wanted.signal });
  const place = { text: context.state.doc.toString(), at: context.pos, typed };
  const found = await ask("complete", place).catch(() => []);
  if (found.length === 0) return null;

  // After a whole word, Enter should start a new line, and not pick a longer word.
  const [from, to] = found[0].range;
  const written = context.state.sliceDoc(from, to);
  if (!context.explicit && found.some(({ text }) => text === written)) return null;
  return { from, to, options: found.map(option) };
};

function option({ filter, text, category, description }: Completion) {
  const isName = category !== "keyword" && category !== "function";
  return {
    label: filter,
    displayLabel: text,
    apply: text,
    boost: isName ? 1 : 0,
    detail: isName ? description : undefined,
    info: isName ? undefined : () => element("span", {}, ...prose(description)),
  };
}

export const completion = autocompletion({ override: [source], icons: false });
