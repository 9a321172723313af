// Solving a grid by hand.

import assert from "node:assert/strict";
import { test } from "node:test";
import { box, chooseTab, openFromGallery, press, puzzlec, sees, visit, written } from "./support.js";

/** @import { Page } from "playwright-core" */

/**
 * @param {Page} page
 * @param {string} pair
 */
const markIn = (page, pair) => box(page, pair).getAttribute("data-mark");

/**
 * Follows each hint to its end, until the puzzle is solved.
 * @param {Page} page
 */
async function solveByHints(page) {
  const buttons = page.locator(".feedback .actions button");
  const solved = page.locator(".banner.solved");
  for (let hints = 0; hints < 100; hints++) {
    await press(page, "Hint");
    await buttons.or(solved).waitFor();
    if (await solved.isVisible()) return;
    while ((await buttons.textContent()) === "Tell me more") await buttons.click();
    await press(page, "Mark it for me");
  }
  assert.fail("the hints go on for ever");
}

test("a sheet is marked, checked, undone and solved", async (t) => {
  const page = await visit(t);
  await chooseTab(page, "Play");
  await box(page, "1 and Bob").dblclick();
  assert.equal(await markIn(page, "1 and Bob"), "tick");
  assert.equal(await markIn(page, "2 and Bob"), "implied");
  await box(page, "3 and cat").click();

  await press(page, "Check my marks");
  await sees(page, ".banner", "The mark in red is wrong.");
  const wrong = page.locator('[data-stress="wrong"]');
  assert.equal(await wrong.getAttribute("aria-label"), "1 and Bob: ticked, wrong");

  await press(page, "Undo");
  await press(page, "Undo");
  assert.deepEqual([await markIn(page, "1 and Bob"), await markIn(page, "3 and cat")], ["cross", "blank"]);
  await press(page, "Check my marks");
  await sees(page, ".banner", "So far, so good");

  const houses = ["Ann cat red", "Bob parrot green", "Cy dog blue"];
  for (const [index, members] of houses.entries()) {
    for (const member of members.split(" ")) await box(page, `${index + 1} and ${member}`).dblclick();
  }
  await sees(page, ".banner", "Solved!");
});

test("a hint starts from the marks made, and tells its step only when asked", async (t) => {
  const page = await visit(t);
  await openFromGallery(page, "Einstein's riddle");
  await chooseTab(page, "Play");
  await box(page, "3 and milk").dblclick();
  await box(page, "1 and Norwegian").dblclick();
  await press(page, "Hint");
  await sees(page, ".hint", "Norwegian is next to");
  assert.equal(await page.locator('[data-stress="hinted"]').count(), 0);
  const mark = page.getByRole("button", { name: "Mark it for me" });
  while (!(await mark.isVisible())) await press(page, "Tell me more");
  await mark.click();
  assert.equal(await markIn(page, "2 and blue"), "tick");
});

test("the keyboard alone reaches the sheet and marks it", async (t) => {
  const page = await visit(t);
  await page.getByRole("tab", { name: "Answer" }).focus();
  await page.keyboard.press("ArrowRight");
  await page.getByRole("button", { name: "Clear" }).focus();
  for (const key of ["Tab", "o", "ArrowDown", "ArrowRight", "Space", "ArrowDown", "x", "Control+z"]) {
    await page.keyboard.press(key);
  }
  const pairs = ["1 and Ann", "2 and Bob", "3 and Bob"];
  const marks = await Promise.all(pairs.map((pair) => markIn(page, pair)));
  assert.deepEqual(marks, ["tick", "cross", "blank"]);
});

test("a grid of times can be solved by its hints", async (t) => {
  const page = await visit(t);
  await openFromGallery(page, "dentist");
  await chooseTab(page, "Play");
  await solveByHints(page);
  assert.notEqual(await markIn(page, "Gus and 9:00"), "cross");
});

test("a new puzzle is the command line's for its seed, in English, and can be solved", async (t) => {
  const page = await visit(t);
  await press(page, "Puzzles");
  await page.getByLabel("Size").selectOption("Small");
  await press(page, "Make me a new one");
  await sees(page, ".told h2", /^Three /);
  await solveByHints(page);

  await press(page, "Show text");
  await sees(page, ".cm-line", "seed");
  const seed = /seed (\d+)/.exec(await written(page))?.[1] ?? "";
  const recipe = ["--size", "3x3", "--difficulty", "easy", "--seed", seed];
  const handout = puzzlec(["generate", "grid", ...recipe, "--format", "text"]);
  const clues = await page.locator(".clue-list .clue-row").allTextContents();
  assert.ok(clues.length > 0);
  for (const clue of clues) assert.ok(handout.replace(/ +/g, " ").includes(clue), `${clue}\n${handout}`);
});

test("every kind of new puzzle has one solution", async (t) => {
  const page = await visit(t);
  for (const label of await page.locator("#maker-kind option").allTextContents()) {
    await press(page, "Puzzles");
    await page.getByLabel("Kind").selectOption({ label });
    await press(page, "Make me a new one");
    await page.locator(".told").waitFor();
    await chooseTab(page, "Answer");
    await sees(page, ".verdict", "One solution");
  }
});
