// What the tests share: a visit to the page, and the native program to compare it with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

import { ADDRESS, PUBLIC, STARTED, goTo, launch } from "./browser.js";

const TALEBOX = fileURLToPath(new URL("../../target/debug/talebox", import.meta.url));

const scratch = mkdtempSync(`${tmpdir()}/talebox-`);
const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** Opens the page offline. The test fails on an error in it, and on any request that it makes. */
export async function visit(test, { hash = "", before, ...device } = {}) {
  const context = await browser.newContext({ offline: true, locale: "en-GB", ...device });
  context.setDefaultTimeout(30_000);
  if (before) await context.addInitScript(before);
  const faults = [];
  context.on("weberror", (fault) => faults.push(fault.error()));
  context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  context.on("request", (sent) => sent.url().startsWith(ADDRESS) || faults.push(sent.url()));
  const page = await context.newPage();
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await open(page, ADDRESS + hash);
  return page;
}

/** Opens Make, with the puzzle as text. */
export async function editing(test, options) {
  const page = await visit(test, { hash: "#make", ...options });
  await page.click("#as-text");
  return page;
}

/** Loads an address afresh, even if it differs only after its #. */
export async function open(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
  await page.waitForSelector(STARTED, { state: "attached" });
}

export async function reload(page) {
  await page.reload();
  await page.waitForSelector(STARTED, { state: "attached" });
}

/** Opens the page in another tab of the same browser. */
export async function newTab(page, address = ADDRESS) {
  const tab = await page.context().newPage();
  await open(tab, address);
  return tab;
}

/** Does something under Teach with what is open in the box, and comes back. */
async function teaching(page, act) {
  await goTo(page, "teach");
  await page.selectOption("#puzzle", "open");
  const result = await act();
  await page.goBack();
  await page.waitForSelector("#teach", { state: "hidden" });
  return result;
}

/** The link under Teach, turned into one to the page on the disk. */
export async function linkShown(page) {
  await page.fill("#address", PUBLIC);
  return (await page.inputValue("#link")).replace(PUBLIC, ADDRESS);
}

export const link = (page) => teaching(page, () => linkShown(page));
export const config = (page) => teaching(page, () => downloaded(page, "#config"));
export const showOn = (page, board) => teaching(page, () => page.selectOption("#model", board));

/** The fields of a link, without its first and its last, which only guard the others. */
export const fieldsOf = (address) => `#${address.match(/#link=2&(.*)&check=/)[1]}`;

/** Taps a puzzle on one of Make's shelves. */
export const fromTheShelf = (page, title) =>
  page.locator(".shelf").getByRole("button", { name: title }).click();

export async function downloaded(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click(button)]);
  return readFileSync(await file.path(), "utf8");
}

/** The native simulator's report and PNG, after some presses. */
export function simulate(config, presses) {
  const [file, png] = [`${scratch}/talebox.toml`, `${scratch}/native.png`];
  writeFileSync(file, config);
  const flags = ["--config", file, "--press", presses, "--png", png, "--json"];
  const report = JSON.parse(execFileSync(TALEBOX, ["sim", ...flags]));
  return { report, png: [...readFileSync(png)] };
}
