// The notices that must go with copies of the script's libraries.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import lock from "../package-lock.json" with { type: "json" };
import { repository } from "./engine.js";

/** This package has no licence file. */
const BROTLI =
  "brotli.js, by Devon Govett: MIT. Its decoder is Copyright 2013 Google Inc.: Apache-2.0.";

export function licences() {
  const shipped = Object.entries(lock.packages).filter(([, about]) => !("dev" in about));
  const folders = [repository, ...shipped.map(([path]) => join(import.meta.dirname, "..", path))];
  const files = folders.map((folder) => join(folder, "LICENSE")).filter(existsSync);
  return [...new Set(files.map((file) => readFileSync(file, "utf8"))), BROTLI].join("\n\n");
}
