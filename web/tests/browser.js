// The built page in Chromium, opened from the disk as it would be from a USB stick.

import { execSync } from "node:child_process";

import { chromium } from "playwright-core";

export const ADDRESS = new URL("../../target/web/talebox.html", import.meta.url).href;

/** The browser is $CHROMIUM, or else the `chromium` on the PATH. */
export function launch() {
  const executablePath =
    process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath });
}

/** Waits for the display to have some words in sight. */
export const shows = (page, words) =>
  page.waitForFunction(
    (words) =>
      [...document.querySelectorAll("#in-sight p")]
        .map((line) => line.textContent)
        .join(" ")
        .includes(words),
    words,
  );

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Opens a menu's entry by its name. */
export async function choose(page, entry) {
  for (let presses = 0; (await page.textContent("#selected")) !== entry; presses++) {
    if (presses > 30) throw new Error(`the menu has no ${entry}`);
    await press(page, "ArrowDown");
  }
  await press(page, "Enter");
}
