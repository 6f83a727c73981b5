// The page's main jobs in a stock Firefox, which Puppeteer can drive and Playwright cannot.

import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import puppeteer from "puppeteer-core";

import {
  ADDRESS,
  COUNTS,
  PUBLIC,
  STARTED,
  choose,
  fromTheDoors,
  goTo,
  onPath,
  pagesOf,
  press,
  screen,
  shows,
  skipRules,
  storedLink,
} from "./browser.js";

const OWN = 'title = "Mine"\n[[traveller]]\nname = "fox"\n';

const scratch = mkdtempSync(`${tmpdir()}/talebox-`);
const browser = await puppeteer.launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX ?? onPath("firefox-esr"),
  timeout: 120_000,
  extraPrefsFirefox: {
    "browser.download.dir": scratch,
    "browser.download.folderList": 2,
    "intl.accept_languages": "en-GB",
  },
});
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** The test fails on an error in the page. */
async function visit(test, address) {
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  test.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(address);
  await page.waitForSelector(STARTED);
  return page;
}

const valueOf = (page, selector) => page.$eval(selector, (field) => field.value);

async function downloaded(page, button, name) {
  await page.click(button);
  const file = `${scratch}/${name}`;
  // Firefox makes an empty file first, and fills it later.
  for (let tries = 0; tries < 300; tries++) {
    const text = existsSync(file) ? readFileSync(file, "utf8") : "";
    if (text !== "") return text;
    await sleep(100);
  }
  throw new Error(`${name} was not downloaded`);
}

test("Firefox sets counts by mouse and keyboard, and tells the tale", async (t) => {
  const page = await visit(t, ADDRESS + COUNTS);
  await page.click("#up");
  await press(page, "ArrowUp");
  await shows(page, "19 goats");
  const colours = await page.$eval("#display", (canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
  assert.ok(colours > 4);
  await press(page, "Enter", "Enter", "Enter");
  await shows(page, "The Magic Forest");
  await page.keyboard.down("Enter");
  await shows(page, "The End");
  await page.keyboard.up("Enter");
});

test("Firefox keeps a game through a language, a reload and a link", async (t) => {
  const page = await visit(t, ADDRESS);
  await fromTheDoors(page, "Puzzles", "Easy: the old riddle", "Play it");
  await skipRules(page);
  await choose(page, "goat");
  await choose(page, "Row!");
  await page.select("#language", "de");
  await shows(page, "1 Zug");
  await page.reload();
  await page.waitForSelector(STARTED);
  await shows(page, "1 Zug");
  await page.click('nav [href="#teach"]');
  await page.type("#address", PUBLIC);
  await page.waitForSelector("#code canvas");
  const link = (await valueOf(page, "#link")).replace(PUBLIC, ADDRESS);
  await page.evaluate(() => history.back());
  await page.waitForSelector("#box", { visible: true });
  await page.select("#language", "en");
  await shows(await visit(t, `${link}).`), "1 Zug");
});

test("Firefox opens a released link, and opens it a second time", async (t) => {
  const page = await visit(t, ADDRESS + storedLink(1));
  await press(page, "ArrowUp");
  await shows(page, "5 Frösche");
  await page.evaluate((address) => location.assign(address), ADDRESS + storedLink(1));
  await shows(page, "4 Frösche");
});

test("Firefox opens, edits, plays, keeps and downloads a puzzle file", async (t) => {
  const page = await visit(t, `${ADDRESS}#make`);
  writeFileSync(`${scratch}/upload.toml`, OWN);
  await (await page.$("#upload")).uploadFile(`${scratch}/upload.toml`);
  await page.waitForFunction((text) => document.querySelector("#file").value === text, {}, OWN);
  await page.click("#as-text");
  await page.type("#file", "# edited\n");
  const edited = await valueOf(page, "#file");
  assert.match(edited, /# edited/);
  assert.equal(await downloaded(page, "#download", "my-puzzle.toml"), edited);
  await page.click("#play-it");
  await screen(page, "rules");
  await goTo(page, "teach");
  assert.match(await downloaded(page, "#config", "talebox.toml"), /^board = "display-hat-mini"/m);
  assert.equal(await valueOf(await visit(t, ADDRESS), "#file"), edited);
});

test("Firefox prints the worksheet, with the answer on a page of its own", async (t) => {
  const page = await visit(t, `${ADDRESS}#teach`);
  await page.select("#puzzle", "bridge");
  const [questions, answer, ...more] = pagesOf(await page.pdf({ format: "letter" }));
  assert.match(questions, /lantern.*My move.*10\./s);
  assert.match(answer, /^\s*The answer:.*17\sminutes/s);
  assert.deepEqual(more, []);
});

test("Firefox prints a lesson with its sheet", async (t) => {
  const page = await visit(t, `${ADDRESS}#lesson-ferry`);
  const pages = pagesOf(await page.pdf({ format: "a4" }));
  assert.match(pages[0], /^\s*The ferry/);
  assert.match(pages.at(-2), /^\s*Name:.*15\./s);
  assert.match(pages.at(-1), /^\s*The answer:/);
});
