// Times the page at full speed, and with its processor slowed fourfold.

import { ADDRESS, COUNTS, choose, fromTheDoors, launch, press, shows } from "./browser.js";

/** Runs in the page, before its own scripts. */
function recordTimes() {
  const usual = CanvasRenderingContext2D.prototype.putImageData;
  window.pictures = [];
  new PerformanceObserver((list) => (window.cover ??= list.getEntries()[0].startTime)).observe({
    type: "element",
  });
  CanvasRenderingContext2D.prototype.putImageData = function (...all) {
    window.pictures.push(performance.now());
    usual.apply(this, all);
  };
}

/** Runs in the page: its frames and new pictures a second, and its longest wait for a frame. */
async function watch(milliseconds) {
  const [began, before] = [performance.now(), window.pictures.length];
  let [frames, longest, last] = [0, 0, began];
  while (last < began + milliseconds) {
    await new Promise(requestAnimationFrame);
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    frames++;
  }
  const seconds = (last - began) / 1000;
  return {
    frames: frames / seconds,
    pictures: (window.pictures.length - before) / seconds,
    longest,
  };
}

async function visit(browser, rate, hash = "") {
  const page = await browser.newPage();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
  await devtools.send("Performance.enable");
  await page.addInitScript(recordTimes);
  await page.goto(ADDRESS + hash);
  // Waiting in the page would take its processor while it is timed.
  await page.waitForTimeout(2500);
  const scriptTime = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find((metric) => metric.name === "ScriptDuration").value;
  };
  return { page, scriptTime };
}

async function firstPicture(browser, rate) {
  const [shown, running] = [[], []];
  for (let run = 0; run < 9; run++) {
    const { page } = await visit(browser, rate);
    const [cover, first] = await page.evaluate(() => [window.cover, window.pictures[0]]);
    // A quick start leaves the browser no time to show the cover.
    shown.push(Math.min(cover ?? first, first));
    running.push(first);
    await page.close();
  }
  const median = (times) => times.sort((a, b) => a - b)[4].toFixed(0);
  return `${median(shown)} ms, and the running box's after ${median(running)} ms, the medians of nine`;
}

async function stillPage(browser, rate) {
  const { page, scriptTime } = await visit(browser, rate);
  const began = await scriptTime();
  await page.waitForTimeout(5000);
  const spent = (await scriptTime()) - began;
  await page.close();
  return `${spent.toFixed(1)} ms of script in 5 s`;
}

async function tale(browser, rate) {
  const { page, scriptTime } = await visit(browser, rate, COUNTS);
  await press(page, "Enter", "Enter", "Enter");
  await page.waitForTimeout(10_000);
  const began = await scriptTime();
  const { frames, pictures } = await page.evaluate(watch, 10_000);
  const each = ((await scriptTime()) - began) / (10 * pictures);
  await page.close();
  return `${frames.toFixed(0)} frames and ${pictures.toFixed(1)} new pictures a second, ${each.toFixed(1)} ms each`;
}

async function longestWait(page) {
  const [{ longest }] = await Promise.all([page.evaluate(watch, 8000), press(page, "Enter")]);
  await page.close();
  return `${longest.toFixed(0)} ms for a frame at most`;
}

async function race(browser, rate) {
  const { page } = await visit(browser, rate, "#puzzle=river&counts=999-990-9");
  await fromTheDoors(page, "More", "Race the searches");
  await choose(page, "Chickens and wolves");
  await press(page, "Enter", "Enter");
  await shows(page, "9 seats");
  return longestWait(page);
}

async function largeForest(browser, rate) {
  const { page } = await visit(browser, rate, "#puzzle=dragon-forest&counts=999-999-999-999");
  await press(page, "Enter", "Enter", "Enter");
  return longestWait(page);
}

const browser = await launch();
for (const rate of [1, 4]) {
  for (const job of [firstPicture, stillPage, tale, race, largeForest]) {
    console.log(`slowed ${rate}x, ${job.name}: ${await job(browser, rate)}`);
  }
}
await browser.close();
