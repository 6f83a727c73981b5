// Teach: what is handed out, its link and its code, and a real box's config.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import decode from "jsqr";

import {
  ADDRESS,
  PUBLIC,
  SIZES,
  choose,
  goTo,
  press,
  screen,
  shows,
  skipRules,
} from "./browser.js";
import {
  config,
  downloaded,
  editing,
  fieldsOf,
  linkShown,
  newTab,
  reload,
  simulate,
  visit,
} from "./visit.js";

async function scanned(page) {
  const [pixels, side] = await page.$eval("#code canvas", (canvas) => {
    const small = new OffscreenCanvas(canvas.width / 4, canvas.width / 4).getContext("2d");
    small.drawImage(canvas, 0, 0, canvas.width / 4, canvas.width / 4);
    const { data, width } = small.getImageData(0, 0, canvas.width / 4, canvas.width / 4);
    return [[...data], width];
  });
  return decode(new Uint8ClampedArray(pixels), side, side).data;
}

/** Follows the link that is shown, and checks that a pupil gets what the preview promised. */
async function follow(page, pupil) {
  assert.equal(await page.textContent("#refusal"), "");
  const promised = await page.getAttribute("#first-screen", "aria-label");
  assert.ok(promised.length > 5);
  await pupil.goto(await linkShown(page));
  await pupil.waitForURL(ADDRESS);
  await shows(pupil, promised);
  assert.equal(await pupil.textContent("#notice"), "");
}

for (const [device, viewport] of Object.entries(SIZES)) {
  test(`on a ${device} a teacher picks a forest, copies its link and shows its code`, async (t) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const page = await visit(t, { hash: "#teach", viewport, permissions, hasTouch: true });
    await page.selectOption("#puzzle", { label: "Magic forest" });
    await page.getByLabel("Goats", { exact: true }).fill("4");
    await page.tap("#as-tale");
    assert.match(fieldsOf(await linkShown(page)), /^#puzzle=forest&(?!.*mode).*counts=4-55-6/);
    await page.tap("#copy");
    await page.waitForSelector("text=The link is copied");
    const shown = await page.inputValue("#link");
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), shown);
    assert.equal(await scanned(page), shown);
    const [pupil] = await Promise.all([page.context().waitForEvent("page"), page.tap("#try")]);
    await shows(pupil, "The Magic Forest");
  });
}

test("everything on the list opens as its preview shows it, as a game and as a tale", async (t) => {
  const page = await editing(t, { reducedMotion: "reduce" });
  await page.fill("#file", 'title = "Mine"\n[[traveller]]\nname = "fox"\n');
  await goTo(page, "teach");
  const pupil = await newTab(page);
  const values = await page.$$eval("#puzzle option", (all) => all.map((it) => it.value));
  assert.equal(values.length, 26);
  for (const value of values) {
    await page.selectOption("#puzzle", value);
    if (await page.isHidden("#ways")) {
      await follow(page, pupil);
      continue;
    }
    for (const [way, first] of Object.entries({ game: "rules", tale: "tale" })) {
      await page.check(`#as-${way}`);
      await follow(page, pupil);
      await screen(pupil, first);
    }
  }
});

test("a draft is handed out from its start, from Make or after a move in Play", async (t) => {
  const page = await editing(t, { reducedMotion: "reduce" });
  await page.fill("#file", 'title = "Mine"\n[[traveller]]\nname = "fox"\ncount = 3\n');
  await page.click("#play-it");
  await skipRules(page);
  for (const pick of ["fox", "fox", "Row!"]) await choose(page, pick);
  await shows(page, "1 move");
  await goTo(page, "teach");
  const tried = await linkShown(page);
  assert.match(tried, /mode=play&started=1&packed=/);
  await page.selectOption("#puzzle", "bridge");
  await goTo(page, "make");
  await page.click("#hand-out");
  assert.equal(await linkShown(page), tried);
});

test("a level has others like it, a forest is there to guess, and bad numbers get no link", async (t) => {
  const page = await visit(t, { hash: "#teach" });
  await page.selectOption("#puzzle", "level");
  await page.fill("#dial-0", "17");
  const first = await linkShown(page);
  assert.match(first, /level=path-17-/);
  await page.click("#another");
  assert.notEqual(await linkShown(page), first);

  await page.selectOption("#puzzle", "guess");
  for (const typed of ["10", "", "1.5", "-1"]) {
    await page.fill("#dial-0", typed);
    assert.equal(await page.textContent("#refusal"), "Type a whole number in this range: 1–9");
    assert.ok(await page.isHidden("#link"));
  }
  await page.fill("#dial-0", "7");
  await page.selectOption("#language", "de");
  const pupil = await newTab(page, await linkShown(page));
  await screen(pupil, "guess");
  await press(pupil, "Enter", "Enter");
  await shows(pupil, "7 Ziegen");
});

test("a page that is a file makes no link until it has an address, and remembers that", async (t) => {
  const page = await visit(t, { hash: "#teach" });
  for (const typed of [
    "",
    "school.example",
    "file:///home/ada/a.html",
    "https://a:b@school.example",
  ]) {
    await page.fill("#address", typed);
    assert.ok(await page.isHidden("#link"));
    assert.equal((await page.textContent("#link-news")) !== "", typed !== "");
  }
  await page.fill("#address", ` ${PUBLIC}#teach `);
  await reload(page);
  assert.ok((await page.inputValue("#link")).startsWith(`${PUBLIC}#link=2&`));
});

test("a hosted page uses its own address, and a drawing's link may be too long for a code", async (t) => {
  const page = await visit(t);
  const hosted = await (await page.context().browser().newContext()).newPage();
  t.after(() => hosted.context().close());
  await hosted.route("**", (route) => route.fulfill({ path: new URL(ADDRESS).pathname }));
  await hosted.goto(`${PUBLIC}?from=mail#make`);
  await hosted.click("#add");
  const buffer = readFileSync(new URL("../../tests/pictures/lynx.jpg", import.meta.url));
  await hosted.setInputFiles("#photo", { name: "lynx.jpg", mimeType: "image/jpeg", buffer });
  await hosted.waitForSelector("#drafts button");
  await goTo(hosted, "teach");
  assert.ok(await hosted.isHidden("#address"));
  await hosted.selectOption("#puzzle", await hosted.getAttribute('[value^="draft"]', "value"));
  assert.ok((await hosted.inputValue("#link")).startsWith(`${PUBLIC}#link=2&puzzle=my-puzzle`));
  assert.equal(await hosted.textContent("#code"), "This link is too long for a QR code.");
});

test("the config names its board as it is sold, has its sound, and says where it goes", async (t) => {
  const page = await visit(t, { hash: "#teach" });
  for (const [label, hasSound] of [
    ["Pimoroni Pirate Audio", true],
    ["Adafruit 128x64 OLED Bonnet", false],
  ]) {
    await page.selectOption("#model", { label });
    const text = await downloaded(page, "#config");
    assert.equal(text.includes("\nsound = true\n"), hasSound);
    assert.match(text, /^# On the card, this file goes into the folder talebox/);
    assert.match(simulate(text, "wait:1").report.text.join(" "), /Adventure/);
  }
});

test("the config has the page's language and counts", async (t) => {
  const page = await visit(t, { hash: "#counts=18-2-3&language=fr" });
  const text = (await config(page)).replace("menu", "auto");
  assert.match(simulate(text, "wait:1").report.text.join(" "), /18 chèvres/);
});
