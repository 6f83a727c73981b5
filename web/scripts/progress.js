// The players' stars, as the text of a box's progress.toml. All tabs share it, and each only ever
// adds what it has to what is there.

import { element } from "./dom.js";
import { loadText, saveText } from "./storage.js";
import * as wasm from "./wasm.js";

export const PROGRESS = "talebox-progress";

export class Progress {
  /** All that this tab knows of. It outlasts the tab's boxes, even where nothing can be kept. */
  text = "";
  /** Whether the browser has all of that. */
  isSaved = true;

  /**
   * Joins the browser's copy, this tab's and any news into one, and keeps that.
   * @param {string} news
   */
  update(news = "") {
    const kept = loadText("localStorage", PROGRESS);
    const isSound = kept === null || this.#join(kept);
    if (news !== "") this.#join(news);
    if (!isSound && !this.#putAside(kept)) this.isSaved = this.text === "";
    else if (isSound && this.text === (kept ?? "")) this.isSaved = true;
    else this.isSaved = saveText("localStorage", PROGRESS, this.text || null);
    element("unsaved", HTMLElement).hidden = this.isSaved;
  }

  /**
   * Returns whether the text could be understood.
   * @param {string} text
   */
  #join(text) {
    try {
      this.text = wasm.merged_progress(this.text || text, text);
      return true;
    } catch {
      return false;
    }
  }

  /**
   * Keeps a copy that is damaged, or is from a later release, under a key of its own.
   * @param {string} text
   */
  #putAside(text) {
    for (let number = 1; ; number++) {
      const key = `${PROGRESS}-kept-${number}`;
      const there = loadText("localStorage", key);
      if (there === text) return true;
      if (there === null) return saveText("localStorage", key, text);
    }
  }
}
