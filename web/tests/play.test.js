// The views, and the box as all that Play shows.

import assert from "node:assert/strict";
import { test } from "node:test";

import axe from "axe-core";

import { SIZES, goTo, pagesOf, press, screen, shows, skipRules } from "./browser.js";
import { linkShown, reload, visit } from "./visit.js";

const SIDEWAYS = { width: 740, height: 360 };

const inSight = (page) => page.textContent("#in-sight");

for (const [device, viewport] of Object.entries({ ...SIZES, "phone on its side": SIDEWAYS })) {
  test(`on a ${device} the box fills the screen in every language, and a finger opens a door`, async (t) => {
    const page = await visit(t, { viewport, hasTouch: true });
    for (const language of ["de", "es", "fr", "pl", "en"]) {
      await page.selectOption("#language", language);
      const [room, box, select] = await Promise.all(
        ["#play", "#box", "#select"].map((part) => page.locator(part).boundingBox()),
      );
      assert.ok(box.width > 0.95 * room.width || box.height > 0.95 * room.height, language);
      assert.ok(box.x >= 0 && box.y >= room.y && box.y + box.height <= viewport.height, language);
      assert.ok(room.height > 0.72 * viewport.height && select.width >= 44, language);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
    }
    assert.ok(await page.isVisible("#about"));
    await page.tap("#display");
    await screen(page, "players");
  });
}

for (const [device, viewport] of Object.entries(SIZES)) {
  test(`on a ${device} every view passes axe-core, and none is wider than the screen`, async (t) => {
    const page = await visit(t, { viewport, reducedMotion: "reduce" });
    await page.evaluate(axe.source);
    const check = async (name) => {
      const { violations } = await page.evaluate(() => window.axe.run());
      const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
      assert.deepEqual(found, [], name);
      const overflows = (all) => all.filter((it) => it.scrollWidth > it.clientWidth).length;
      assert.equal(await page.$$eval("html, .view, #desk", overflows), 0, name);
    };
    await check("play");
    await goTo(page, "teach");
    await linkShown(page);
    await page.click("summary");
    await check("teach");
    await goTo(page, "lesson-forest");
    await check("a lesson");
    await goTo(page, "make");
    await page.click("#samples :nth-child(5)");
    await check("make");
    await page.click("#add");
    await check("the pictures");
    await page.click("#draw");
    await check("the pad");
  });
}

test("Back and Forward go between the views, and a tale waits while Play is out of sight", async (t) => {
  const page = await visit(t, { hash: "#make" });
  const shown = () => page.$$eval(".view:not([hidden])", (all) => all.map((it) => it.id));
  await page.click("#watch");
  await shows(page, "The Bridge at Night");
  await page.getByRole("link", { name: "Teach" }).click();
  await page.getByRole("link", { name: "The ferry" }).click();
  const title = await inSight(page);
  await press(page, "Escape");
  await page.waitForTimeout(5000);
  for (const view of ["teach", "play"]) {
    await page.goBack();
    await page.waitForSelector(`#${view}`);
    assert.deepEqual(await shown(), [view]);
  }
  assert.equal(await inSight(page), title);
  await page.waitForFunction((it) => document.querySelector("#in-sight").textContent !== it, title);
  await page.goBack();
  await reload(page);
  assert.deepEqual(await shown(), ["make"]);
});

test("a link shows the box and nothing else, until the title is tapped", async (t) => {
  const page = await visit(t, { hash: "#puzzle=two-families&mode=play" });
  await reload(page);
  assert.doesNotMatch(await page.innerText("body"), /can be done|Make|Teach/);
  assert.doesNotMatch(pagesOf(await page.pdf()).join(""), /The answer/);
  await page.getByRole("link", { name: "Talebox" }).click();
  await page.waitForSelector("nav");
  await screen(page, "rules");
});

test("full screen has only the box, and a finger can leave it", async (t) => {
  const page = await visit(t, { viewport: SIZES.whiteboard });
  await page.click("#full-screen");
  await page.waitForSelector("#play:fullscreen");
  const { height } = await page.locator("#display").boundingBox();
  assert.ok(height > 0.9 * SIZES.whiteboard.height);
  await press(page, "ArrowDown");
  await shows(page, "Listen");
  await page.click("#leave");
  await page.waitForSelector("#play:not(:fullscreen)");
});

test("an exhibit returns to its link's puzzle, tells tales unasked, and has no way out", async (t) => {
  const hash = "#puzzle=ferry&preset=ferry-riddle&mode=play&started=1&return=2&attract=4";
  const page = await visit(t, { hash, reducedMotion: "reduce" });
  assert.equal(await page.locator("a:visible, select:visible").count(), 0);
  await skipRules(page);
  await screen(page, "play");
  await screen(page, "rules");
  await screen(page, "attract");
  await shows(page, "have a go");
  await page.click("#display");
  await screen(page, "rules");
});

test("an exhibit keeps no stars", async (t) => {
  const page = await visit(t, { hash: "#mode=game&return=600", reducedMotion: "reduce" });
  for (let presses = 0; !(await page.$('#box[data-screen="result"]')); presses++) {
    assert.ok(presses < 60);
    await press(page, "Enter");
  }
  assert.equal(await page.evaluate(() => localStorage.getItem("talebox-progress")), null);
});
