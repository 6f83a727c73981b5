// Nothing that a visitor has written is lost.

import assert from "node:assert/strict";
import { test } from "node:test";

import { link, newTab, open, reload, visit } from "./visit.js";

const draft = (title) => `title = "${title}"\n[[traveller]]\nname = "fox"\n`;

const pickSample = (page) => page.selectOption("#sample", { label: "The Flimsy Raft" });

const listed = (page, title) =>
  page.locator("#sample option", { hasText: `My draft: ${title}` }).waitFor({ state: "attached" });

test("two tabs keep a draft each, and a later tab is offered both", async (t) => {
  const one = await visit(t);
  const two = await newTab(one);
  await one.fill("#file", draft("One"));
  await listed(two, "One");
  await pickSample(two);
  await two.fill("#file", draft("Two"));
  await reload(one);
  assert.equal(await one.inputValue("#file"), draft("One"));
  await Promise.all([one.close(), two.close()]);

  const later = await newTab(one);
  assert.equal(await later.inputValue("#file"), draft("Two"));
  await later.selectOption("#sample", { label: "My draft: One" });
  assert.equal(await later.inputValue("#file"), draft("One"));
  await listed(later, "Two");
});

test("a draft that two tabs show outlives an edit or a sample in one of them", async (t) => {
  const one = await visit(t);
  await one.fill("#file", draft("Shared"));
  const two = await newTab(one);
  await two.fill("#file", draft("Edited"));
  await listed(two, "Shared");

  const three = await newTab(one);
  assert.equal(await three.inputValue("#file"), draft("Edited"));
  await pickSample(three);
  await listed(three, "Edited");
});

test("typing leaves one draft, and a sample, a new puzzle and a file each leave it in the list", async (t) => {
  const page = await visit(t);
  const drafts = () => page.locator("#sample option", { hasText: "My draft" }).count();
  await page.locator("#file").pressSequentially("# mine");
  await reload(page);
  assert.equal(await drafts(), 0);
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
  assert.equal(await drafts(), 3);
  await page.click("#undo");
  assert.equal(await page.inputValue("#file"), draft("Three"));
  await listed(page, "Opened");
});

test("a sample keeps the draft, even after a link to the draft itself", async (t) => {
  const page = await visit(t);
  await page.fill("#file", draft("Mine"));
  await page.click("#play");
  await open(page, await link(page));
  await pickSample(page);
  await listed(page, "Mine");
});

test("the draft that the first release kept is still there", async (t) => {
  const page = await visit(t);
  await page.evaluate((text) => localStorage.setItem("talebox-draft", text), draft("Old"));
  await reload(page);
  assert.equal(await page.inputValue("#file"), draft("Old"));
});
