// The notices that must go with copies of the script's libraries.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { repository } from "./engine.js";

export function licences() {
  const scope = join(import.meta.dirname, "../node_modules/@codemirror");
  const editor = readdirSync(scope).map((name) => join(scope, name, "LICENSE"));
  const texts = [join(repository, "LICENSE"), ...editor].map((file) => readFileSync(file, "utf8"));
  return ["puzzlec, and CodeMirror", ...new Set(texts)].join("\n\n");
}
