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
export async function visit(test, { hash = "", before, ...device } = {}) {
  const context = await browser.newContext({ offline: true, ...device });
  context.setDefaultTimeout(30_000);
  if (before) await context.addInitScript(before);
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error));
  page.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  page.on("request", (request) => request.url().startsWith(ADDRESS) || faults.push(request.url()));
  test.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await open(page, ADDRESS + hash);
  return page;
}

/** Loads an address afresh, even if it differs only after its #. */
export async function open(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
  await page.waitForSelector("#side");
}

export const screen = (page, name) => page.waitForSelector(`#box[data-screen="${name}"]`);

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
