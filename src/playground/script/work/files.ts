// Opening and saving files.

import { element } from "../dom";
import { typingEngine } from "../engine/engine";
import { titleOf } from "./drafts";
import { MOST_BYTES } from "./links";

/** The library decodes it, so that it reads as it does on the command line. */
export async function readPuzzle(file: File): Promise<string> {
  // One byte too many is enough to have it refused.
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer());
  return typingEngine.asker()("decode", { name: file.name, bytes: [...bytes] });
}

/** A name for a file about a puzzle, without its extension. */
export function fileStem(text: string): string {
  const title = titleOf(text).toLowerCase().replace(/['’]/g, "");
  return title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "puzzle";
}

export function download(name: string, contents: string): void {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
