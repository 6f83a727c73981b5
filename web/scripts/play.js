// What the box was started from, which a tab keeps through a reload.

import { Box } from "./box.js";
import { element, notify } from "./dom.js";
import { CutLink, OWN_PUZZLE, describe, readLink } from "./link.js";
import { load, save } from "./storage.js";
import { say } from "./words.js";

/** Where a tab keeps its choice for a reload. */
const SAVED_CHOICE = "talebox-choice";

export class Play {
  #stillness = matchMedia("(prefers-reduced-motion: reduce)");
  #box = new Box(() => this.#follow());
  #onStart;

  /** @param {(choice: Choice) => void} onStart Called each time that the box has been started. */
  constructor(onStart) {
    this.#onStart = onStart;
    this.#stillness.addEventListener("change", () => this.change({}));
    // The record changes too often to be saved at each change. A tab is hidden before it is closed.
    addEventListener("pagehide", () => this.save());
    document.addEventListener("visibilitychange", () => this.save());

    const [view, fullScreen] = [element("play", HTMLElement), element("full-screen", HTMLElement)];
    fullScreen.hidden = !document.fullscreenEnabled;
    fullScreen.addEventListener("click", async () => {
      await view.requestFullscreen();
      this.#box.focus();
    });
    element("leave", HTMLElement).addEventListener("click", () => document.exitFullscreen());
  }

  get choice() {
    return this.#box.choice;
  }

  /** @param {boolean} isShown While it is not, the box's clock stands still. */
  show(isShown) {
    this.#box.pause(!isShown);
  }

  /**
   * Returns whether the link was sound. If it was not, the tab goes on where it was.
   * @param {string} hash
   */
  openLink(hash) {
    try {
      this.#start(readLink(hash, usualChoice()));
      return true;
    } catch (cause) {
      this.resume();
      // The box says which value is wrong only in English.
      const detail = document.documentElement.lang === "en" ? ` The cause: ${cause}.` : "";
      notify(cause instanceof CutLink ? cause.message : say("page-link-damaged") + detail);
      return false;
    }
  }

  resume() {
    if (this.#box.isRunning) return;
    try {
      this.#start({ ...usualChoice(), ...load("sessionStorage", SAVED_CHOICE) });
    } catch {
      this.#start(usualChoice());
      notify(say("page-place-damaged"));
    }
  }

  /** @param {Partial<Choice>} changes */
  change(changes) {
    try {
      const choice = this.#box.choice;
      // Of the record, only the notebook outlasts what was open.
      if (changes.open) choice.record = { notebook: choice.record?.notebook };
      this.#start({ ...choice, ...changes });
    } catch (cause) {
      notify(String(cause));
    }
  }

  /**
   * @param {string} file
   * @param {Bookmark["purpose"]} purpose
   */
  runFile(file, purpose) {
    // The counts on the dials belong to the file that ran before.
    const { counts } = this.#box.choice;
    delete counts[OWN_PUZZLE];
    this.change({ open: { ...describe(OWN_PUZZLE), purpose, is_started: true }, file, counts });
  }

  /** Returns whether the browser has kept the choice. */
  save() {
    return save("sessionStorage", SAVED_CHOICE, this.#box.choice);
  }

  /**
   * Throws what is wrong with the choice.
   * @param {Choice} choice
   */
  #start(choice) {
    this.#box.start({ ...choice, animate: !this.#stillness.matches });
    this.#onStart(choice);
    this.#follow();
  }

  #follow() {
    notify("");
    this.save();
  }
}

/**
 * The doors, in the page's language.
 * @returns {Choice}
 */
export function usualChoice() {
  return {
    open: describe(null),
    language: document.documentElement.lang,
    display: "display-hat-mini",
    file: null,
    counts: {},
    animate: false,
    exhibit: null,
  };
}
