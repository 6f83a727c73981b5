// Puzzle files in a row, each as its picture and its title.

import { button, canvasOf } from "./controls.js";
import { make } from "./dom.js";
import { draftName } from "./drafts.js";
import { Outline } from "./outline.js";
import { portraitOf } from "./rules.js";
import * as wasm from "./wasm.js";

/**
 * A puzzle's start, or while it has a mistake its first animal.
 * @param {string} text
 */
export function pictureOf(text) {
  const [stage, file] = [wasm.stage_of(text), Outline.of(text)];
  return stage || !file?.members.length ? canvasOf(stage) : portraitOf(file, 0);
}

export class Shelf {
  /** A file's button is made once, since its picture takes a while. @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  #root;
  #pick;

  /**
   * @param {HTMLElement} root
   * @param {(text: string) => void} pick
   */
  constructor(root, pick) {
    this.#root = root;
    this.#pick = pick;
  }

  /**
   * @param {string[]} texts
   * @param {string} open The one that is in the editor.
   */
  show(texts, open) {
    const known = this.#buttons;
    this.#buttons = new Map(texts.map((text) => [text, known.get(text) ?? this.#button(text)]));
    const buttons = [...this.#buttons.values()];
    // A button that was put back would lose the focus.
    const children = [...this.#root.children];
    if (buttons.length !== children.length || buttons.some((it, i) => it !== children[i])) {
      this.#root.replaceChildren(...buttons);
    }
    for (const [text, made] of this.#buttons) made.ariaPressed = String(text === open);
  }

  /** @param {string} text */
  #button(text) {
    const contents = [pictureOf(text), make("span", [draftName(text)])];
    return button(`${this.#root.id}-${wasm.checksum(text)}`, contents, () => this.#pick(text));
  }
}
