// The page's voice and effects. A stand-in plays the browser's voice, and the test ends each sentence.

import assert from "node:assert/strict";
import { test } from "node:test";

import { COUNTS, choose, fromTheDoors, press, screen } from "./browser.js";
import { visit } from "./visit.js";

/** The voices are in Apple's order, with a language tag as Android writes it. */
function withAnEnglishVoice() {
  Object.assign(window, { spoken: [], effects: [], cancels: 0 });
  navigator.audioSession = { type: "auto" };
  window.SpeechSynthesisUtterance = class extends EventTarget {
    constructor(text) {
      super();
      this.text = text;
    }
  };
  speechSynthesis.getVoices = () => [
    { name: "Cloud", lang: "en-GB", localService: false },
    { name: "Albert", lang: "en-US", localService: true },
    {
      name: "Orgel",
      voiceURI: "com.apple.speech.synthesis.voice.Organ",
      lang: "en",
      localService: true,
    },
    { name: "Daniel", lang: "en_GB", localService: true },
  ];
  speechSynthesis.cancel = () => window.cancels++;
  speechSynthesis.speak = (utterance) => {
    const { text, lang, voice } = utterance;
    window.spoken.push({ text, lang, voice: voice.name, during: window.event?.type });
    window.report = (type) => utterance.dispatchEvent(new Event(type));
  };
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function () {
    window.effects.push(Math.max(...this.buffer.getChannelData(0)));
    start.call(this);
  };
}

const report = (page, type) => page.evaluate((type) => window.report(type), type);
const says = (page, words) =>
  page.waitForFunction((words) => window.spoken.at(-1).text.includes(words), words);

async function listen(t, hash = COUNTS) {
  const page = await visit(t, { hash, before: withAnEnglishVoice });
  await page.getByRole("switch").check();
  await page.focus("#box");
  return page;
}

test("the voice says the counts as words, paces the tale, and stops at a pause", async (t) => {
  const page = await listen(t);
  const first = await page.evaluate(() => window.spoken[0]);
  assert.deepEqual(first, { text: "", lang: "en-GB", voice: "Daniel", during: "change" });
  await press(page, "ArrowUp");
  await says(page, "ighteen goats");
  await press(page, "Enter", "Enter", "Enter");
  await says(page, "The Magic Forest");
  await report(page, "start");
  await page.waitForTimeout(2500);
  await says(page, "The Magic Forest");
  await report(page, "end");
  await page.waitForFunction(() => window.spoken.at(-1).text !== "The Magic Forest");
  const cancels = await page.evaluate(() => window.cancels);
  await press(page, "Enter");
  assert.equal(await page.evaluate(() => window.cancels), cancels + 1);
});

for (const trouble of ["error", "no event"]) {
  test(`after ${trouble} from the voice, the tale goes on, and is soon read aloud again`, async (t) => {
    const page = await listen(t);
    await press(page, "Enter", "Enter", "Enter");
    await says(page, "The Magic Forest");
    await report(page, trouble);
    await page.waitForFunction(
      () => !document.querySelector("#in-sight").textContent.includes("Magic"),
    );
    await page.waitForFunction(() => window.spoken.at(-1).text !== "The Magic Forest");
  });
}

test("effects play with no voice for the language, and only while the switch is on", async (t) => {
  const page = await listen(t, "#language=de");
  assert.ok(await page.isVisible("#no-voice"));
  assert.equal(await page.evaluate(() => navigator.audioSession.type), "playback");
  await press(page, "ArrowUp");
  await page.uncheck("#aloud");
  await page.focus("#box");
  await press(page, "ArrowUp");
  const { effects, spoken } = await page.evaluate(() => ({
    effects: window.effects,
    spoken: window.spoken,
  }));
  assert.deepEqual(spoken, []);
  assert.equal(effects.length, 1);
  assert.ok(effects[0] > 0.05 && effects[0] < 0.4);
});

test("Bedtime is a door only while the sound is on, and its display goes dark", async (t) => {
  const page = await listen(t);
  await fromTheDoors(page, "Bedtime");
  await screen(page, "bedtime");
  await says(page, "The ");
  await report(page, "start");
  await page.waitForFunction(() => {
    const canvas = document.querySelector("#display");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.every((level, i) => level === (i % 4 === 3 ? 255 : 0));
  });
  await page.uncheck("#aloud");
  await page.focus("#box");
  await fromTheDoors(page);
  await assert.rejects(choose(page, "Bedtime"), /has no Bedtime/);
});
