// Worksheets and lessons.

import assert from "node:assert/strict";
import { test } from "node:test";

import { ADDRESS, PUBLIC, goTo, pagesOf, shows } from "./browser.js";
import { editing, linkShown, newTab, visit } from "./visit.js";

const LESSONS = ["ferry", "bridge", "forest"];

/** Prints, and returns the cells of the pupil's table and of the answer's. */
async function tablesOf(page, puzzle) {
  await page.selectOption("#puzzle", puzzle);
  await page.pdf();
  return page.$$eval("#paper table", (tables) =>
    tables.map(({ rows }) =>
      [...rows].map(({ cells }) => [...cells].map((it) => it.textContent.replace("\u00a0", " "))),
    ),
  );
}

/** Returns the text of the pages before the answer, which must be at the top of a page. */
async function questionsOf(page, format) {
  const pages = pagesOf(await page.pdf({ format }));
  const first = pages.findIndex((text) => text.includes("The answer:"));
  assert.match(pages[first], /^\s*The answer:/);
  assert.ok(pages.every((text) => text.trim() !== ""));
  return pages.slice(0, first).join("");
}

test("the answer has the pupil's rows and columns, and then the idea", async (t) => {
  const page = await visit(t, { hash: "#teach" });
  const [rows, answer] = await tablesOf(page, "bridge");
  assert.deepEqual(rows.slice(0, 2), answer.slice(0, 2));
  assert.deepEqual(answer[0], ["", "My move", "Near", "Far", "Minutes so far"]);
  assert.deepEqual(answer[4], [
    "3. →",
    "badger, tortoise",
    "hare",
    "fox, badger and tortoise",
    "13",
  ]);
  assert.deepEqual(rows[5], ["4. ←", "", "", "", ""]);
  assert.equal(rows.length, 12);
  assert.match(
    await page.textContent("#paper .answer"),
    /17 minutes.*at move 3: The slow go together/,
  );
  for (const format of ["Letter", "A4"]) {
    assert.equal(pagesOf(await page.pdf({ format })).length, 2);
    assert.doesNotMatch(await questionsOf(page, format), /17/);
  }
  assert.doesNotMatch(await page.innerText("#teach"), /17 minutes/);
});

test("a forest's columns are its kinds, with rows for a game that eats all but one", async (t) => {
  const page = await visit(t, { hash: "#teach" });
  const [rows, answer] = await tablesOf(page, "forest forest-tricky");
  assert.deepEqual(answer[0], ["", "My move", "Goats", "Wolves", "Lions"]);
  assert.deepEqual(answer[1].slice(2), ["3", "8", "5"]);
  assert.deepEqual(answer.at(-1).slice(2), ["0", "11", "0"]);
  assert.ok(rows.length - 2 >= 3 + 8 + 5 - 1);

  await page.selectOption("#puzzle", "forest");
  await page.fill("#dial-0", "9999");
  await page.fill("#dial-2", "9999");
  assert.match(await page.textContent("#sheet"), /too many for a worksheet/);
  assert.ok(await page.isDisabled("#print"));
});

test("the answers of the sheet for guessing follow the rule that it gives", async (t) => {
  const page = await visit(t, { hash: "#teach" });
  const [, [head, ...answers]] = await tablesOf(page, "guess");
  assert.equal(answers.length, 11);
  for (const row of answers) {
    const counts = row.slice(1, 4).map(Number);
    const oddOneOut = counts.findIndex((n) => counts.filter((it) => it % 2 === n % 2).length === 1);
    const left = oddOneOut >= 0 ? oddOneOut : counts.indexOf(Math.max(...counts));
    const many = counts[left] + Math.min(...counts.toSpliced(left, 1));
    assert.deepEqual(row.slice(5), [head[1 + left], String(many)]);
  }
});

test("a picture is black lines on white, with little ink, by night and in space too", async (t) => {
  const page = await visit(t, { hash: "#teach" });
  for (const puzzle of ["bridge", "moon", "river", "dragon-forest"]) {
    await page.selectOption("#puzzle", puzzle);
    const [colours, ink] = await page.$eval("#sheet canvas", (canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const pixels = new Uint32Array(data.buffer);
      return [
        [...new Set(pixels)].sort(),
        pixels.filter((it) => it === 0xff000000).length / pixels.length,
      ];
    });
    assert.deepEqual(colours, [0xff000000, 0xffffffff]);
    assert.ok(ink > 0.01 && ink < 0.12, `${puzzle}: ${ink}`);
  }
});

test("a worksheet has all of its rules, and one that cannot be done says why", async (t) => {
  const page = await editing(t);
  const names = ["ant", "bee", "cow", "doe", "elk", "fly", "gnu", "hog"];
  let file = 'title = "Many rules"\n';
  for (const name of names) file += `[[traveller]]\nname = "${name}"\n`;
  file += '[[traveller]]\nname = "keeper"\n';
  for (const [i, one] of names.entries()) {
    for (const other of names.slice(i + 1)) {
      file += `[[rule]]\nnever = ["${one}", "${other}"]\nunless = ["keeper"]\n`;
    }
  }
  await page.fill("#file", file);
  await page.click("#watch");
  assert.equal((await questionsOf(page, "Letter")).match(/gnu/g).length, 8);
  assert.match(await page.textContent("#paper .answer p"), /cannot|no way|never/i);
  assert.equal(await page.locator("#paper .answer table").count(), 0);
});

for (const name of LESSONS) {
  test(`the lesson on the ${name} fills 45 minutes, prints with its sheet, and its links open`, async (t) => {
    const page = await visit(t, { hash: "#teach" });
    await linkShown(page);
    await goTo(page, `lesson-${name}`);
    const lesson = page.locator(`#lesson-${name}`);
    const minutes = (await lesson.innerText()).match(/(?<=\()\d+(?= minutes\))/g).map(Number);
    assert.equal(
      minutes.reduce((sum, it) => sum + it),
      45,
    );
    for (const format of ["Letter", "A4"]) {
      const pages = pagesOf(await page.pdf({ format }));
      assert.equal(pages.length, 4);
      assert.match(pages[0], /No class has tried/);
      assert.ok(pages[1].replace(/\s/g, "").includes(PUBLIC.slice(0, 16)));
      assert.match(pages[2], /^\s*Name:/);
      assert.match(pages[3], /^\s*The answer:/);
    }
    const links = await lesson.locator("a").evaluateAll((all) => all.map((it) => it.hash));
    assert.equal(await lesson.locator(".code").count(), links.length);
    for (const hash of links) {
      const pupil = await newTab(page, ADDRESS + hash);
      await pupil.waitForSelector("body.linked");
      await shows(pupil, " ");
      await pupil.close();
    }
  });
}
