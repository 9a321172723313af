// Opens the playground from its folder, as a user would. Build it and the command line first:
//
//     cargo build && npm --prefix src/playground run build -- --dev
//
// PUZZLEC names another binary, and CHROMIUM a browser that is not `chromium` on the PATH.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { after } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @import { TestContext } from "node:test" */
/** @import { BrowserContextOptions, Page } from "playwright-core" */

export const root = join(import.meta.dirname, "../../..");
const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
export const pageFile = join(target, "playground/index.html");
export const address = pathToFileURL(pageFile).href;

const folders = (process.env.PATH ?? "").split(delimiter);
const onPath = folders.map((folder) => join(folder, "chromium")).find(existsSync);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath });
after(() => browser.close());

/** @param {string} name */
export const bundled = (name) => readFileSync(join(root, `puzzles/${name}.puzzle`), "utf8");

/**
 * What the command line prints.
 * @param {string[]} args
 * @param {string} input
 */
export function puzzlec(args, input = "") {
  const binary = process.env.PUZZLEC ?? join(target, "debug/puzzlec");
  const { stdout, error } = spawnSync(binary, args, { input, encoding: "utf8" });
  assert.ifError(error);
  return stdout;
}

/**
 * A first visit, in a browser of its own. The test fails if a page throws or asks for anything.
 * @param {TestContext} t
 * @param {BrowserContextOptions & { at?: string }} options
 */
export async function visit(t, { at = address, ...options } = {}) {
  const context = await browser.newContext(options);
  context.setDefaultTimeout(45_000);
  /** @type {string[]} */
  const faults = [];
  context.on("weberror", (thrown) => faults.push(thrown.error().message));
  context.on("request", (request) => {
    const url = request.url();
    if (!/^(blob|data):/.test(url) && url !== at.split("#")[0]) faults.push(url);
  });
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  const page = await context.newPage();
  await page.goto(at);
  return page;
}

/**
 * Waits until some text is shown.
 * @param {Page} page
 * @param {string} selector
 * @param {string | RegExp} text
 */
export const sees = (page, selector, text) =>
  page.locator(selector).filter({ hasText: text }).first().waitFor();

/**
 * @param {Page} page
 * @param {string} name
 */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/**
 * @param {Page} page
 * @param {string} name
 */
export const chooseTab = (page, name) => page.getByRole("tab", { name }).click();

/**
 * Replaces all that is in the editor.
 * @param {Page} page
 * @param {string} text
 */
export async function write(page, text) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

/** @param {Page} page */
export async function written(page) {
  return (await page.locator(".cm-line").allTextContents()).join("\n");
}

/**
 * @param {Page} page
 * @param {string} title
 */
export async function openFromGallery(page, title) {
  await press(page, "Puzzles");
  await page.locator(".tile", { hasText: title }).first().click();
}

/**
 * The box in a row and a column of the sheet.
 * @param {Page} page
 * @param {string} pair Such as "1 and Ann".
 */
export const box = (page, pair) => page.locator(`td[aria-label^="${pair}:"]`);
