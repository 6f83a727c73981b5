// The form, on a phone, a tablet and a whiteboard.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";

import { SIZES as DEVICES, goTo, shows, skipRules } from "./browser.js";
import { downloaded, editing, fromTheShelf, link, open, reload, simulate, visit } from "./visit.js";

const LYNX = readFileSync(new URL("../../tests/pictures/lynx.jpg", import.meta.url));
const photo = (name, buffer = LYNX) => ({ name, mimeType: "image/jpeg", buffer });

async function tap(page, ...ids) {
  for (const id of ids) await page.tap(`#${id}`);
}

async function afresh(t, viewport, place, animals, more = {}) {
  const page = await visit(t, { hash: "#make", hasTouch: true, viewport, ...more });
  await tap(page, "afresh", `place-${place}`, ...animals.flatMap((it) => ["add", `pick-${it}`]));
  return page;
}

async function choose(page, numbers) {
  for (const [id, n] of Object.entries(numbers)) await page.selectOption(`#${id}`, String(n));
}

async function drawATriangle(page, left) {
  const { x, y } = await page.locator("#pad").boundingBox();
  await page.mouse.move(x + left, y + 40);
  await page.mouse.down();
  await page.mouse.move(x + left + 120, y + 40);
  await page.mouse.move(x + left + 60, y + 160);
  await page.mouse.move(x + left, y + 40);
  await page.mouse.up();
}

const verdict = (page) => page.textContent("#verdict");

for (const [device, viewport] of Object.entries(DEVICES)) {
  test(`wolf, goat and cabbage is made by taps alone on a ${device}`, async (t) => {
    const page = await afresh(t, viewport, "water", ["wolf", "goat", "cabbage", "farmer"]);
    await tap(page, "rows-0", "rows-1", "rows-2", "add-never", "never-0-0", "never-0-1");
    assert.match(await page.textContent("#mistake"), /tap somebody who keeps the peace/);
    await tap(page, "unless-0-3", "add-never", "never-1-1", "never-1-2", "unless-1-3");
    assert.equal(await verdict(page), "It can be done, in 7 moves!");
    await choose(page, { seats: 1 });
    assert.equal(await verdict(page), "This one cannot be done. Watch it to see why.");
    const sizes = await page.$$eval("#form :is(button, select, input)", (all) =>
      all.map((it) => it.getBoundingClientRect().toJSON()),
    );
    assert.ok(sizes.every((it) => it.width >= 43 && it.height >= 43 && it.right <= viewport.width));
  });

  test(`no tap moves the page, and the advice covers nothing, on a ${device}`, async (t) => {
    const page = await afresh(t, viewport, "water", ["wolf", "goat", "farmer"], { locale: "de" });
    const taps = `add-never never-0-0 unless-0-2 never-0-1 never-0-1 rows-0 rows-1 rows-2 add-more
      never_more-1-0 than-1-1 remove-rule-1 undo vessel-raft place-bridge place-wood add-meal
      first-left-0-nobody eater-0-2 place-space remove-2 as-text as-form afresh undo`;
    for (const id of taps.split(/\s+/)) {
      await page.locator(`#${id}`).scrollIntoViewIfNeeded();
      // What adds or removes a card gives its place to a card, and then the rest must stand still.
      const anchor = page.locator(/^(add|remove|undo)/.test(id) ? "#afresh" : `#${id}`);
      const before = (await anchor.boundingBox()).y;
      await tap(page, id);
      assert.ok(Math.abs((await anchor.boundingBox()).y - before) <= 1, id);
      const [desk, advice] = await Promise.all(
        ["#desk", "#advice"].map((part) => page.locator(part).boundingBox()),
      );
      assert.ok(desk.y + desk.height <= advice.y + 1 || desk.x + desk.width <= advice.x + 1, id);
      if (id !== "as-text")
        assert.doesNotMatch(await page.textContent("#status"), /=|\[|Zeile/, id);
    }
  });

  test(`a drawing made with a finger is in the draft, the link and the download on a ${device}`, async (t) => {
    const page = await afresh(t, viewport, "space", ["robot"]);
    await tap(page, "add", "draw", "done");
    await page.locator("#photo-problem", { hasText: "No drawing" }).waitFor();
    await tap(page, "pen-1");
    await drawATriangle(page, 40);
    await tap(page, "done");
    await page.fill("#name-1", "zog");
    const text = await downloaded(page, "#download");
    assert.match(text, /name = "zog"\npicture = "data:image\/png;base64,/);
    await tap(page, "play-it");
    const address = await link(page);
    await reload(page);
    assert.equal(await page.inputValue("#file"), text);
    await page.evaluate(() => [localStorage, sessionStorage].forEach((it) => it.clear()));
    await open(page, address);
    await goTo(page, "make");
    assert.equal(await page.inputValue("#file"), text);

    const folder = mkdtempSync(`${tmpdir()}/talebox-`);
    const onABox = (file) => {
      writeFileSync(`${folder}/mine.toml`, file);
      return simulate(`puzzle_folder = "${folder}"\npuzzles = "mine"`, "select").png;
    };
    assert.notDeepEqual(onABox(text), onABox(text.replace(/picture = .*/, "")));
  });
}

test("chameleons that change colour get a goal, and keep their meals when one is renamed", async (t) => {
  const colours = ["red", "green", "blue"].map((colour) => `${colour}-chameleon`);
  const page = await afresh(t, DEVICES.tablet, "wood", colours);
  await choose(page, { "count-0": 4, "count-1": 7, "count-2": 6, "goal-0": 0, "goal-1": 0 });
  for (const [i, [one, other, both]] of ["012", "021", "120"].entries()) {
    await tap(
      page,
      "add-meal",
      `eater-${i}-${one}`,
      `food-${i}-${other}`,
      `first-left-${i}-${both}`,
      `second-left-${i}-${both}`,
    );
  }
  await page.locator("#name-0").clear();
  await page.locator("#name-0").pressSequentially("green chameleon's pal");
  assert.equal(await verdict(page), "It can be done, in 7 moves!");
  assert.match(await page.inputValue("#file"), /picture = "red chameleon"/);
  await tap(page, "remove-2");
  assert.doesNotMatch(await page.inputValue("#file"), /blue|meal/);
});

test("the form changes only what was tapped, and loses no comment", async (t) => {
  const text = `# By Ada\nseats = 2 # a small boat\n\n# The quick one\n[[traveller]]\nname = 'hare'\n\n[[traveller]]\nname   = "fox" # sly\n`;
  const page = await editing(t);
  await page.fill("#file", text);
  await page.click("#as-form");
  assert.equal(await page.inputValue("#file"), text);
  await choose(page, { seats: 3 });
  assert.equal(await page.inputValue("#file"), text.replace("2", "3"));
  for (const id of ["remove-0", "place-wood", "as-text"]) await page.click(`#${id}`);
  const comments = (file) => file.match(/#.*/g).sort();
  assert.deepEqual(comments(await page.inputValue("#file")), comments(text));
  await page.fill("#file", "[[animal");
  await page.click("#as-form");
  assert.match(
    await page.textContent("#mistake"),
    /^The pictures cannot mend this one. Tap "Text"/,
  );
});

test("a photo becomes an animal, and a mistake is said in the page's language", async (t) => {
  const page = await afresh(t, DEVICES.phone, "bridge", ["hare"], { locale: "de-DE" });
  await tap(page, "add");
  await page.setInputFiles("#photo", photo("torn.jpg", LYNX.subarray(0, 900)));
  await page.locator("#photo-problem", { hasText: "beschädigt" }).waitFor();
  await page.setInputFiles("#photo", photo("lynx.jpg"));
  await page.fill("#name-1", "Luchs");
  await tap(page, "article-1-der", "rows-0", "rows-1");
  assert.equal(await page.inputValue("#name-0"), "Hase");
  assert.match(
    await page.textContent("#mistake"),
    /Tippe bei jemandem auf „Kann die Laterne tragen“/,
  );
  assert.match(
    await page.inputValue("#file"),
    /name = "Luchs"\npicture = "data:.*\narticle = "der"/,
  );
});

test("a puzzle file is opened with the picture beside it, or the page names the picture", async (t) => {
  const page = await visit(t, { hash: "#make" });
  const buffer = Buffer.from('[[traveller]]\nname = "lynx"\npicture = "lynx.jpg" # mine\n');
  await page.setInputFiles("#upload", { name: "a.toml", mimeType: "text/plain", buffer });
  await page.locator("#verdict", { hasText: '"lynx.jpg" is not here yet' }).waitFor();
  await page.setInputFiles("#upload", photo("Lynx.JPG"));
  await page.locator("#verdict", { hasText: /1 move!$/ }).waitFor();
  assert.match(await page.inputValue("#file"), /picture = "data:.*" # mine/);
});

test("a forest of one kind is asked for another animal, in the form's own words", async (t) => {
  const page = await afresh(t, DEVICES.phone, "wood", ["cat"]);
  assert.match(await page.textContent("#mistake"), /Tap "Add somebody"/);
});

test("no animal's name breaks inside a word on a phone, in any language", async (t) => {
  const page = await afresh(t, DEVICES.phone, "wood", []);
  for (const language of ["en", "de", "es", "fr", "pl"]) {
    await page.selectOption("#language", language);
    await tap(page, "add");
    const broken = await page.$$eval("#animals button", (buttons) =>
      buttons.flatMap(({ lastChild: label }) =>
        [...label.data.matchAll(/\p{L}+/gu)].flatMap(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(label, index);
          range.setEnd(label, index + word.length);
          return range.getClientRects().length > 1 ? [word] : [];
        }),
      ),
    );
    assert.deepEqual(broken, [], language);
    await tap(page, "cancel");
  }
});

test("a pen can be picked straight after a quick stroke", async (t) => {
  const page = await afresh(t, DEVICES.tablet, "wood", [], { isMobile: true });
  await tap(page, "add", "draw");
  const { x, y } = await page.locator("#pad").boundingBox();
  const screen = await page.context().newCDPSession(page);
  // The touches carry their own times, so the stroke is as quick on a busy machine.
  const start = Date.now() / 1000;
  const touch = (type, step, touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + step / 100 });
  await touch("touchStart", 0, [{ x: x + 50, y: y + 100 }]);
  for (let step = 1; step < 10; step++)
    await touch("touchMove", step, [{ x: x + 50 + 40 * step, y: y + 100 }]);
  await touch("touchEnd", 10, []);
  await tap(page, "pen-1");
  assert.equal(await page.getAttribute("#pen-1", "aria-pressed"), "true");
});

test("a double tap removes one animal, and Undo brings it back with its rule after a reload", async (t) => {
  const page = await afresh(t, DEVICES.tablet, "water", ["wolf", "goat", "farmer"]);
  await tap(page, "add-never", "never-0-0", "never-0-1", "unless-0-2");
  const text = await page.inputValue("#file");
  await page.dblclick("#remove-0");
  assert.deepEqual((await page.inputValue("#file")).match(/name = .*/g), [
    'name = "goat"',
    'name = "farmer"',
  ]);
  await reload(page);
  await tap(page, "undo");
  assert.equal(await page.inputValue("#file"), text);
  await page.locator("#name-0").pressSequentially("ie");
  await tap(page, "undo");
  assert.equal(await page.inputValue("#name-0"), "wolf");
});

test("a look at the forest loses no minutes, and a stay there leaves them in a draft", async (t) => {
  const page = await afresh(t, DEVICES.tablet, "bridge", ["hare", "snail"]);
  await choose(page, { "minutes-1": 9 });
  const text = await page.inputValue("#file");
  const drafts = () => page.evaluate(() => JSON.parse(localStorage.getItem("talebox-drafts")));
  const listed = await drafts();
  await tap(page, "place-wood", "place-bridge");
  assert.equal(await page.inputValue("#file"), text);
  assert.deepEqual(await drafts(), listed);
  await tap(page, "place-wood", "place-space");
  assert.equal(await page.inputValue("#minutes-1"), "9");
  await tap(page, "place-bridge", "place-wood", "add-meal");
  assert.ok((await drafts()).includes(text));
});

test("a name is saved whole beside one that it begins with, and a taken name is refused", async (t) => {
  const page = await afresh(t, DEVICES.tablet, "water", ["fox", "hare"]);
  const names = async () => (await page.inputValue("#file")).match(/(?<=name = ").*(?=")/g);
  await page.fill("#name-0", "Luca");
  await page.locator("#name-1").clear();
  await page.locator("#name-1").pressSequentially("Luca");
  assert.match(await page.textContent("#mistake"), /Somebody else has that name/);
  assert.deepEqual(await names(), ["Luca", "hare"]);
  await page.locator("#name-1").pressSequentially("s");
  assert.deepEqual(await names(), ["Luca", "Lucas"]);
});

test("a typed name is somebody's own, and a second cat is named in the page's language", async (t) => {
  const page = await afresh(t, DEVICES.tablet, "water", ["cat", "cat", "dog"], { locale: "fr" });
  assert.equal(await page.inputValue("#name-1"), "Chat 2");
  await page.fill("#name-0", "léa");
  await page.fill("#name-2", "Bear");
  await tap(page, "play-it");
  await skipRules(page);
  await shows(page, "léa, Chat 2 et Bear");
  await page.goBack();
  await page.fill("#name-0", "moi");
  assert.match(await verdict(page), /Comment t'appelles-tu/);
  await page.fill("#name-0", "Léa 🦄");
  assert.match(await verdict(page), /ne peut pas afficher 🦄/);
});

test("Undo takes back a stroke or a wipe, and a drawing opens again, after a reload too", async (t) => {
  const page = await afresh(t, DEVICES.tablet, "water", []);
  const pad = () => page.$eval("#pad", (canvas) => canvas.toDataURL());
  const picture = async () => (await page.inputValue("#file")).match(/picture = .*/)[0];
  const finish = async () => {
    await tap(page, "done");
    await page.waitForSelector("#palette", { state: "hidden" });
  };
  await tap(page, "add", "draw");
  const empty = await pad();
  await drawATriangle(page, 40);
  const one = await pad();
  await drawATriangle(page, 200);
  await tap(page, "wipe");
  assert.equal(await pad(), empty);
  await tap(page, "unstroke", "unstroke");
  assert.equal(await pad(), one);
  await finish();
  const first = await picture();

  await tap(page, "picture-0");
  assert.equal(await pad(), one);
  await reload(page);
  await tap(page, "picture-0");
  await page.waitForSelector("#unstroke:enabled");
  assert.notEqual(await pad(), empty);
  await tap(page, "pen-1");
  await drawATriangle(page, 200);
  await finish();
  assert.notEqual(await picture(), first);
  await tap(page, "add", "draw");
  assert.equal(await pad(), empty);
});

test("the samples, their titles and a new puzzle follow the language, and are nobody's draft", async (t) => {
  const page = await visit(t, { hash: "#make" });
  await page.selectOption("#language", "fr");
  assert.match(await page.inputValue("#title"), /^Le pont/);
  await page.click("#afresh");
  await page.selectOption("#language", "de");
  assert.equal(await page.inputValue("#title"), "Mein eigenes Rätsel");
  for (const title of await page.locator("#samples button").allTextContents()) {
    await fromTheShelf(page, title);
    assert.equal(await page.inputValue("#title"), title);
    assert.doesNotMatch(
      await page.innerText("#desk"),
      /\b(the|fox|cat|owl|goat|kitten|cub|raft)\b/i,
    );
  }
  assert.equal(await page.locator("#drafts button").count(), 0);
});
