// What is beside the box: the editor, links, the config and the worksheet.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  ADDRESS,
  COUNTS,
  fromTheDoors,
  pagesOf,
  press,
  screen,
  shows,
  storedLink,
} from "./browser.js";
import { downloaded, link, open, simulate, visit } from "./visit.js";

const OWN = `title = "<img src=x onerror=alert(1)>"
[[traveller]]
name = "Åsa & <b>"
[[traveller]]
name = "fox"
`;

const upload = (page, buffer) =>
  page.setInputFiles("#upload", { name: "a.toml", mimeType: "text/plain", buffer });

test("a puzzle is invented, mended, played and watched", async (t) => {
  const page = await visit(t, { hash: COUNTS });
  await page.selectOption("#sample", { label: "The Flimsy Raft" });
  assert.match(await page.inputValue("#file"), /most_weight/);
  await page.fill("#file", `${OWN}minuets = 3`);
  assert.match(await page.textContent("#mistake"), /^line 6: .*Did you mean minutes/);
  assert.equal(await page.textContent("#gutter .wrong"), "6");
  assert.ok(await page.isDisabled("#play"));
  await page.selectOption("#puzzle", { label: "My own puzzle" });
  assert.match(await page.textContent("#notice"), /^line 6:/);
  assert.equal(await page.inputValue("#puzzle"), "forest");

  await page.fill("#file", OWN);
  await page.click("#play");
  await screen(page, "rules");
  await page.click("#watch");
  await shows(page, "<img src=x");
});

test("a draft outlives a reload, a link and a slip of the hand", async (t) => {
  const page = await visit(t);
  await page.fill("#file", OWN);
  await page.selectOption("#sample", { label: "The Flimsy Raft" });
  await page.click("#undo");
  assert.equal(await page.inputValue("#file"), OWN);
  await open(page, ADDRESS + storedLink(1));
  assert.equal(await page.inputValue("#file"), OWN);
  await open(page, ADDRESS);
  assert.equal(await downloaded(page, "#download"), OWN);
});

test("a file opens as Notepad saves it, and one past the limit changes nothing", async (t) => {
  const page = await visit(t);
  await upload(page, Buffer.from(`\ufeff${OWN.replaceAll("\n", "\r\n")}`, "utf16le"));
  await page.waitForFunction((text) => document.querySelector("#file").value === text, OWN);
  await upload(page, Buffer.alloc(70_000, "#"));
  await page.waitForSelector("text=limit of 64 KiB");
  assert.equal(await page.inputValue("#file"), OWN);
});

test("a link carries the puzzle, the counts and the language", async (t) => {
  const page = await visit(t, { hash: "#language=de" });
  await fromTheDoors(page, "Rätsel", "Hühner und Wölfe", "Anhören");
  await press(page, "ArrowUp");
  const counted = await link(page);
  await page.fill("#file", OWN);
  await page.click("#watch");
  const invented = await link(page);

  await open(page, counted);
  await shows(page, "4 Hühner");
  await open(page, invented);
  await shows(page, "<img src=x");
  assert.equal(await page.locator("main img").count(), 0);
});

test("a link of the first format opens whole", async (t) => {
  const page = await visit(t, { hash: storedLink(1) });
  await shows(page, "4 Frösche");
  await shows(page, "2 Enten");
  assert.equal(await page.inputValue("#model"), "pirate-audio");
  assert.match(await page.inputValue("#file"), /^title = "Teich & Co"/);
});

test("a link of the second format opens whole", async (t) => {
  const page = await visit(t);
  const hashes = storedLink(2).split("\n");
  const expected = ["2 Züge", "A lion comes too", "DFS"];
  assert.equal(hashes.length, expected.length);
  for (const [i, hash] of hashes.entries()) {
    await page.goto(ADDRESS + hash);
    await shows(page, expected[i]);
    assert.equal(await link(page), ADDRESS + hash);
  }
});

test("a link opens with a tracker's fields on its end", async (t) => {
  const page = await visit(t);
  for (const ending of ["&utm_source=x", "?utm_source=x&utm_medium=y", "&"]) {
    for (const [hash, words] of [
      [storedLink(1), "4 Frösche"],
      ["#counts=1-2-3", "3 lions"],
    ]) {
      await page.goto(ADDRESS + hash + ending);
      await shows(page, words);
      assert.equal(await page.textContent("#notice"), "");
    }
  }
});

test("a link opens again in the same tab, and a damaged one leaves the box alone", async (t) => {
  const page = await visit(t, { hash: "#counts=1-2-3" });
  await press(page, "ArrowUp");
  await shows(page, "2 goats");
  await page.goto(`${ADDRESS}#counts=1-2-3`);
  await shows(page, "1 goat ");
  await page.goto(`${ADDRESS}#counts=9`);
  await page.waitForSelector("text=This link is damaged");
  await shows(page, "3 lions");
});

test("on a phone the reason for a refusal is in sight", async (t) => {
  const viewport = { width: 360, height: 400 };
  const page = await visit(t, { hash: "#puzzle=river&counts=1-3-2", viewport });
  await page.click("#share");
  assert.ok(await page.evaluate(() => scrollY > 100));
  const { y, height } = await page.locator("#notice").boundingBox();
  assert.ok(y >= 0 && height > 20 && y + height <= viewport.height);
});

test("the file chooser takes any file, and a download outlives its click", async (t) => {
  const before = () => (URL.revokeObjectURL = () => console.error("revoked"));
  const page = await visit(t, { before });
  assert.equal(await page.getAttribute("#upload", "accept"), null);
  assert.match(await downloaded(page, "#download"), /^title/m);
});

test("a damaged link gets its cause and the usual box", async (t) => {
  const page = await visit(t, { hash: "#puzzle=moat" });
  assert.match(await page.textContent("#notice"), /^This link is damaged/);
  for (const [hash, cause] of [
    [storedLink(1).slice(0, -9), "a part of its puzzle is missing"],
    ["#length=3&file=%3Cb%3E", "line 1"],
    ["#puzzle=<b>", 'there is no puzzle "<b>"'],
    ["#counts=1-2", "the counts do not suit"],
    ["#counts=1-2-10000", "the counts do not suit"],
    ["#counts=1-x-3", "no whole number"],
    ["#mode=sleep", 'there is no mode "sleep"'],
    ["#mode=play&moves=0-x", "a move is no whole number"],
    ["#mode=play&moves=0-3", "move 2 is against the rules"],
    ["#moves=0", "only a game can have moves"],
    ["#puzzle=river&counts=1-3-2&started=1", "the counts make no puzzle"],
    ["#puzzle=ferry&preset=<b>", 'has no preset "<b>"'],
    ["#counts=1-2-3&challenge=forest-easy", "both counts and challenge"],
    ["#language=xx", "there is no language"],
    ["#display=xx", "there is no display"],
    ["#%%", "a part of it means nothing"],
    [`#${"x".repeat(300_000)}`, "it is too long"],
  ]) {
    await page.goto(ADDRESS + hash);
    await page.waitForURL(ADDRESS);
    await shows(page, "Adventure");
    const notice = await page.textContent("#notice");
    assert.ok(notice.startsWith("This link is damaged") && notice.includes(cause), notice);
    assert.equal(await page.locator("#notice *").count(), 0);
  }
});

test("the config starts a real box with the page's language and counts", async (t) => {
  const page = await visit(t, { hash: "#puzzle=dragon-forest&counts=1-2-3-4&language=fr" });
  await page.selectOption("#puzzle", "forest");
  await page.focus("#box");
  await press(page, "ArrowUp");
  const config = await downloaded(page, "#config");
  assert.match(simulate(config, "wait:1").report.text.join(" "), /18 chèvres/);
});

test("printing gives the worksheet, and the answer on a second page", async (t) => {
  const page = await visit(t, { hash: "#puzzle=bridge&language=fr" });
  for (const format of ["Letter", "A4"])
    assert.equal(pagesOf(await page.pdf({ format })).length, 2);
  assert.match(await page.textContent(".questions"), /Le pont.*lanterne.*Mon coup/s);
  assert.doesNotMatch(await page.textContent(".questions"), /17 minutes/);
  assert.match(await page.textContent(".answer"), /17 minutes/);

  await page.fill("#file", OWN);
  await page.click("#watch");
  assert.equal(pagesOf(await page.pdf()).length, 2);
  assert.equal(await page.textContent(".questions h1"), "<img src=x onerror=alert(1)>");
});

/** Returns the text of the pages before the answer, which must be at the top of a page. */
async function questionsOf(page, format) {
  const pages = pagesOf(await page.pdf({ format }));
  const first = pages.findIndex((text) => text.includes("The answer:"));
  assert.match(pages[first], /^\s*The answer:/);
  assert.ok(pages.every((text) => text.trim() !== ""));
  return pages.slice(0, first).join("");
}

test("a worksheet has a row for every move, and all of its rules", async (t) => {
  const page = await visit(t, { hash: "#puzzle=two-families" });
  for (const format of ["Letter", "A4"]) {
    const rows = (await questionsOf(page, format)).match(/^ *\d+\.$/gm);
    assert.equal(rows.length, 20);
  }

  const names = ["ant", "bee", "cow", "doe", "elk", "fly", "gnu", "hog"];
  let file = 'title = "Many rules"\n';
  for (const name of names) file += `[[traveller]]\nname = "${name}"\n`;
  file += '[[traveller]]\nname = "keeper"\n';
  for (const [i, one] of names.entries()) {
    for (const other of names.slice(i + 1)) {
      file += `[[rule]]\nnever = ["${one}", "${other}"]\nunless = ["keeper"]\n`;
    }
  }
  await page.fill("#file", file);
  await page.click("#watch");
  assert.equal((await questionsOf(page, "Letter")).match(/gnu/g).length, 8);
});
