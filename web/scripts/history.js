// The editor's earlier texts, for Undo. A tab keeps them through a reload.

import { isTable, listOf } from "./outline.js";
import { load, save } from "./storage.js";

const SAVED_HISTORY = "talebox-history";

/** With drawings in it, a text may have 64 KiB, and a tab's storage holds a few megabytes. */
const MOST_STEPS = 30;

/**
 * @typedef {object} Step
 * @property {string} text The text before the step.
 * @property {boolean} isOwn Whether that was the visitor's own work.
 * @property {boolean} keptIt Whether the step left it among the drafts, beside the new text.
 */

export class EditHistory {
  /** @type {Step[]} */
  #steps = listOf(load("sessionStorage", SAVED_HISTORY)).flatMap((step) =>
    isTable(step) && typeof step.text === "string"
      ? [{ text: step.text, isOwn: step.isOwn === true, keptIt: step.keptIt === true }]
      : [],
  );

  /** The field whose typing is the last step. @type {string | null} */
  #field = null;

  get isEmpty() {
    return this.#steps.length === 0;
  }

  /**
   * All that is typed in one field, with nothing else in between, is one step.
   * @param {Step} step
   * @param {string | null} field
   */
  add(step, field) {
    if (field === null || field !== this.#field) {
      this.#steps = [...this.#steps, step].slice(-MOST_STEPS);
      save("sessionStorage", SAVED_HISTORY, this.#steps);
    }
    this.#field = field;
  }

  takeLast() {
    const step = this.#steps.pop();
    save("sessionStorage", SAVED_HISTORY, this.#steps);
    this.#field = null;
    return step;
  }
}
