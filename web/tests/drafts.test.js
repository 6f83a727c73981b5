// Nothing that a visitor has written is lost.

import assert from "node:assert/strict";
import { test } from "node:test";

import { ADDRESS, goTo } from "./browser.js";
import { editing, fromTheShelf, link, newTab, open, reload } from "./visit.js";

const draft = (title) => `title = "${title}"\n[[traveller]]\nname = "fox"\n`;

const pickSample = (page) => fromTheShelf(page, "The Flimsy Raft");

const listed = (page, title) => page.locator("#drafts button", { hasText: title }).waitFor();

test("two tabs keep a draft each, and a later tab is offered both", async (t) => {
  const one = await editing(t);
  const two = await newTab(one, `${ADDRESS}#make`);
  await one.fill("#file", draft("One"));
  await listed(two, "One");
  await pickSample(two);
  await two.fill("#file", draft("Two"));
  await reload(one);
  assert.equal(await one.inputValue("#file"), draft("One"));
  await Promise.all([one.close(), two.close()]);

  const later = await newTab(one, `${ADDRESS}#make`);
  assert.equal(await later.inputValue("#file"), draft("Two"));
  await fromTheShelf(later, "One");
  assert.equal(await later.inputValue("#file"), draft("One"));
  await listed(later, "Two");
});

test("a draft that two tabs show outlives an edit or a sample in one of them", async (t) => {
  const one = await editing(t);
  await one.fill("#file", draft("Shared"));
  const two = await newTab(one, `${ADDRESS}#make`);
  await two.fill("#file", draft("Edited"));
  await listed(two, "Shared");

  const three = await newTab(one, `${ADDRESS}#make`);
  assert.equal(await three.inputValue("#file"), draft("Edited"));
  await pickSample(three);
  await listed(three, "Edited");
});

test("typing leaves one draft, and a sample, a new puzzle and a file each leave it in the list", async (t) => {
  const page = await editing(t);
  const drafts = () => page.locator("#drafts button").count();
  await page.locator("#file").pressSequentially("# mine");
  await reload(page);
  assert.equal(await drafts(), 1);
  const file = { name: "a.toml", mimeType: "text/plain", buffer: Buffer.from(draft("Opened")) };
  for (const [title, leave] of Object.entries({
    One: () => pickSample(page),
    Two: () => page.click("#afresh"),
    Three: () => page.setInputFiles("#upload", file),
  })) {
    await page.fill("#file", draft(title));
    await leave();
    await listed(page, title);
  }
  assert.equal(await drafts(), 4);
  await page.click("#undo");
  assert.equal(await page.inputValue("#file"), draft("Three"));
  await listed(page, "Opened");
});

test("a sample keeps the draft, even after a link to the draft itself", async (t) => {
  const page = await editing(t);
  await page.fill("#file", draft("Mine"));
  await page.click("#play-it");
  await open(page, await link(page));
  await goTo(page, "make");
  await pickSample(page);
  await listed(page, "Mine");
});

test("the draft that the first release kept is still there", async (t) => {
  const page = await editing(t);
  await page.evaluate((text) => localStorage.setItem("talebox-draft", text), draft("Old"));
  assert.equal(await (await newTab(page)).inputValue("#file"), draft("Old"));
});

test("a draft that is thrown away comes back with Undo, and opening one keeps the shelf's order", async (t) => {
  const page = await editing(t);
  const titles = () => page.locator("#drafts button").allTextContents();
  for (const title of ["One", "Two"]) {
    await page.click("#afresh");
    await page.fill("#file", draft(title));
  }
  await fromTheShelf(page, "One");
  assert.deepEqual(await titles(), ["Two", "One"]);
  await page.click("#discard");
  assert.deepEqual(await titles(), ["Two"]);
  await page.click("#undo");
  assert.deepEqual(await titles(), ["One", "Two"]);
});
