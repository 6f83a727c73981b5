// What the tests share: a visit to the page, and the native program to compare it with.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

import { ADDRESS, launch } from "./browser.js";

const TALEBOX = fileURLToPath(new URL("../../target/debug/talebox", import.meta.url));

const scratch = mkdtempSync(`${tmpdir()}/talebox-`);
const browser = await launch();
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** Opens the page offline. The test fails on an error in it, and on any request that it makes. */
export async function visit(test, { hash = "", before, showsForm, ...device } = {}) {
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
  if (!showsForm) await page.evaluate(() => document.querySelector("#as-text").click());
  return page;
}

/** Loads an address afresh, even if it differs only after its #. */
export async function open(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
  await page.waitForSelector("#side");
}

export async function reload(page) {
  await page.reload();
  await page.waitForSelector("#side");
}

/** Opens the page in another tab of the same browser. */
export async function newTab(page, address = ADDRESS) {
  const tab = await page.context().newPage();
  await open(tab, address);
  return tab;
}

export async function link(page) {
  await page.click("#share");
  return page.inputValue("#link");
}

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
