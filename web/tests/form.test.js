// The form, on a tablet and on a phone.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";

import { shows, skipRules } from "./browser.js";
import { downloaded, link, open, reload, simulate, visit } from "./visit.js";

const DEVICES = { tablet: { width: 820, height: 1180 }, phone: { width: 360, height: 740 } };
const LYNX = readFileSync(new URL("../../tests/pictures/lynx.jpg", import.meta.url));
const photo = (name, buffer = LYNX) => ({ name, mimeType: "image/jpeg", buffer });

async function tap(page, ...ids) {
  for (const id of ids) await page.tap(`#${id}`);
}

async function afresh(t, viewport, place, animals, more = {}) {
  const page = await visit(t, { showsForm: true, hasTouch: true, viewport, ...more });
  await tap(page, "afresh", `place-${place}`, ...animals.flatMap((it) => ["add", `pick-${it}`]));
  return page;
}

async function choose(page, numbers) {
  for (const [id, n] of Object.entries(numbers)) await page.selectOption(`#${id}`, String(n));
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

  test(`a drawing made with a finger is in the draft, the link and the download on a ${device}`, async (t) => {
    const page = await afresh(t, viewport, "space", ["robot"]);
    await tap(page, "add", "draw", "done");
    await page.locator("#photo-problem", { hasText: "No drawing" }).waitFor();
    await tap(page, "pen-1");
    const { x, y } = await page.locator("#pad").boundingBox();
    await page.mouse.move(x + 40, y + 40);
    await page.mouse.down();
    for (const [right, down] of [
      [200, 40],
      [120, 160],
      [40, 40],
    ])
      await page.mouse.move(x + right, y + down);
    await page.mouse.up();
    await tap(page, "done");
    await page.fill("#name-1", "zog");
    const text = await downloaded(page, "#download");
    assert.match(text, /name = "zog"\npicture = "data:image\/png;base64,/);
    await tap(page, "play");
    const address = await link(page);
    await reload(page);
    assert.equal(await page.inputValue("#file"), text);
    await page.evaluate(() => [localStorage, sessionStorage].forEach((it) => it.clear()));
    await open(page, address);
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
  const page = await visit(t);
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
  assert.match(await page.textContent("#form"), /when the text has been mended/);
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
  assert.match(await page.textContent("#mistake"), /^Niemand kann steuern/);
  assert.match(
    await page.inputValue("#file"),
    /name = "Luchs"\npicture = "data:.*\narticle = "der"/,
  );
});

test("a puzzle file is opened with the picture beside it, or the page names the picture", async (t) => {
  const page = await visit(t, { showsForm: true });
  const buffer = Buffer.from('[[traveller]]\nname = "lynx"\npicture = "lynx.jpg" # mine\n');
  await page.setInputFiles("#upload", { name: "a.toml", mimeType: "text/plain", buffer });
  await page.locator("#verdict", { hasText: '"lynx.jpg" is not here yet' }).waitFor();
  await page.setInputFiles("#upload", photo("Lynx.JPG"));
  await page.locator("#verdict", { hasText: /1 move!$/ }).waitFor();
  assert.match(await page.inputValue("#file"), /picture = "data:.*" # mine/);
});

test("a forest of one kind is asked for another animal, in the form's own words", async (t) => {
  const page = await afresh(t, DEVICES.phone, "wood", ["cat"]);
  assert.match(await page.textContent("#mistake"), /add another animal/);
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
  const drafts = () => page.$$eval("#sample option", (all) => all.map((it) => it.value));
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
  await tap(page, "play");
  await skipRules(page);
  await shows(page, "léa, Chat 2 et Bear");
  await page.fill("#name-0", "moi");
  assert.match(await verdict(page), /Comment t'appelles-tu/);
  await page.fill("#name-0", "Léa 🦄");
  assert.match(await verdict(page), /ne peut pas afficher 🦄/);
});
