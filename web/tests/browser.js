// The built page, opened from the disk as it would be from a USB stick. The functions that take
// a page work with both Playwright and Puppeteer.

import { execFileSync, execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { chromium } from "playwright-core";

export const ADDRESS = new URL("../../target/web/talebox.html", import.meta.url).href;

/** A link to the magic forest's counts. */
export const COUNTS = "#puzzle=forest";

/** The page is a file, so a teacher has told it this address for its links. */
export const PUBLIC = "https://school.example/talebox/";

export const SIZES = {
  phone: { width: 360, height: 640 },
  tablet: { width: 820, height: 1180 },
  whiteboard: { width: 1920, height: 1080 },
};

export const STARTED = "body:not(.loading) #language option";

/** Goes to a view by its address, since a page that a link has opened has no tabs. */
export async function goTo(page, view) {
  await page.evaluate((view) => location.assign(`#${view}`), view);
  await page.waitForSelector(`body[data-view="${view}"]`);
}

export const onPath = (program) => execSync(`command -v ${program}`, { encoding: "utf8" }).trim();

/** The browser is $CHROMIUM, or else the `chromium` on the PATH. */
export function launch() {
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath("chromium") });
}

/** The part after the address of a link in tests/stored. */
export function storedLink(number) {
  const file = new URL(`../../tests/stored/link-${number}.txt`, import.meta.url);
  return readFileSync(file, "utf8").trim();
}

/** The text of each page of a PDF. */
export function pagesOf(pdf) {
  const text = execFileSync("pdftotext", ["-layout", "-", "-"], { input: pdf, encoding: "utf8" });
  return text.split("\f").slice(0, -1);
}

/** Waits for the display to have some words in sight. */
export async function shows(page, words) {
  const deadline = Date.now() + 30_000;
  for (;;) {
    const lines = await page.$$eval("#in-sight p", (all) => all.map((line) => line.textContent));
    if (lines.join(" ").includes(words)) return;
    if (Date.now() > deadline) throw new Error(`no "${words}" in ${JSON.stringify(lines)}`);
    await sleep(20);
  }
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Opens a menu's entry by its name. */
export async function choose(page, entry) {
  const selected = () => page.$eval("#selected", (status) => status.textContent);
  for (let presses = 0; (await selected()) !== entry; presses++) {
    if (presses > 30) throw new Error(`the menu has no ${entry}`);
    await press(page, "ArrowDown");
  }
  await press(page, "Enter");
}

/** Goes back to the doors, and opens some entries one after another. */
export async function fromTheDoors(page, ...entries) {
  await press(page, ...Array(6).fill("Escape"));
  for (const entry of entries) await choose(page, entry);
}

export const screen = (page, name) => page.waitForSelector(`#box[data-screen="${name}"]`);

/** Turns through the rules that come before a game. */
export async function skipRules(page) {
  await screen(page, "rules");
  for (let presses = 0; await page.$('#box[data-screen="rules"]'); presses++) {
    if (presses > 30) throw new Error("the rules do not end");
    await press(page, "Enter");
  }
}
