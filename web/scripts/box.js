// The display and the four buttons. Nothing runs between a still picture and the next press.

import { element, make, paint } from "./dom.js";
import { Effects } from "./effects.js";
import { PROGRESS, Progress } from "./progress.js";
import { loadText, saveText } from "./storage.js";
import { Voice } from "./voice.js";
import * as wasm from "./wasm.js";

/** Where the browser keeps the text of a series.toml. */
const SERIES = "talebox-series";

/** In the box's own order. */
const BUTTONS = ["up", "down", "select", "back"];

/** @type {Record<string, number | undefined>} */
const KEYS = {
  ArrowUp: 0,
  ArrowDown: 1,
  Enter: 2,
  " ": 2,
  ArrowRight: 2,
  Escape: 3,
  Backspace: 3,
  ArrowLeft: 3,
};

export class Box {
  /** @type {wasm.Talebox | undefined} */
  #talebox;
  #madeAt = 0;
  #timer = 0;
  /** The box's own time, while its clock stands still. @type {number | null} */
  #pausedAt = null;
  #aloud = element("aloud", HTMLInputElement);
  #voice = new Voice((type) => this.#hear(type));
  #effects = new Effects();
  #progress = new Progress();
  /** How many tales of the series had begun when that was last kept. */
  #told = 0;
  #buttons = BUTTONS.map((id) => element(id, HTMLButtonElement));
  /** The button that each key or finger is holding. @type {Map<string | number, number>} */
  #held = new Map();
  #onChange;

  /** @param {() => void} onChange Called when the buttons have changed the box's `choice`. */
  constructor(onChange) {
    this.#onChange = onChange;
    for (const [number, button] of this.#buttons.entries()) {
      button.addEventListener("pointerdown", (event) => {
        if (event.button !== 0) return;
        // The focus goes to the box, so that Enter is still Select after a click on Up.
        event.preventDefault();
        this.focus();
        this.#press(event.pointerId, number);
      });
      button.addEventListener("contextmenu", (event) => event.preventDefault());
      // A screen reader clicks with no pointer and no key.
      button.addEventListener("click", (event) => {
        if (event.detail !== 0) return;
        this.#press("click", number);
        this.#release("click", false);
      });
    }
    const display = element("display", HTMLCanvasElement);
    display.addEventListener("click", (event) => this.#touch(display, event));
    addEventListener("storage", (event) => {
      if (event.key !== PROGRESS) return;
      this.#progress.update();
      this.#talebox?.merge_progress(this.#progress.text);
      this.#step();
    });
    // Firefox would bring the switch back on after a reload, when no sound may start.
    this.#aloud.checked = false;
    this.#aloud.addEventListener("change", () => {
      this.#effects.switch(this.#aloud.checked);
      if (this.#aloud.checked) this.#voice.unlock();
      this.focus();
      this.#listen();
    });
    window.speechSynthesis?.addEventListener("voiceschanged", () => this.#listen());
    addEventListener("pagehide", () => {
      this.#voice.hush();
      this.#progress.update();
    });
    addEventListener("pointerup", (event) => this.#release(event.pointerId, false));
    addEventListener("pointercancel", (event) => this.#release(event.pointerId, true));
    addEventListener("keydown", (event) => this.#keyDown(event));
    addEventListener("keyup", (event) => this.#release(event.key, false));
    addEventListener("blur", () =>
      [...this.#held.keys()].forEach((holder) => this.#release(holder, true)),
    );
  }

  /**
   * Throws what is wrong with the choice, and the box that was running then goes on.
   * @param {Choice} choice
   */
  start(choice) {
    this.#progress.update();
    const series = this.#mergedSeries();
    const next = new wasm.Talebox(JSON.stringify(choice), this.#progress.text, series);
    this.#talebox?.free();
    this.#talebox = next;
    this.#madeAt = performance.now();
    if (this.#pausedAt !== null) this.#pausedAt = 0;
    this.#voice.language = choice.language;
    this.#listen();
  }

  /** @param {boolean} isPaused */
  pause(isPaused) {
    if (isPaused === (this.#pausedAt !== null)) return;
    const now = this.#now();
    this.#madeAt = performance.now() - now;
    this.#pausedAt = isPaused ? now : null;
    this.#listen();
  }

  focus() {
    element("box", HTMLElement).focus({ preventScroll: true });
  }

  /** This tab's series and the browser's, which another tab may have taken further. */
  #mergedSeries() {
    const kept = loadText("localStorage", SERIES) ?? "";
    return this.#talebox?.merged_series(kept) ?? kept;
  }

  /** Tells the box whether it is to be heard, and whether there is a voice. */
  #listen() {
    const hasVoice = this.#voice.isAvailable;
    element("no-voice", HTMLElement).hidden = hasVoice || !this.#aloud.checked;
    this.#voice.hush();
    this.#talebox?.listen(this.#aloud.checked, hasVoice);
    this.#step();
  }

  /** @param {"start" | "end" | "error"} type What has become of the latest sentence. */
  #hear(type) {
    if (type === "start") this.#talebox?.sentence_began(this.#now());
    else if (type === "end") this.#talebox?.sentence_ended();
    else this.#talebox?.sentence_failed(this.#now());
    this.#step();
  }

  get isRunning() {
    return this.#talebox !== undefined;
  }

  /**
   * What starts another box where this one is now.
   * @returns {Choice}
   */
  get choice() {
    const talebox = this.#running();
    return { ...JSON.parse(talebox.choice()), record: JSON.parse(talebox.record()) };
  }

  #running() {
    if (!this.#talebox) throw new Error("the box has not started");
    return this.#talebox;
  }

  /**
   * @param {HTMLCanvasElement} display
   * @param {MouseEvent} event
   */
  #touch(display, event) {
    const x = Math.floor((event.offsetX * display.width) / display.clientWidth);
    const y = Math.floor((event.offsetY * display.height) / display.clientHeight);
    this.focus();
    this.#talebox?.touch(x, y, this.#now());
    this.#step();
  }

  /** @param {KeyboardEvent} event */
  #keyDown(event) {
    if (this.#pausedAt !== null) return;
    const focus = document.activeElement;
    const isAtBox = focus === document.body || element("box", HTMLElement).contains(focus);
    const focused = this.#buttons.findIndex((button) => button === focus);
    const number = focused >= 0 && ["Enter", " "].includes(event.key) ? focused : KEYS[event.key];
    if (!isAtBox || number === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.repeat) this.#press(event.key, number);
  }

  /**
   * @param {string | number} holder
   * @param {number} number
   */
  #press(holder, number) {
    if ([...this.#held.values()].includes(number)) return;
    this.#held.set(holder, number);
    this.#buttons[number].classList.add("held");
    this.#talebox?.contact(number, true, false);
    if (!this.#progress.isSaved) this.#progress.update();
    this.#step();
  }

  /**
   * @param {string | number} holder
   * @param {boolean} isCancelled
   */
  #release(holder, isCancelled) {
    const number = this.#held.get(holder);
    if (number === undefined) return;
    this.#held.delete(holder);
    this.#buttons[number].classList.remove("held");
    this.#talebox?.contact(number, false, isCancelled);
    this.#step();
  }

  #step() {
    clearTimeout(this.#timer);
    if (!this.#talebox || this.#pausedAt !== null) return;
    const before = this.#talebox.choice();
    const due = this.#talebox.step(this.#now());
    if (this.#talebox.choice() !== before) this.#onChange();
    const news = this.#talebox.new_progress();
    if (news !== undefined) this.#progress.update(news);
    const picture = this.#talebox.picture();
    if (picture) this.#paint(picture);
    /** @type {BoxReport} */
    const report = JSON.parse(this.#talebox.report());
    this.#tell(report);
    if (report.told !== this.#told) saveText("localStorage", SERIES, this.#mergedSeries());
    this.#told = report.told;
    for (const cue of report.cues) {
      if (cue.kind === "say") this.#voice.say(cue.text, cue.gain, cue.rate);
      else if (cue.kind === "play") this.#effects.play(cue.effect);
      else if (cue.kind === "volume") this.#effects.setGain(cue.gain);
      else this.#voice.hush();
    }
    if (due === undefined) return;
    this.#timer = window.setTimeout(() => this.#step(), Math.ceil(due - this.#now()));
  }

  /** @param {wasm.Picture} picture */
  #paint(picture) {
    const display = element("display", HTMLCanvasElement);
    paint(display, picture);
    element("box", HTMLElement).style.setProperty("--ratio", `${display.width / display.height}`);
  }

  #now() {
    return this.#pausedAt ?? performance.now() - this.#madeAt;
  }

  /**
   * Lines that stay in sight are left alone, so that a screen reader says only the new ones.
   * @param {BoxReport} report
   */
  #tell(report) {
    element("box", HTMLElement).dataset.screen = report.screen;
    const log = element("in-sight", HTMLElement);
    for (const line of [...log.children]) {
      if (!report.text.includes(line.textContent ?? "")) line.remove();
    }
    for (const [place, text] of report.text.entries()) {
      const line = log.children.item(place);
      if (line?.textContent !== text) log.insertBefore(make("p", [text]), line);
    }
    while (log.children.length > report.text.length) log.lastElementChild?.remove();
    const selected = element("selected", HTMLElement);
    if (selected.textContent !== (report.selected ?? "")) selected.textContent = report.selected;
  }
}
