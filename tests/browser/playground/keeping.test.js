// Keeping work: reloads, drafts, files and links.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { address, box, chooseTab, openFromGallery, pageFile, press, sees, visit, write, written } from "./support.js";

/** @import { Page } from "playwright-core" */

const MINE = `puzzle "Zoë and her 🦜"\ndomain runner: Ann, Bob\nrow place: runner\nAnn at 1\n`;

/**
 * @param {Page} page
 * @param {"play" | "edit"} purpose
 */
async function sharedLink(page, purpose) {
  await press(page, "Share");
  await page.locator("#share-dialog").waitFor();
  const link = await page.inputValue(`#${purpose}-link`);
  await page.keyboard.press("Escape");
  return link;
}

/**
 * @param {Page} page
 * @param {Buffer} buffer
 */
async function openFile(page, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open")]);
  await chooser.setFiles({ name: "mine.puzzle", mimeType: "text/plain", buffer });
}

test("the text, the tab and the marks survive a reload", async (t) => {
  const page = await visit(t);
  await write(page, MINE);
  await chooseTab(page, "Play");
  await box(page, "1 and Bob").click();
  await page.getByRole("checkbox").check();
  await page.reload();
  assert.equal(await box(page, "1 and Bob").getAttribute("data-mark"), "cross");
  assert.ok(await page.getByRole("checkbox").isChecked());
  await press(page, "Show text");
  assert.equal(await written(page), MINE);
});

test("neither an example nor a link overwrites a draft", async (t) => {
  const page = await visit(t);
  const link = await sharedLink(page, "edit");
  await write(page, MINE);
  await openFromGallery(page, "Sudoku");
  await sees(page, ".result", "Sudoku");
  await page.goto(link);
  await sees(page, ".result", "Who keeps the parrot?");
  await openFromGallery(page, "Zoë");
  assert.equal(await written(page), MINE);
});

test("a browser that stores nothing says so, and still keeps the draft for the visit", async (t) => {
  const page = await visit(t);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await write(page, MINE);
  await sees(page, "#notice", "will not keep your work");
  await openFromGallery(page, "Sudoku");
  await openFromGallery(page, "Zoë");
  assert.equal(await written(page), MINE);
});

test("two tabs keep their own drafts, and follow each other on the same one", async (t) => {
  const page = await visit(t);
  await write(page, MINE);
  const other = await page.context().newPage();
  await other.goto(address);
  await write(other, MINE.replace("Ann at", "Bob at"));
  await sees(page, ".cm-line", "Bob at 1");

  await openFromGallery(other, "Sudoku");
  await page.reload();
  await sees(page, ".result", "Zoë");
});

test("links from a static host open in another browser, to edit or only to play", async (t) => {
  const server = createServer((_, response) => response.end(readFileSync(pageFile)));
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
  t.after(() => server.close().closeAllConnections());
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const page = await visit(t, { at: `http://127.0.0.1:${port}/` });
  await write(page, MINE);

  const writer = await visit(t, { at: await sharedLink(page, "edit") });
  await sees(writer, ".result", "Zoë and her 🦜");
  assert.equal(await written(writer), MINE);

  const link = await sharedLink(page, "play");
  const player = await visit(t, { at: link });
  await box(player, "2 and Ann").click();
  assert.equal(await player.locator(".cm-content:visible, [role=tab]:visible").count(), 0);
  await player.goto("about:blank");
  await player.goto(link);
  assert.equal(await box(player, "2 and Ann").getAttribute("data-mark"), "cross");
});

test("a broken link gets a message, and changes nothing", async (t) => {
  const page = await visit(t);
  await write(page, MINE);
  const link = await sharedLink(page, "edit");
  const huge = deflateSync(Buffer.alloc(5 << 20, " ")).toString("base64url");
  for (const broken of [link.slice(0, -4), `${address}#edit=%`, `${address}#edit=${huge}`]) {
    await page.goto(broken);
    await sees(page, "#notice", "That link is broken");
    assert.equal(await written(page), MINE);
    await press(page, "Close");
  }
});

test("a file opens in any encoding, and is saved as it was written", async (t) => {
  const page = await visit(t);
  await openFile(page, Buffer.from(`\uFEFF${MINE.replaceAll("\n", "\r\n")}`, "utf16le"));
  await sees(page, ".result", "Zoë and her 🦜");
  const [saved] = await Promise.all([page.waitForEvent("download"), press(page, "Save")]);
  assert.match(saved.suggestedFilename(), /\.puzzle$/);
  assert.equal(readFileSync(await saved.path(), "utf8"), MINE);

  await openFile(page, Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"));
  await sees(page, "#notice", "could not be opened");
  assert.equal(await written(page), MINE);
});
