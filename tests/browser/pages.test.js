// Goes through the lessons and handouts that `--format html` writes, in a real browser. It is not part of `cargo test`:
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
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { faults } from "./legibility.js";

/** @typedef {import("node:test").TestContext} TestContext */
/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContextOptions} Options */

const root = fileURLToPath(new URL("../..", import.meta.url));
const binary = process.env.PUZZLEC ?? join(root, "target/debug/puzzlec");
const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium")).find(existsSync);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath });
const folder = mkdtempSync(join(tmpdir(), "puzzlec-"));
after(() => browser.close().then(() => rmSync(folder, { recursive: true })));

const PHONE = { viewport: { width: 360, height: 740 } };
const LAPTOP = { viewport: { width: 1280, height: 720 } };

/**
 * What the binary writes with `--format html`.
 * @param {string} command
 * @param {string} [input]
 */
const html = (command, input) =>
  execFileSync(binary, [...command.split(" "), "--format", "html"], { input, encoding: "utf8", maxBuffer: 1 << 26 });

/** @param {string} puzzle */
const lesson = (puzzle) => html("explain -", puzzle);

/** @param {string} name */
const bundled = (name) => lesson(readFileSync(join(root, `puzzles/${name}.puzzle`), "utf8"));

/**
 * Opens a page, and fails the test if it throws or asks for anything but itself.
 * @param {TestContext} t
 * @param {string} text
 * @param {Options} options
 */
async function open(t, text, options = LAPTOP) {
  const file = join(folder, "page.html");
  writeFileSync(file, text);
  const page = await browser.newPage(options);
  /** @type {string[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("request", (request) => request.isNavigationRequest() || errors.push(request.url()));
  t.after(() => page.close().then(() => assert.deepEqual(errors, [])));
  await page.goto(pathToFileURL(file).href);
  return page;
}

/**
 * What `look` finds in each frame; or if there are many, in some that are evenly spread from the first to the last.
 * @template T
 * @param {Page} page
 * @param {() => Promise<T>} look
 */
async function inFrames(page, look, most = 12) {
  const last = Number(await page.getAttribute("#slider", "max"));
  const gaps = Math.min(last, most - 1);
  const found = [];
  for (let gap = 0; gap <= gaps; gap++) {
    await page.fill("#slider", String(Math.round((gap * last) / gaps)));
    found.push(await look());
  }
  return found;
}

/**
 * @param {Page} page
 * @param {string} selector
 */
const shown = (page, selector) => page.locator(`${selector}:visible`).count();

/** @param {Page} page */
const card = (page) => page.locator("article:visible").innerText();

/**
 * A grid in which each member is said to be at the place of its own number.
 * @param {string[][]} domains
 */
function givenGrid(domains) {
  const names = domains.map((_, index) => `kind${index}`);
  const declared = domains.map((members, index) => `domain ${names[index]}: ${members.map((it) => `"${it}"`).join(", ")}`);
  const clues = domains.map((members) => members.map((it, index) => `"${it}" at ${index + 1}`).join(", "));
  return [...declared, `row place: ${names.join(", ")}`, ...clues].join("\n");
}

const LONG_NAMES = ["Painters", "Potters", "Printers"].map((trade) => `The Worshipful Company of ${trade}`);
const WIDE_GRID = [..."abcdefg"].map((letter) => [..."12345678"].map((digit) => `member ${letter}${digit}`));

/** @type {Record<string, () => string>} */
const LESSONS = {
  "a grid": () => bundled("einstein"),
  "a wide grid": () => lesson(givenGrid(WIDE_GRID)),
  "a grid with long names": () => lesson(givenGrid([LONG_NAMES, ["Ann", "Bob", "Cy"]])),
  "a sudoku": () => bundled("sudoku"),
  "a board that is shaded": () => bundled("minesweeper"),
  liars: () => bundled("liars"),
  "knights and knaves": () => bundled("knights-smullyan-26"),
  "a story with two agents": () => bundled("cheryl"),
  "a story with many worlds": () => bundled("muddy-children"),
};

for (const [kind, write] of Object.entries(LESSONS)) {
  test(`the lesson for ${kind} can be read on a phone and on a laptop, light and dark`, async (t) => {
    const text = write();
    for (const device of [PHONE, LAPTOP]) {
      const page = await open(t, text, device);
      for (const colorScheme of /** @type {const} */ (["light", "dark"])) {
        await page.emulateMedia({ colorScheme });
        const found = await inFrames(page, () => page.evaluate(faults), colorScheme === "light" ? 12 : 5);
        assert.deepEqual([...new Set(found.flat())], [], `at ${device.viewport.width} px, ${colorScheme}`);
      }
    }
  });
}

test("the check of legibility finds each kind of fault", async (t) => {
  const text = `<body style="background: #fff"><p style="width: 900px">wide</p><b style="font-size: 11px">small</b><i style="color: #888">faint</i>`;
  assert.deepEqual(await (await open(t, text, PHONE)).evaluate(faults), [
    "the page scrolls sideways",
    '<p class=""> is cut off',
    '<b class=""> is 11px high',
    '<i class=""> has a contrast of 3.5',
  ]);
});

test("a lesson starts with its puzzle in English", async (t) => {
  const page = await open(t, bundled("einstein"));
  assert.match(await card(page), /^The puzzle[^]*Brit, Swede, Dane, Norwegian and German[^]*Who owns the fish\?$/);
  const clues = await page.locator(".clues li").allInnerTexts();
  assert.equal(clues.length, 15);
  assert.match(clues[3] ?? "", /green house is immediately left of/);
});

test("the grid fills in by buttons and keys, with the clue in use lit", async (t) => {
  const page = await open(t, bundled("einstein"));
  assert.equal(await shown(page, ".block i"), 0);
  await page.click("#next");
  assert.equal(await shown(page, ".tick"), 1);
  assert.equal(await shown(page, ".clues .lit"), 1);
  await page.keyboard.press("End");
  assert.equal(await shown(page, ".tick"), 15 * 5);
  assert.equal(await shown(page, ".cross"), 15 * 20);
  assert.match(await card(page), /Who owns the fish\? German/);
  await page.keyboard.press("Home");
  assert.equal(await shown(page, ".block i"), 0);
});

test("on a phone, each step of a grid shows the marks that it makes", async (t) => {
  const page = await open(t, bundled("einstein"), PHONE);
  const marks = ".block i.new:not(.copied)";
  const hidden = await inFrames(page, async () => (await page.locator(marks).count()) - (await shown(page, marks)));
  assert.deepEqual([...new Set(hidden)], [0]);
});

test("long names stay apart", async (t) => {
  const page = await open(t, lesson(givenGrid([LONG_NAMES])));
  assert.deepEqual(await page.locator(".block th[scope=col]").allInnerTexts(), ["…Painters", "…Potters", "…Printers"]);
});

test("a sudoku starts from its givens, has boxes, and crosses out its pencil marks", async (t) => {
  const page = await open(t, bundled("sudoku"));
  assert.equal(await shown(page, "b.given"), 30);
  assert.equal(await shown(page, "[data-wall-right]"), 2 * 9);
  assert.equal(await shown(page, "[data-wall-below]"), 2 * 9);
  assert.equal((await page.locator(".board tbody td").nth(2).innerText()).replace(/\s/g, ""), "124");

  const crossed = await inFrames(page, () => shown(page, ".options s"));
  assert.equal(crossed[0], 0);
  assert.ok(Math.max(...crossed) > 0);
});

test("what liars say is in bubbles, which end up true or false", async (t) => {
  const page = await open(t, bundled("liars"));
  await page.keyboard.press("End");
  const betty = page.locator(".speakers li", { has: page.locator("strong", { hasText: "Betty" }) });
  assert.match(await betty.innerText(), /Kitty is at place 2\.\s+false\s+Betty is at place 3\.\s+true/);
});

test("worlds fall line by line, in a table that shrinks with them", async (t) => {
  const page = await open(t, bundled("cheryl"));
  const count = async () => [await shown(page, ".views .world"), await shown(page, ".views .falls")];
  const tables = (await inFrames(page, count)).filter(([worlds]) => worlds);
  assert.deepEqual(tables, [[10, 0], [10, 5], [5, 2], [3, 2]]);
});

test("every frame of a story has a picture", async (t) => {
  for (const name of ["muddy-children", "three-hats", "russian-cards"]) {
    const page = await open(t, bundled(name));
    assert.ok(!(await inFrames(page, () => shown(page, ":is(.world, .bars)"), 20)).includes(0), name);
  }
});

test("on a phone, Next brings the step into view", async (t) => {
  const page = await open(t, bundled("einstein"), PHONE);
  await page.locator(".clues li").last().scrollIntoViewIfNeeded();
  await page.click("#next");
  const step = await page.locator("article:visible").boundingBox();
  assert.ok(step && step.y >= 0 && step.y < PHONE.viewport.height / 2);
});

test("space goes on after a click on Back, but presses a button that was tabbed to", async (t) => {
  const page = await open(t, bundled("einstein"));
  for (const button of ["#next", "#next", "#next", "#back"]) await page.click(button);
  await page.keyboard.press("Space");
  assert.equal(await page.inputValue("#slider"), "3");
  await page.focus("#back");
  await page.keyboard.press("Space");
  assert.equal(await page.inputValue("#slider"), "2");
});

test("a lesson works in a sandboxed frame", async (t) => {
  const text = bundled("cheryl").replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const page = await open(t, `<meta charset="utf-8"><iframe sandbox="allow-scripts" width="900" height="600" srcdoc="${text}"></iframe>`);
  const frame = page.frameLocator("iframe");
  await frame.locator("#next").click();
  assert.match(await frame.locator("article:visible").innerText(), /The facts allow 10 worlds/);
});

test("without scripts, every step and the finished grid are shown", async (t) => {
  const page = await open(t, bundled("einstein"), { ...LAPTOP, javaScriptEnabled: false });
  assert.equal(await shown(page, "article"), await page.locator("article").count());
  assert.equal(await shown(page, ".tick"), 15 * 5);
});

test("names stay text", async (t) => {
  const name = "</script><img src=x>&amp;";
  const grid = `puzzle "${name}"\ndomain p: "${name}", Bob\nrow seat: p\n"${name}" at 1`;
  for (const more of ["", `\nBob says "${name}" at 1\nBob tells the truth`, `\n"${name}" sees p of 1\n"${name}": know`]) {
    const page = await open(t, lesson(grid + more));
    assert.equal(await page.locator("h1").innerText(), name);
    assert.equal(await page.locator("img").count(), 0);
  }
});

for (const kind of ["grid", "story", "liars"]) {
  test(`the handout of \`generate ${kind}\` can be read, and keeps its answer for the printer or until asked`, async (t) => {
    const page = await open(t, html(`generate ${kind} --seed 1`), PHONE);
    assert.equal(await shown(page, ".solved"), 0);
    await page.emulateMedia({ media: "print" });
    assert.equal(await shown(page, ".solved"), 1);
    assert.equal(await page.locator("ol li").first().evaluate((clue) => getComputedStyle(clue).breakInside), "avoid");

    await page.emulateMedia({ media: "screen" });
    await page.click("summary");
    assert.equal(await shown(page, ".solved"), 1);
    assert.deepEqual(await page.evaluate(faults), []);
  });
}
