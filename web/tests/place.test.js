// The link, the worksheet and a restart all follow what is open in the box.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  COUNTS,
  choose,
  fromTheDoors,
  goTo,
  pagesOf,
  press,
  screen,
  shows,
  skipRules,
} from "./browser.js";
import { fieldsOf, link, newTab, reload, showOn, visit } from "./visit.js";

const inSight = (page) => page.locator("#in-sight p").allTextContents();

/** Opens a challenge with the box's buttons, and makes two moves in it. */
async function playTwoMoves(page) {
  await fromTheDoors(page, "Puzzles", "Hard: 5 chickens", "Play it");
  await skipRules(page);
  for (const pick of ["wolf", "wolf", "wolf", "Row!", "wolf", "Row!"]) await choose(page, pick);
  await shows(page, "2 moves");
}

test("a challenge is on the worksheet and in a link that opens the game", async (t) => {
  const page = await visit(t, { reducedMotion: "reduce" });
  await playTwoMoves(page);
  assert.match(pagesOf(await page.pdf())[0], /Hard: 5 chickens.*5 chickens and 5 wolves/s);
  const other = await newTab(page, await link(page));
  await screen(other, "play");
  assert.equal((await inSight(other))[0], (await inSight(page))[0]);
  await shows(other, "2 moves");
});

test("each ferry has its own link and worksheet", async (t) => {
  const page = await visit(t, { hash: "#puzzle=ferry" });
  await press(page, "ArrowDown", "ArrowDown");
  const name = await page.textContent("#selected");
  const listed = await newTab(page, await link(page));
  assert.equal(await listed.textContent("#selected"), name);
  await page.focus("#box");
  await press(page, "Enter");
  const told = await newTab(page, await link(page));
  await screen(told, "tale");
  for (const tab of [page, listed, told]) assert.match(pagesOf(await tab.pdf())[0], /\bhen\b/);
});

test("a game outlives another language, another display and a reload", async (t) => {
  const page = await visit(t);
  await playTwoMoves(page);
  await page.selectOption("#language", "de");
  await shows(page, "2 Züge");
  await showOn(page, "pirate-audio");
  await shows(page, "2 Züge");
  await page.emulateMedia({ reducedMotion: "reduce" });
  await reload(page);
  await shows(page, "2 Züge");
  assert.equal(await page.getAttribute("#display", "width"), "240");
});

test("the link follows the box and its language, and refused counts get none", async (t) => {
  const page = await visit(t, { hash: "#puzzle=river" });
  await page.click("#up");
  await page.selectOption("#language", "es");
  assert.match(fieldsOf(await link(page)), /language=es.*counts=4-3-2$/);
  await page.selectOption("#language", "en");
  await page.click("#down");
  await page.click("#down");
  await goTo(page, "teach");
  assert.match(await page.textContent("#refusal"), /^Wolves outnumber/);
  assert.ok((await page.isHidden("#link")) && (await page.isHidden("#print")));
});

test("the link of a finished game does not carry its answer", async (t) => {
  const page = await visit(t, { hash: "#mode=play&counts=1-1-0&started=1" });
  await skipRules(page);
  await choose(page, "wolf eats goat");
  for (const name of ["party", "result"]) {
    await screen(page, name);
    await screen(await newTab(page, await link(page)), "rules");
    await page.focus("#box");
    await press(page, "Enter");
  }
});

test("at a menu no puzzle is printed, and a reload stays there", async (t) => {
  const page = await visit(t, { hash: COUNTS });
  await press(page, "ArrowUp");
  await fromTheDoors(page, "More", "Race the searches");
  await reload(page);
  await screen(page, "races");
  assert.match(pagesOf(await page.pdf())[0], /Open a puzzle first/);
  await fromTheDoors(page, "Puzzles", "Magic forest", "Hear it");
  await shows(page, "18 goats");
});

test("the page starts in the browser's language, unless a link names one", async (t) => {
  const before = () => Object.defineProperty(navigator, "languages", { value: ["ja", "fr-CA"] });
  await shows(await visit(t, { before }), "Aventure");
  await shows(await visit(t, { before, hash: "#language=de" }), "17 Ziegen");
  await shows(await visit(t, { locale: "ja" }), "Adventure");
});

test("a language that was picked is remembered, and a link's is not", async (t) => {
  const page = await visit(t);
  await page.selectOption("#language", "pl");
  await shows(await newTab(page, `${page.url()}#language=de`), "17 Ziegen");
  await shows(await newTab(page), "Przygoda");
});

test("whatever the browser's storage holds, the page starts", async (t) => {
  const page = await visit(t);
  for (const value of ["{", "7", '"x"', "[1, null]", '{"open":7,"text":7}', '{"language":"xx"}']) {
    await page.evaluate((value) => {
      for (const key of ["talebox-choice", "talebox-editor"]) sessionStorage.setItem(key, value);
      for (const key of ["drafts", "series", "language", "address"])
        localStorage.setItem(`talebox-${key}`, value);
    }, value);
    await reload(page);
    await shows(page, "Adventure");
    await goTo(page, "make");
    assert.equal(await page.textContent("#mistake"), "No mistakes.");
    await goTo(page, "teach");
    assert.equal(await page.textContent("#refusal"), "");
    await goTo(page, "play");
  }
});

test("with storage switched off, a reload still opens the link", async (t) => {
  const before = () => {
    for (const area of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, area, { get: () => JSON.parse("refused") });
    }
  };
  const page = await visit(t, { before, hash: "#counts=1-2-3" });
  await reload(page);
  await shows(page, "3 lions");
  await goTo(page, "make");
  await page.click("#as-text");
  await page.fill("#file", "# mine");
  assert.match(await page.textContent("#undrafted:visible"), /cannot keep your draft/);
});
