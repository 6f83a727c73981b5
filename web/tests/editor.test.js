// A puzzle as text, and as a file.

import assert from "node:assert/strict";
import { test } from "node:test";

import { ADDRESS, goTo, screen, shows, storedLink } from "./browser.js";
import { downloaded, editing, fromTheShelf, link, open } from "./visit.js";

const OWN = `title = "<img src=x onerror=alert(1)>"
[[traveller]]
name = "Åsa & <b>"
[[traveller]]
name = "fox"
`;

const upload = (page, buffer) =>
  page.setInputFiles("#upload", { name: "a.toml", mimeType: "text/plain", buffer });

test("a puzzle is invented, mended, played, watched and linked, and its text stays text", async (t) => {
  const page = await editing(t);
  await fromTheShelf(page, "The Flimsy Raft");
  assert.match(await page.inputValue("#file"), /most_weight/);
  await page.fill("#file", `${OWN}minuets = 3`);
  assert.match(await page.textContent("#mistake"), /^line 6: .*Did you mean minutes/);
  assert.equal(await page.textContent("#gutter .wrong"), "6");
  assert.ok(await page.isDisabled("#play-it"));

  await page.fill("#file", OWN);
  await page.click("#play-it");
  await screen(page, "rules");
  await page.goBack();
  await page.click("#watch");
  await shows(page, "<img src=x");
  await open(page, await link(page));
  await shows(page, "<img src=x");
  await goTo(page, "teach");
  assert.equal(await page.textContent("#sheet h3"), "<img src=x onerror=alert(1)>");
  assert.equal(await page.locator("img").count(), 0);
});

test("a draft outlives a reload, a link and a slip of the hand", async (t) => {
  const page = await editing(t);
  await page.fill("#file", OWN);
  await fromTheShelf(page, "The Flimsy Raft");
  await page.click("#undo");
  assert.equal(await page.inputValue("#file"), OWN);
  await open(page, ADDRESS + storedLink(1));
  await goTo(page, "make");
  assert.equal(await page.inputValue("#file"), OWN);
  await open(page, `${ADDRESS}#make`);
  assert.equal(await downloaded(page, "#download"), OWN);
});

test("a file opens as Notepad saves it, and one past the limit changes nothing", async (t) => {
  const page = await editing(t);
  await upload(page, Buffer.from(`\ufeff${OWN.replaceAll("\n", "\r\n")}`, "utf16le"));
  await page.waitForFunction((text) => document.querySelector("#file").value === text, OWN);
  await upload(page, Buffer.alloc(70_000, "#"));
  await page.waitForSelector("text=limit of 64 KiB");
  assert.equal(await page.inputValue("#file"), OWN);
});

test("the file chooser takes any file, and a download outlives its click", async (t) => {
  const before = () => (URL.revokeObjectURL = () => console.error("revoked"));
  const page = await editing(t, { before });
  assert.equal(await page.getAttribute("#upload", "accept"), null);
  assert.match(await downloaded(page, "#download"), /^title/m);
});
