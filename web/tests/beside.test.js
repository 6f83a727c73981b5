// What is beside the box: the editor, links, the config and the worksheet.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { ADDRESS, choose, press, shows } from "./browser.js";
import { downloaded, open, screen, simulate, visit } from "./visit.js";

const OWN = `title = "<img src=x onerror=alert(1)>"
[[traveller]]
name = "Åsa & <b>"
[[traveller]]
name = "fox"
`;

const upload = (page, buffer) =>
  page.setInputFiles("#upload", { name: "a.toml", mimeType: "text/plain", buffer });

async function link(page) {
  await page.click("#share");
  return page.inputValue("#link");
}

test("a puzzle is invented, mended, played and watched", async (t) => {
  const page = await visit(t);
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
  page.once("dialog", (question) => question.dismiss());
  await page.selectOption("#sample", { label: "The Flimsy Raft" });
  assert.equal(await page.inputValue("#file"), OWN);
  await open(page, ADDRESS + storedLink());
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
  await press(page, "Escape");
  await choose(page, "Hühner und Wölfe");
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

function storedLink() {
  return readFileSync(new URL("../../tests/stored/link-1.txt", import.meta.url), "utf8").trim();
}

test("a link of the first format opens whole", async (t) => {
  const page = await visit(t, { hash: storedLink() });
  await shows(page, "4 Frösche");
  await shows(page, "2 Enten");
  assert.equal(await page.inputValue("#model"), "pirate-audio");
  assert.match(await page.inputValue("#file"), /^title = "Teich & Co"/);
});

test("a damaged link gets its cause and the usual box", async (t) => {
  const page = await visit(t);
  for (const [hash, cause] of [
    [storedLink().slice(0, -9), "a part of its puzzle is missing"],
    ["#length=3&file=%3Cb%3E", "line 1"],
    ["#puzzle=<b>", 'there is no puzzle "<b>"'],
    ["#counts=1-2", "the counts do not suit"],
    ["#counts=1-2-10000", "the counts do not suit"],
    ["#counts=1-x-3", "no whole number"],
    ["#language=xx", "there is no language"],
    ["#display=xx", "there is no display"],
    ["#%%", "a part of it means nothing"],
    [`#${"x".repeat(300_000)}`, "it is too long"],
  ]) {
    await open(page, ADDRESS + hash);
    await shows(page, "17 goats");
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

const pagesOf = (pdf) => pdf.toString("latin1").match(/\/Type \/Page\b/g).length;

test("printing gives the worksheet, and the answer on a second page", async (t) => {
  const page = await visit(t, { hash: "#puzzle=bridge&language=fr" });
  for (const format of ["Letter", "A4"]) assert.equal(pagesOf(await page.pdf({ format })), 2);
  assert.match(await page.textContent(".questions"), /Le pont.*lanterne.*Mon coup/s);
  assert.doesNotMatch(await page.textContent(".questions"), /17 minutes/);
  assert.match(await page.textContent(".answer"), /17 minutes/);

  await page.fill("#file", OWN);
  await page.click("#watch");
  assert.equal(pagesOf(await page.pdf()), 2);
  assert.equal(await page.textContent(".questions h1"), "<img src=x onerror=alert(1)>");
});
