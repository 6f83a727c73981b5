// The fields with which a teacher chooses what to hand out.

import { element, make } from "./dom.js";
import { draftName, loadDrafts } from "./drafts.js";
import { LONGEST_DELAY, OWN_PUZZLE, describe } from "./link.js";
import { usualChoice } from "./play.js";
import { say } from "./words.js";
import * as wasm from "./wasm.js";

/** After so many levels the path repeats its ideas. */
const LAST_NEW_LEVEL = 40;

const FIRST_CHOICE = "ferry ferry-riddle";

/**
 * @typedef {object} Offer One entry of the list.
 * @property {string} value It is the same in every language.
 * @property {string} label
 * @property {Dial[]} dials
 * @property {boolean} hasTwoWays Whether it may be a tale or a game.
 * @property {(numbers: number[], purpose: "tale" | "play") => Partial<Choice>} choose
 */

/**
 * @param {string | null} puzzle
 * @param {Bookmark["purpose"]} purpose
 * @param {Bookmark["variant"]} variant
 * @returns {Bookmark}
 */
function started(puzzle, purpose, variant = "usual") {
  return { ...describe(puzzle), purpose, variant, is_started: true };
}

/** @type {(entry: CatalogueEntry) => Offer} */
function listed({ label, puzzle, variant, dials }) {
  return {
    value: [puzzle, ...(variant === "usual" ? [] : Object.values(variant))].join(" "),
    label,
    dials,
    hasTwoWays: true,
    choose: (counts, purpose) => ({
      open: started(puzzle, purpose, dials.length > 0 ? { counts } : variant),
    }),
  };
}

/** @type {(file: string) => Offer} */
function drafted(file) {
  return {
    value: `draft ${wasm.checksum(file)}`,
    label: draftName(file),
    dials: [],
    hasTwoWays: true,
    choose: (_, purpose) => {
      /** @type {Verdict} */
      const { advice } = JSON.parse(wasm.verdict(file, false, document.documentElement.lang));
      if (advice !== null) throw say("page-mend-first");
      return { open: started(OWN_PUZZLE, purpose), file };
    },
  };
}

/**
 * Throws if the field has no number that it allows.
 * @param {HTMLInputElement} field
 */
function numberIn(field) {
  field.ariaInvalid = String(!field.validity.valid);
  if (field.validity.valid) return field.valueAsNumber;
  throw `${say("page-out-of-range")} ${field.min}–${field.max}`;
}

export class Handout {
  #list = element("puzzle", HTMLSelectElement);
  #dials = element("dials", HTMLElement);
  /** @type {Offer[]} */
  #offers = [];
  /** The value of what was picked. Until something is, the list follows Play. */
  #picked = "";
  #seed = 0;
  /** The seed that gave the level in sight. */
  #lastSeed = 0;
  #inPlay;

  /**
   * @param {() => Choice} inPlay
   * @param {() => void} onChange
   */
  constructor(inPlay, onChange) {
    this.#inPlay = inPlay;
    this.#list.addEventListener("input", () => {
      this.#picked = this.#list.value;
      this.#showDials([]);
    });
    element("another", HTMLElement).addEventListener("click", () => {
      this.#seed = this.#lastSeed + 1;
      onChange();
    });
    for (const id of ["return-after", "attract-after"]) {
      element(id, HTMLInputElement).max = String(LONGEST_DELAY);
    }
    element("handout", HTMLElement).addEventListener("input", onChange);
  }

  /** Lists all that there is now, in the page's language, and keeps what was picked. */
  fill() {
    /** @type {Catalogue} */
    const { puzzles, challenges, guess } = JSON.parse(
      wasm.catalogue(document.documentElement.lang),
    );
    /** @type {[string, Offer[]][]} */
    const groups = [
      ["page-puzzles", puzzles.map(listed)],
      ["page-challenges", challenges.map(listed)],
      ["page-drafts", loadDrafts().map(drafted)],
      ["page-more", this.#others(guess)],
    ];
    const { open, file } = this.#inPlay();
    // A draft that is being tried in Play is handed out from its start.
    const wanted = [
      this.#picked,
      open.puzzle === OWN_PUZZLE && file !== null ? drafted(file).value : "",
      open.is_started || open.puzzle !== null ? "open" : FIRST_CHOICE,
    ];
    const [before, numbers] = [this.#list.value, this.#fields().map((field) => field.value)];
    this.#offers = groups.flatMap(([, offers]) => offers);
    this.#list.replaceChildren();
    for (const [key, offers] of groups.filter(([, offers]) => offers.length > 0)) {
      const options = offers.map(({ label, value }) => new Option(label, value));
      this.#list.append(Object.assign(make("optgroup", options), { label: say(key) }));
    }
    this.#list.value = wanted.find((it) => this.#offers.some(({ value }) => value === it)) ?? "";
    this.#showDials(this.#list.value === before ? numbers : []);
  }

  /** @param {string} draft */
  pickDraft(draft) {
    this.#picked = drafted(draft).value;
  }

  /**
   * Throws what is wrong with a field.
   * @returns {Choice}
   */
  get choice() {
    const purpose = element("as-tale", HTMLInputElement).checked ? "tale" : "play";
    const chosen = this.#offer().choose(this.#fields().map(numberIn), purpose);
    const choice = { ...usualChoice(), display: this.#inPlay().display, ...chosen };
    const return_after = numberIn(element("return-after", HTMLInputElement));
    const attract_after = numberIn(element("attract-after", HTMLInputElement));
    return { ...choice, exhibit: { return_after, attract_after, home: choice.open } };
  }

  /**
   * @param {Dial[]} guess
   * @returns {Offer[]}
   */
  #others(guess) {
    const level = { label: say("page-level"), least: 1, most: LAST_NEW_LEVEL, start: 1 };
    const plain = { dials: [], hasTwoWays: false };
    return [
      {
        value: "level",
        label: say("page-a-level"),
        dials: [level],
        hasTwoWays: true,
        choose: ([number], purpose) => this.#level(number, purpose),
      },
      {
        ...plain,
        value: "guess",
        label: say("page-guess"),
        dials: guess,
        choose: (counts) => ({ open: started(null, "guess", { counts }) }),
      },
      { ...plain, value: "doors", label: say("page-doors"), choose: () => ({}) },
      {
        ...plain,
        value: "open",
        label: say("page-what-is-open"),
        choose: () => {
          const { open, file } = this.#inPlay();
          return { open, file };
        },
      },
    ];
  }

  /**
   * A level can only be played, so its tale is that of its file.
   * @param {number} number
   * @param {"tale" | "play"} purpose
   */
  #level(number, purpose) {
    /** @type {MadeLevel} */
    const { level, file } = JSON.parse(
      wasm.level(number, this.#seed, document.documentElement.lang),
    );
    this.#lastSeed = level.seed;
    if (purpose === "tale") return { open: started(OWN_PUZZLE, purpose), file };
    return { open: started(null, "game", { level }) };
  }

  #offer() {
    return this.#offers.find(({ value }) => value === this.#list.value) ?? this.#offers[0];
  }

  #fields() {
    return [...this.#dials.querySelectorAll("input")];
  }

  /** @param {string[]} numbers Those that were typed before. */
  #showDials(numbers) {
    const { value, dials, hasTwoWays } = this.#offer();
    const fields = dials.map(({ label, least, most, start }, i) => {
      const field = Object.assign(make("input", []), { id: `dial-${i}`, type: "number" });
      Object.assign(field, { min: least, max: most, value: numbers[i] ?? start, required: true });
      return make("label", [make("span", [label]), field]);
    });
    this.#dials.replaceChildren(...fields);
    element("another", HTMLElement).hidden = value !== "level";
    element("ways", HTMLElement).hidden = !hasTwoWays;
  }
}
