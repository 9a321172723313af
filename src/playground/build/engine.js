// Compiles `engine/` to WebAssembly.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";

const TARGET = "wasm32-unknown-unknown";

export const repository = join(import.meta.dirname, "../../..");

export function targetFolder() {
  return resolve(repository, process.env.CARGO_TARGET_DIR ?? "target");
}

/** @param {string} profile */
export function buildEngine(profile) {
  const options = ["--package", "puzzlec-playground", "--target", TARGET, "--profile", profile];
  execFileSync("cargo", ["build", ...options], { cwd: repository, stdio: "inherit" });
  return readFileSync(join(targetFolder(), TARGET, profile, "puzzlec_playground.wasm"));
}
