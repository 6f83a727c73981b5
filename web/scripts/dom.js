// What the other scripts need of the page. Text always goes in as text, and never as HTML.

/** @import * as wasm from "./wasm.js" */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${id}`);
  return found;
}

/**
 * @param {keyof HTMLElementTagNameMap} tag
 * @param {(Node | string)[]} children
 */
export function make(tag, children, className = "") {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {HTMLSelectElement} select
 * @param {Options} options
 */
export function setOptions(select, options) {
  select.replaceChildren(...options.map(([value, label]) => new Option(label, value)));
}

/** @param {string} message */
export function notify(message) {
  element("notice", HTMLElement).textContent = message;
}

/**
 * Frees the picture.
 * @param {HTMLCanvasElement} canvas
 * @param {wasm.Picture} picture
 */
export function paint(canvas, picture) {
  const image = new ImageData(new Uint8ClampedArray(picture.rgba), picture.width);
  picture.free();
  if (canvas.width !== image.width || canvas.height !== image.height) {
    canvas.width = image.width;
    canvas.height = image.height;
  }
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/toml" }));
  link.download = name;
  link.click();
  // Safari and Firefox may read the address some time after the click, so it is never revoked.
  // Its few kilobytes are freed with the page.
}
