// Steps through the pages of `puzzlec explain --format html` in a real browser. It is not part of `cargo test`:
//
//     cargo build && cd tests/browser && npm install && npm test
//
// PUZZLEC names another binary, and CHROMIUM a browser that is not `chromium` on the PATH.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const root = new URL("../..", import.meta.url).pathname;
const binary = process.env.PUZZLEC ?? join(root, "target/debug/puzzlec");
const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath });
const folder = mkdtempSync(join(tmpdir(), "puzzlec-"));
after(() => browser.close().then(() => rmSync(folder, { recursive: true })));

const bundled = (name) => readFileSync(join(root, `puzzles/${name}.puzzle`), "utf8");

/** Opens the explanation of a puzzle, and fails the test if the page throws or asks for anything but itself. */
async function open(t, puzzle, options = {}) {
  const file = join(folder, "page.html");
  writeFileSync(file, execFileSync(binary, ["explain", "-", "--format", "html"], { input: puzzle }));
  const [page, faults] = [await browser.newPage(options), []];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  t.after(() => page.close().then(() => assert.deepEqual(faults, [])));
  await page.goto(pathToFileURL(file).href);
  return page;
}

const shown = (page, selector) => page.locator(`${selector}:not([data-off])`).count();

test("the grid fills in by buttons and keys, with the clue in use lit", async (t) => {
  const page = await open(t, bundled("einstein"));
  assert.equal(await shown(page, "use"), 0);
  await page.click("#next");
  assert.equal(await shown(page, "use.tick"), 1);
  assert.equal(await page.locator(".clues .lit").count(), 1);
  await page.keyboard.press("End");
  assert.equal(await shown(page, "use.tick"), 15 * 5);
  assert.equal(await shown(page, "use.cross"), 15 * 20);
  assert.match(await page.locator("article:visible").innerText(), /Who owns the fish\? German/);
  await page.keyboard.press("Home");
  assert.equal(await shown(page, "use"), 0);
});

test("worlds fall line by line", async (t) => {
  const [page, standing] = [await open(t, bundled("cheryl")), []];
  do {
    standing.push(await shown(page, ".world"));
    await page.keyboard.press("ArrowRight");
  } while (await page.isEnabled("#next"));
  assert.deepEqual([...new Set(standing)], [10, 5, 3, 1]);
});

test("a phone needs no sideways scrolling", async (t) => {
  for (const name of ["einstein", "cheryl", "sudoku"]) {
    const page = await open(t, bundled(name), { viewport: { width: 360, height: 740 }, colorScheme: "dark" });
    await page.keyboard.press("End");
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, name);
  }
});

test("without scripts, every step and the finished grid are shown", async (t) => {
  const page = await open(t, bundled("einstein"), { javaScriptEnabled: false });
  assert.equal(await page.locator("article:visible").count(), await page.locator("article").count());
  assert.equal(await shown(page, "use.tick"), 15 * 5);
});

test("names stay text", async (t) => {
  const name = "</script><img src=x>&amp;";
  const page = await open(t, `puzzle "${name}"\ndomain p: "${name}", Bob\nrow seat: p\n"${name}" at 1`);
  assert.equal(await page.locator("h1").innerText(), name);
  assert.equal(await page.locator("img").count(), 0);
});
