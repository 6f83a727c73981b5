// The form's controls. Each has an id, by which it keeps the focus when the form is drawn again.

import { make, paint, setOptions } from "./dom.js";
import { say } from "./words.js";

/** @import * as wasm from "./wasm.js" */

/**
 * @param {string} id
 * @param {(Node | string)[]} contents
 * @param {() => void} act
 * @param {boolean} [isPressed] Given only for a button that stays down.
 */
export function button(id, contents, act, isPressed) {
  const made = make("button", contents);
  Object.assign(made, { id, type: "button" });
  if (isPressed !== undefined) made.setAttribute("aria-pressed", String(isPressed));
  made.addEventListener("click", act);
  return made;
}

/**
 * @template {HTMLElement} T
 * @param {T} control
 * @param {string} key The key of what a screen reader calls it.
 */
export function labelled(control, key) {
  control.setAttribute("aria-label", say(key));
  return control;
}

/**
 * @param {string} id
 * @param {string} text
 * @param {(text: string, input: HTMLInputElement) => void} typed
 */
export function textField(id, text, typed) {
  const input = document.createElement("input");
  Object.assign(input, { id, value: text, maxLength: 40, autocomplete: "off", spellcheck: false });
  input.setAttribute("autocapitalize", "off");
  input.addEventListener("input", () => typed(input.value.trim(), input));
  return input;
}

/**
 * A list of numbers to pick from, which a tablet shows as a wheel.
 * @param {string} id
 * @param {string} key Of its label.
 * @param {{ value: unknown, from: number, to: number, isOptional?: boolean }} range
 * @param {(value: number | null) => void} picked
 */
export function numberField(id, key, { value, from, to, isOptional }, picked) {
  const numbers = new Set(Array.from({ length: to - from + 1 }, (_, i) => from + i));
  if (typeof value === "number") numbers.add(value);
  /** @type {Options} */
  const options = [...numbers].sort((a, b) => a - b).map((n) => [String(n), String(n)]);
  const select = document.createElement("select");
  setOptions(select, isOptional ? [["", say("page-no-limit")], ...options] : options);
  Object.assign(select, { id, value: String(value ?? "") });
  select.addEventListener("change", () =>
    picked(select.value === "" ? null : Number(select.value)),
  );
  return make("label", [make("span", [say(key)]), select]);
}

/**
 * @param {string} key Of its label.
 * @param {Node[]} controls
 */
export function group(key, controls) {
  return make("fieldset", [make("legend", [say(key)]), ...controls]);
}

/** @param {wasm.Picture | undefined} picture */
export function canvasOf(picture) {
  const canvas = document.createElement("canvas");
  if (picture) paint(canvas, picture);
  return canvas;
}
