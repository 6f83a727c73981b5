// The box itself: its buttons, its pictures and its rest.

import assert from "node:assert/strict";
import { test } from "node:test";

import { ADDRESS, COUNTS, choose, fromTheDoors, goTo, press, screen, shows } from "./browser.js";
import { config, link, newTab, reload, simulate, visit } from "./visit.js";

test("the keyboard sets counts, holds, and hears the tale out", async (t) => {
  const page = await visit(t, { hash: COUNTS });
  await shows(page, "17 goats");
  await page.keyboard.down("ArrowUp");
  await page.waitForFunction(() =>
    /[2-9]\d goats/.test(document.querySelector("#in-sight").textContent),
  );
  await page.keyboard.up("ArrowUp");
  await press(page, "Enter", "Enter", "Enter");
  await shows(page, "The Magic Forest");
  await page.keyboard.down("Enter");
  await shows(page, "The End");
  await page.keyboard.up("Enter");
  await press(page, "Escape", "Escape", "Escape", "ArrowDown");
  assert.equal(await page.textContent("#selected"), "Wolf, goat, cabbage");
  await page.getByRole("button", { name: "Down", exact: true }).focus();
  await press(page, "Space");
  assert.equal(await page.textContent("#selected"), "Chickens and wolves");
});

test("a phone fits it, and touch, mouse and a screen reader each press once", async (t) => {
  const page = await visit(t, {
    hash: COUNTS,
    viewport: { width: 360, height: 640 },
    hasTouch: true,
  });
  await page.tap("#up");
  await page.click("#up");
  await page.evaluate(() => document.querySelector("#up").click());
  await shows(page, "20 goats");
  await page.click("#select", { delay: 900 });
  await shows(page, "digit");
  const { y, height } = await page.locator("#select").boundingBox();
  assert.ok(y + height < 640 && height >= 44);
  for (const language of ["en", "de", "es", "fr", "pl"]) {
    await page.selectOption("#language", language);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, language);
  }
});

test("the page speaks the language of the box, and names every control", async (t) => {
  const page = await visit(t, { hash: COUNTS });
  await page.getByRole("combobox", { name: "Language" }).selectOption({ label: "Deutsch" });
  await shows(page, "17 Ziegen");
  assert.equal(await page.getAttribute("html", "lang"), "de");
  const outline = await page.locator("main").ariaSnapshot();
  assert.match(await page.textContent("#about"), /^Eine Märchenbox/);
  assert.match(outline, /log "Auf dem Display":[^]*17 Ziegen/);
  assert.doesNotMatch(outline, /- (button|combobox|textbox|switch|heading|region)(?! ")|undefined/);
});

/** Runs in the page. The PNG is a whole multiple of the display's size. */
async function hasPixelsOf(png) {
  const canvas = document.querySelector("#display");
  const { width, height } = canvas;
  const native = new OffscreenCanvas(width, height).getContext("2d");
  native.imageSmoothingEnabled = false;
  native.drawImage(await createImageBitmap(new Blob([new Uint8Array(png)])), 0, 0, width, height);
  const ours = canvas.getContext("2d").getImageData(0, 0, width, height).data;
  const theirs = native.getImageData(0, 0, width, height).data;
  return ours.every((level, i) => level === theirs[i]);
}

async function assertComesToShow(page, png, name) {
  const deadline = Date.now() + 10_000;
  while (!(await page.evaluate(hasPixelsOf, png))) assert.ok(Date.now() < deadline, name);
}

/** The downloaded config, for a box that starts where the page's link did, with its sound off. */
async function configOnTheCounts(page) {
  return (await config(page)).replace(/^(start_on|sound) = .*\n/gm, "");
}

test("every display shows the native simulator's pixels, with the downloaded config", async (t) => {
  const page = await visit(t, { hash: "#language=pl" });
  await goTo(page, "teach");
  const displays = await page.$$eval("#model option", (all) => all.map((option) => option.value));
  assert.equal(displays.length, 13);
  for (const display of displays) {
    await page.goto(`${ADDRESS}#language=pl&display=${display}`);
    await screen(page, "counts");
    let text = await configOnTheCounts(page);
    // The page has four buttons even where the board has none.
    if (text.includes("nie ma przycisków")) {
      text += "up_pin = 5\ndown_pin = 6\nselect_pin = 13\nback_pin = 19\n";
    }
    await page.focus("#box");
    await press(page, "ArrowUp", "Enter");
    await assertComesToShow(page, simulate(text, "up,select").png, `${display}: the counts`);
    await fromTheDoors(page);
    await press(page, "ArrowDown");
    const menu = simulate(text, "back,down,wait:3000");
    await assertComesToShow(page, menu.png, `${display}: the menu`);
  }
});

test("a tale ends on the native simulator's pixels", async (t) => {
  const page = await visit(t, { hash: "#counts=2-1-1", reducedMotion: "reduce" });
  const text = `${await configOnTheCounts(page)}animate = false\n`;
  const { png } = simulate(text, "select,select,select,wait:200000");
  await page.focus("#box");
  await press(page, "Enter", "Enter", "Enter");
  assert.equal(await page.evaluate(hasPixelsOf, png), false);
  await page.keyboard.down("Enter");
  await shows(page, "The End");
  await assertComesToShow(page, png, "the end");
});

test("a long search leaves the buttons alive, and Back cancels it", async (t) => {
  const page = await visit(t, { hash: "#puzzle=river&counts=999-999-9" });
  await fromTheDoors(page, "More", "Race the searches");
  await choose(page, "Chickens and wolves");
  await press(page, "Enter", "Enter", "Enter");
  await shows(page, "IDDFS");
  await shows(page, "stop");
  await press(page, "Escape");
  await screen(page, "river-counts");
});

test("the page starts on the doors, and Listen goes on through a reload and in a new tab", async (t) => {
  const page = await visit(t, { reducedMotion: "reduce" });
  const inSight = (tab) => tab.textContent("#in-sight");
  await shows(page, "Adventure");
  await choose(page, "Listen");
  await screen(page, "tale");
  const title = await inSight(page);
  while (await page.$('#box[data-screen="tale"]')) await press(page, "ArrowDown");
  await screen(page, "question");
  const question = await inSight(page);
  await reload(page);
  assert.equal(await inSight(page), question);
  const other = await newTab(page, await link(page));
  await screen(other, "tale");
  assert.notEqual(await inSight(other), title);
});

function countingTimers() {
  const usual = window.setTimeout;
  window.timers = 0;
  window.setTimeout = (...all) => {
    window.timers++;
    return usual(...all);
  };
}

for (const reducedMotion of ["reduce", "no-preference"]) {
  test(`with the motion preference ${reducedMotion}, a scene ends in a page at rest`, async (t) => {
    const page = await visit(t, {
      hash: "#display=breadboard",
      reducedMotion,
      before: countingTimers,
    });
    await fromTheDoors(page, "Puzzles", "Easy: the old riddle", "Play it");
    await screen(page, "rules");
    const timers = () => page.evaluate(() => window.timers);
    const atFirst = await timers();
    await page.waitForTimeout(4000);
    const afterTheScene = await timers();
    assert.equal(afterTheScene > atFirst, reducedMotion !== "reduce");
    await page.waitForTimeout(2000);
    assert.equal(await timers(), afterTheScene);
  });
}
