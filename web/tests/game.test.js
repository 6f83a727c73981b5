// The game: touching the picture, the stars in two tabs, and a level's link and worksheet.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  ADDRESS,
  choose,
  goTo,
  pagesOf,
  press,
  screen,
  shows,
  skipRules,
  storedLink,
} from "./browser.js";
import { fieldsOf, link, newTab, open, reload, visit } from "./visit.js";

const GAME = { hash: "#mode=game&display=breadboard", reducedMotion: "reduce" };

const kept = (page, key = "talebox-progress") =>
  page.evaluate((it) => localStorage.getItem(it), key);

/** From the list of players to the first result. The guide helps one who only presses Select. */
async function winTheNextLevel(page, player) {
  await page.focus("#box");
  await choose(page, player);
  for (let presses = 0; !(await page.$('#box[data-screen="result"]')); presses++) {
    assert.ok(presses < 60);
    await press(page, "Enter");
  }
  await shows(page, "2 stars");
}

/** Taps a pixel of a display of 128 by 64. */
async function tap(page, x, y) {
  const box = await page.locator("#display").boundingBox();
  const scale = Math.min(box.width / 128, box.height / 64);
  const [left, top] = [box.x + box.width / 2 - 64 * scale, box.y + box.height / 2 - 32 * scale];
  await page.touchscreen.tap(left + x * scale, top + y * scale);
}

for (const viewport of [
  { width: 360, height: 640 },
  { width: 1024, height: 500 },
]) {
  test(`fingers alone load the boat and row it, at a width of ${viewport.width}`, async (t) => {
    const page = await visit(t, { ...GAME, viewport, hasTouch: true });
    await tap(page, 64, 25);
    await screen(page, "path");
    await tap(page, 16, 38);
    await screen(page, "rules");
    while (await page.$('#box[data-screen="rules"]')) await tap(page, 64, 20);
    await screen(page, "guide");
    await tap(page, 64, 20);
    await shows(page, "hare");
    await tap(page, 12, 45);
    await tap(page, 48, 49);
    await shows(page, "far: frog and goat");
  });
}

test("two tabs lose none of each other's stars, and a reload keeps the place", async (t) => {
  const page = await visit(t, GAME);
  const other = await newTab(page, page.url() + GAME.hash);
  await winTheNextLevel(page, "fox");
  await winTheNextLevel(other, "frog");
  await press(page, "Enter");
  await reload(page);
  await screen(page, "rules");
  await press(page, "Escape");
  await shows(page, "Level 2");
  assert.equal((await kept(page)).match(/levels = \[\[2, 1\]\]/g).length, 2);

  await page.keyboard.down("Escape");
  await screen(page, "grown-ups");
  await page.keyboard.up("Escape");
  await choose(page, "Forget: frog");
  for (const digit of [4, 7, 3, 6]) await press(page, ...Array(digit).fill("ArrowUp"), "Enter");
  await other.waitForFunction(() =>
    localStorage.getItem("talebox-progress").includes("forgotten = 1"),
  );
  await press(other, "Escape");
  await shows(other, "Level 1");
  assert.equal((await kept(other)).match(/levels = \[\[2, 1\]\]/g).length, 1);
});

test("progress from a later release is kept aside", async (t) => {
  const page = await visit(t, GAME);
  await page.evaluate(() => localStorage.setItem("talebox-progress", "version = 2"));
  await reload(page);
  await winTheNextLevel(page, "owl");
  assert.equal(await kept(page, "talebox-progress-kept-1"), "version = 2");
  assert.match(await kept(page), /^version = 1/);
});

test("the page says when it cannot save the stars, and saves them once it can", async (t) => {
  const page = await visit(t, GAME);
  await page.evaluate(() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => {
      throw new Error("full");
    };
  });
  assert.ok(await page.isHidden("#unsaved"));
  await winTheNextLevel(page, "owl");
  assert.match(await page.locator("#unsaved:visible").textContent(), /cannot save your stars/);
  await page.evaluate(() => (Storage.prototype.setItem = window.setItem));
  await press(page, "ArrowDown");
  assert.ok(await page.isHidden("#unsaved"));
  assert.match(await kept(page), /levels = \[\[2, 1\]\]/);
});

test("a level is linked and printed, and its link counts for nobody", async (t) => {
  const page = await visit(t, GAME);
  await press(page, "Enter", "Enter");
  await screen(page, "rules");
  const address = await link(page);
  assert.equal(fieldsOf(address), storedLink(4));
  await open(page, ADDRESS + storedLink(4));
  await skipRules(page);
  await press(page, "Escape");
  await shows(page, "near: frog, hare and goat");
  await open(page, ADDRESS + storedLink(3));
  await skipRules(page);
  await shows(page, "near: mouse, owl and goat");
  await goTo(page, "teach");
  const [questions, answer] = pagesOf(await page.pdf());
  assert.match(questions, /Level 1[^]*two seats/);
  assert.match(answer, /3 crossings/);
  await open(page, ADDRESS + storedLink(4).replace("path-1-", "crossing-21-"));
  assert.match(await page.textContent("#notice"), /no level 21/);
});
