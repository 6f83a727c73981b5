// A link opens whole, or is refused.

import assert from "node:assert/strict";
import { test } from "node:test";

import { ADDRESS, fromTheDoors, goTo, press, screen, shows, storedLink } from "./browser.js";
import { fieldsOf, link, open, visit } from "./visit.js";

test("a link carries the puzzle, the counts and the language", async (t) => {
  const page = await visit(t, { hash: "#language=de" });
  await fromTheDoors(page, "Rätsel", "Hühner und Wölfe", "Anhören");
  await press(page, "ArrowUp");
  await open(page, await link(page));
  await shows(page, "4 Hühner");
});

test("a link of the first format opens whole", async (t) => {
  const page = await visit(t, { hash: storedLink(1) });
  await shows(page, "4 Frösche");
  await shows(page, "2 Enten");
  assert.equal(await page.getAttribute("#display", "width"), "240");
  await goTo(page, "make");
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
    assert.equal(fieldsOf(await link(page)), hash);
  }
});

test("a checked link opens whole, with its own puzzle and an exhibit's times", async (t) => {
  const page = await visit(t, { hash: storedLink(5) });
  await shows(page, "Bring alle hinüber");
  await page.waitForSelector("body.exhibit");
  await goTo(page, "make");
  assert.equal(await page.inputValue("#title"), "Über den Bach.");
});

test("a new link is refused wherever it is cut or changed", async (t) => {
  const page = await visit(t, { hash: "#puzzle=two-families&mode=play" });
  const hash = new URL(await link(page)).hash;
  const cuts = Array.from({ length: hash.length - 2 }, (_, i) => hash.slice(0, i + 2));
  const damaged = [...cuts, hash.replace("&mode=play", ""), storedLink(1).slice(0, -9)];
  const notices = await page.evaluate((hashes) => {
    return hashes.map((hash) => {
      history.replaceState(null, "", hash);
      dispatchEvent(new Event("popstate"));
      return document.querySelector("#notice").textContent;
    });
  }, damaged);
  assert.deepEqual(
    damaged.filter((_, i) => !notices[i].includes("cut short")),
    [],
  );
  await screen(page, "rules");
});

test("a refusal is in the page's language", async (t) => {
  for (const [hash, notice] of [
    ["#link=2&puzzle=bridge", /^Dieser Link wurde unterwegs gekürzt/],
    ["#puzzle=moat", /^Dieser Link ist beschädigt.* nicht kennt\.$/],
  ]) {
    assert.match(await (await visit(t, { hash, locale: "de" })).textContent("#notice"), notice);
  }
});

test("a link opens with a full stop, a bracket or a tracker's fields on its end", async (t) => {
  const page = await visit(t, { hash: "#counts=1-2-3" });
  const trackers = ["&utm_source=x", "?utm_source=x&utm_medium=y", "&"];
  for (const [hash, words, endings] of [
    [new URL(await link(page)).hash, "3 lions", [...trackers, ".", ")", ").", "]", ">", "!"]],
    [storedLink(1), "4 Frösche", trackers],
    ["#language=en&counts=1-2-4", "4 lions", [...trackers, ".", ")."]],
  ]) {
    for (const ending of endings) {
      await page.goto(ADDRESS + hash + ending);
      await page.waitForURL(ADDRESS);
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

test("a damaged link gets its cause and the usual box", async (t) => {
  const page = await visit(t, { hash: "#puzzle=moat" });
  assert.match(await page.textContent("#notice"), /^This link is damaged/);
  for (const [hash, cause] of [
    ["#packed=abc", "cannot be unpacked"],
    ["#return=-1", "return must be a number of seconds"],
    ["#mode=guess&counts=1-2-10", "from 1 to 9"],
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
