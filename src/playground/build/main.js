// Builds the playground as one file, `target/playground/index.html`.
// With `--dev` the engine is not optimised: it is far quicker to build, and far larger.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync, constants, gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { buildEngine, targetFolder } from "./engine.js";
import { gallery } from "./gallery.js";
import { licences } from "./licences.js";

const home = join(import.meta.dirname, "..");
const isDev = process.argv.includes("--dev");

/**
 * A file and all that it imports, as one text.
 * @param {string} entry
 * @param {Record<string, unknown>} built Those that `script/built.d.ts` declares.
 */
function bundle(entry, built = {}) {
  const define = Object.entries(built).map(([name, value]) => [name, JSON.stringify(value)]);
  const { outputFiles } = buildSync({
    entryPoints: [join(home, entry)],
    define: /** @type {Record<string, string>} */ (Object.fromEntries(define)),
    bundle: true,
    minify: !isDev,
    target: "es2022",
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}

/**
 * Brotli leaves a quarter less than the gzip that a host would apply, which pays for its decoder.
 * @param {Buffer} bytes
 */
function packed(bytes) {
  const params = {
    [constants.BROTLI_PARAM_QUALITY]: isDev ? 2 : constants.BROTLI_MAX_QUALITY,
    [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS,
  };
  return brotliCompressSync(bytes, { params }).toString("base64");
}

const script = bundle("script/main.ts", {
  WORKER_SCRIPT: bundle("script/engine/worker.ts"),
  BRIDGE_SCRIPT: bundle("script/panels/bridge.ts"),
  GALLERY: gallery(),
  WELCOME: readFileSync(join(home, "welcome.puzzle"), "utf8"),
});
const engine = buildEngine(isDev ? "web-dev" : "web");

/** @type {Record<string, string>} */
const parts = {
  style: `<style>${bundle("style/main.css")}</style>`,
  engine: `<script id="engine" type="text/plain" data-bytes="${engine.length}">${packed(engine)}</script>`,
  script: `<script type="module">${script}</script>`,
  licences: `<!--\n${licences()}\n-->`,
};
const template = readFileSync(join(home, "page.html"), "utf8");
const page = template.replace(
  /<!-- insert (\w+) -->/g,
  (_, /** @type {string} */ name) => parts[name],
);

const folder = join(targetFolder(), "playground");
mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, "index.html"), page);
const megabytes = (gzipSync(page).length / 1e6).toFixed(2);
console.log(`Open ${join(folder, "index.html")} in a browser. It is ${megabytes} MB gzipped.`);
