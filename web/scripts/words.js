// The page's own words, in the language of the box.

import * as wasm from "./wasm.js";

/** @type {Wording} */
export let wording = {
  labels: {},
  samples: [],
  animals: [],
  people: [],
  looks: { skin: [], hair: [] },
  vessels: [],
};

/** @param {string | null} key */
export function say(key) {
  return wording.labels[key ?? ""];
}

/**
 * Fills in each element that names its text or its label.
 * @param {string} language
 */
export function translate(language) {
  wording = JSON.parse(wasm.wording(language));
  document.documentElement.lang = language;
  for (const named of document.querySelectorAll("[data-text]")) {
    named.textContent = say(named.getAttribute("data-text"));
  }
  for (const named of document.querySelectorAll("[data-label]")) {
    named.setAttribute("aria-label", say(named.getAttribute("data-label")));
  }
}

/**
 * The language of a tag such as de-CH. Android writes that as de_CH.
 * @param {string} tag
 */
export function languageOf(tag) {
  return tag.split(/[-_]/)[0].toLowerCase();
}
