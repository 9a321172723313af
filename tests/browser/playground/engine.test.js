// The library in a worker: that it does what the command line does, and how it ends when it cannot.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { bundled, chooseTab, press, puzzlec, root, sees, visit, write } from "./support.js";

const SEVEN = "unknown x in 1..9\nx * x = 49\n";

test("every bundled puzzle is in the gallery, and its `expect` lines hold", async (t) => {
  const page = await visit(t);
  for (const file of readdirSync(join(root, "puzzles"))) {
    const title = bundled(basename(file, ".puzzle")).split('"')[1];
    await press(page, "Puzzles");
    await page.locator("#examples b").getByText(title, { exact: true }).click();
    await sees(page, ".result", title);
    assert.match(await page.innerText(".result"), /Every expect holds/, file);
  }
});

test("a lesson is byte for byte the command line's", async (t) => {
  const page = await visit(t);
  for (const name of ["einstein", "cheryl"]) {
    await write(page, bundled(name));
    await chooseTab(page, "Steps");
    const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    const expected = puzzlec(["explain", "-", "--format", "html"], bundled(name));
    assert.equal(readFileSync(await saved.path(), "utf8"), expected);
  }
});

test("long work shows its progress, lets the typing go on, and can be stopped", async (t) => {
  const page = await visit(t);
  const endless = bundled("golomb-ruler").replace(/^let n = \d+/m, "let n = 14");
  await write(page, endless);
  await sees(page, ".working", "so far");
  await press(page, "Stop");
  await press(page, "Try again");
  await sees(page, ".working", "so far");

  await write(page, SEVEN.replace("x * x", "y * x"));
  await sees(page, "#problems", "y is not declared");
  await write(page, SEVEN);
  await sees(page, ".result", "x = 7");
});

test("what needs the symbolic filter names the command line", async (t) => {
  const page = await visit(t);
  await write(page, bundled("blue-eyes").replace("let n = 3", "let n = 20"));
  await sees(page, ".fault", /cannot run without threads.*puzzlec run/s);
});

test("a worker that runs out of memory is replaced, with a message", async (t) => {
  const page = await visit(t);
  await sees(page, ".verdict", "One solution");
  // Filling a gigabyte would take long, so the workers are left with no room for any text.
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      TextEncoder.prototype.encode = () => /** @type {never} */ ({ length: 2 ** 30 });
    });
  }
  await write(page, SEVEN);
  await sees(page, "#job", /more memory.*restarted/s);
  await page.keyboard.type("# Again.");
  await sees(page, ".result", "x = 7");
  await sees(page, ".token-comment", "Again");
});
