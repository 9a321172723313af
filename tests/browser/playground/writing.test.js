// Writing a puzzle: the live answer, mistakes and their fixes, and the tabs beside the text.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bundled, chooseTab, press, sees, visit, write, written } from "./support.js";

const RACE = `puzzle "The race"
domain runner: Ann, Bob, Cy
row place: runner
1. Ann left_of Bob
2. Cy at 1
ask "Who is last?": runner of 3
`;

/** @param {import("playwright-core").Page} page */
const selected = (page) => page.evaluate(() => getSelection()?.toString());

test("a first visit shows a solved puzzle, whose answer follows the change it invites", async (t) => {
  const page = await visit(t);
  await sees(page, ".result", "Who keeps the parrot? Bob");
  await page.locator(".cm-line", { hasText: "4. cat" }).getByText("before").dblclick();
  await page.keyboard.type("after");
  await sees(page, ".result", "Who keeps the parrot? Ann");
  await sees(page, ".readings li", /4\. cat is .*right of parrot/);
});

test("a mistake is underlined where it is, and a click mends it", async (t) => {
  const page = await visit(t);
  const text = `# 🦜 é\n${RACE}`;
  await write(page, text.replace("left_of Bob", "left_of Bobb"));
  await sees(page, ".cm-lintRange-error", /^Bobb$/);
  await sees(page, "#job", "Mend the mistake");
  await press(page, "Change Bobb to Bob");
  await sees(page, ".result", "Who is last? Bob");
  assert.equal(await written(page), text);
  assert.equal(await page.locator(".fault").count(), 0);
});

test("words are coloured, completed and explained, and the text is tidied", async (t) => {
  const page = await visit(t);
  await write(page, "domain   runner:Annabel,Bob\nrow place:runner\n");
  await sees(page, ".token-domain", "runner");
  await page.keyboard.type("Anna");
  await page.getByRole("option", { name: "Annabel" }).click();
  await page.keyboard.type(" at 1");
  await press(page, "Tidy");
  await sees(page, ".cm-line", /^domain runner: Annabel, Bob$/);
  assert.equal(await written(page), "domain runner: Annabel, Bob\nrow place: runner\nAnnabel at 1\n");
  // A tooltip is called off if its word is drawn again, as it is when the tidied text is coloured.
  const word = page.locator(".cm-line", { hasText: "at 1" }).locator(".token-member");
  for (let tries = 0; tries < 20 && !(await page.locator(".meaning").isVisible()); tries++) {
    await page.mouse.move(0, 0);
    await word.hover();
    await page.waitForTimeout(1000);
  }
  await sees(page, ".meaning", "Annabel is at place 1");
});

test("a conflict lights its clues, and a click on one finds it", async (t) => {
  const page = await visit(t);
  await write(page, `${RACE}3. Cy at 2\n`);
  await sees(page, ".verdict", "No solution");
  const lit = await page.locator(".cm-line.lit-fault").allTextContents();
  assert.deepEqual(lit, ["2. Cy at 1", "3. Cy at 2"]);
  await page.locator(".conflict button").first().click();
  assert.equal(await selected(page), "2. Cy at 1");
});

test("an empty text is told how to start", async (t) => {
  const page = await visit(t);
  await write(page, "\n");
  await sees(page, "#view", "nothing to solve yet");
});

test("several solutions can be counted", async (t) => {
  const page = await visit(t);
  await write(page, "domain runner: A, B, C, D, E, F\nrow place: runner\nA at 1\n");
  await press(page, "Count the solutions");
  await sees(page, ".result", "120 in all");
});

test("the lesson steps, and its clues and the audit's are found in the text", async (t) => {
  const page = await visit(t);
  await write(page, bundled("einstein"));
  await chooseTab(page, "Steps");
  const lesson = page.frameLocator("iframe");
  await lesson.getByRole("button", { name: "Next" }).click();
  await lesson.getByText("Step 1", { exact: true }).waitFor();
  await lesson.locator(".clues li").nth(2).click();
  await page.waitForFunction(() => getSelection()?.toString() === "3.  Dane is tea");

  await chooseTab(page, "Audit");
  await press(page, "clue 15");
  await page.waitForFunction(() => getSelection()?.toString() === "15. Blends next_to water");
});

test("the handout has the clues in English, a grid and the answer", async (t) => {
  const page = await visit(t);
  await write(page, `${RACE}expect Bob at 3\n`);
  await chooseTab(page, "Handout");
  const handout = page.frameLocator("iframe");
  await handout.getByText("Ann is immediately left of Bob.").waitFor();
  await handout.locator(".logic-grid").waitFor();
  await handout.locator("h1", { hasText: "Answer" }).waitFor({ state: "attached" });
  assert.equal(await handout.getByText("Bob is at").count(), 0);
});

test("hints lead through a story, and tell of a wrong finding", async (t) => {
  const page = await visit(t);
  await write(page, bundled("cheryl"));
  await chooseTab(page, "Hints");
  await sees(page, ".cm-line.lit-hint", "Albert: not know");
  const next = page.getByRole("button", { name: "Got it: next hint" });
  while (!(await next.isVisible())) await press(page, "Tell me more");
  await next.click();
  await sees(page, ".cm-line.lit-hint", "Bernard: initially");

  await page.getByLabel("Something you have found").fill('birthday is "July 14"');
  await page.keyboard.press("Enter");
  await sees(page, ".hint", /July 14.* is wrong/);
});

test("a puzzle's text stays text in every tab", async (t) => {
  const page = await visit(t);
  const name = "</script><img src=x>&amp;";
  const clue = `1. "${name}" at 1 ## ${name}`;
  await write(page, `puzzle "${name}"\ndomain p: "${name}", Bob\nrow seat: p\n${clue}\n`);
  for (const tab of ["Answer", "Play", "Hints", "Audit"]) {
    await chooseTab(page, tab);
    if (tab === "Hints") {
      const next = page.getByRole("button", { name: "Got it: next hint" });
      while (!(await next.isVisible())) await press(page, "Tell me more");
    }
    await sees(page, "#view", name);
    assert.equal(await page.locator("img[src]").count(), 0, tab);
  }
  for (const tab of ["Steps", "Handout"]) {
    await chooseTab(page, tab);
    await page.frameLocator("iframe").getByRole("heading", { name }).first().waitFor();
    assert.doesNotMatch((await page.getAttribute("iframe", "sandbox")) ?? "same-origin", /origin/);
  }
  await press(page, "Puzzles");
  await sees(page, "#drafts", name);
});

test("a phone needs no sideways scrolling", async (t) => {
  const page = await visit(t, { viewport: { width: 360, height: 740 }, colorScheme: "dark" });
  await write(page, bundled("einstein"));
  for (const tab of ["Answer", "Play", "Steps", "Hints", "Audit", "Handout"]) {
    await chooseTab(page, tab);
    await page.locator('[data-job="done"] #view > *').first().waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, tab);
  }
});

test("the examples in the help are right", async (t) => {
  const page = await visit(t);
  await write(page, (await page.locator("#help-dialog dt").allTextContents()).join("\n"));
  await sees(page, ".result", "Whose dog? Bob");
  assert.equal(await page.locator(".fault").count(), 0);
});
