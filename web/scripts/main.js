// Starts the box, and keeps it and the choices beside it in step.

import { Box } from "./box.js";
import { download, element, notify, setOptions } from "./dom.js";
import { Editor } from "./editor.js";
import { OWN_PUZZLE, addressWithoutLink, describe, readLink, writeLink } from "./link.js";
import { load, save } from "./storage.js";
import { languageOf, say, translate, wording } from "./words.js";
import { fillWorksheet } from "./worksheet.js";
import * as wasm from "./wasm.js";

/** Where a tab keeps its choice for a reload. */
const SAVED_CHOICE = "talebox-choice";

/** The first of the browser's languages that the box speaks, or else English. */
function browserLanguage() {
  const spoken = wasm.language_codes();
  return navigator.languages.map(languageOf).find((code) => spoken.includes(code)) ?? "en";
}

class Page {
  #puzzle = element("puzzle", HTMLSelectElement);
  #language = element("language", HTMLSelectElement);
  #display = element("model", HTMLSelectElement);
  #link = element("link", HTMLInputElement);
  #shared = element("shared", HTMLElement);
  #stillness = matchMedia("(prefers-reduced-motion: reduce)");
  #editor = new Editor((purpose) => {
    this.#runDraft(purpose);
    element("box", HTMLElement).focus();
  });
  #box = new Box(() => this.#follow());

  /** @type {Choice} */
  #usual = {
    open: describe(null),
    language: document.documentElement.lang,
    display: "display-hat-mini",
    file: null,
    counts: {},
    animate: true,
  };

  constructor() {
    this.#puzzle.addEventListener("change", () => {
      if (this.#puzzle.value === OWN_PUZZLE) this.#runDraft("tale");
      else this.#change({ open: describe(this.#puzzle.value || null) });
    });
    this.#language.addEventListener("change", () =>
      this.#change({ language: this.#language.value }),
    );
    this.#display.addEventListener("change", () => this.#change({ display: this.#display.value }));
    this.#stillness.addEventListener("change", () => this.#change({}));
    element("share", HTMLElement).addEventListener("click", () => this.#share());
    element("config", HTMLElement).addEventListener("click", () =>
      download("talebox.toml", wasm.config_file(JSON.stringify(this.#box.choice))),
    );
    element("print", HTMLElement).addEventListener("click", () => {
      const refusal = fillWorksheet(this.#box);
      if (refusal === null) print();
      else notify(refusal);
    });
    addEventListener("beforeprint", () => fillWorksheet(this.#box));
    // The record changes too often to be saved at each change. A tab is hidden before it is closed.
    addEventListener("pagehide", () => this.#save());
    document.addEventListener("visibilitychange", () => this.#save());
    addEventListener("hashchange", () => this.openLink());
  }

  listChoices() {
    setOptions(this.#language, JSON.parse(wasm.languages()));
    setOptions(this.#display, JSON.parse(wasm.display_options()));
    this.#showChoice();
  }

  /** Opens the link in the address. Without a sound one, the tab goes on where it was. */
  openLink() {
    const hash = location.hash;
    if (hash === "") return this.#resume();
    try {
      const choice = readLink(hash, this.#usual);
      this.#start(choice);
      if (choice.file !== null) this.#editor.offer(choice.file);
    } catch (cause) {
      this.#resume();
      notify(`This link is damaged, and was not opened: ${cause}.`);
    }
    // If the link stayed in the address, a reload would go back to it, and the browser would not
    // open it a second time. It stays only where a reload has nothing else to go by.
    if (this.#save()) history.replaceState(null, "", addressWithoutLink());
  }

  #resume() {
    if (this.#box.isRunning) return;
    try {
      this.#start({ ...this.#usual, ...load("sessionStorage", SAVED_CHOICE) });
    } catch {
      this.#start(this.#usual);
      notify("The browser's copy of your place is damaged. Here is the usual box.");
    }
  }

  /**
   * Throws what is wrong with the choice.
   * @param {Choice} choice
   */
  #start(choice) {
    this.#box.start({ ...choice, animate: !this.#stillness.matches });
    translate(choice.language);
    this.#editor.translate();
    setOptions(this.#puzzle, [
      ["", say("page-menu")],
      ...wording.puzzles,
      [OWN_PUZZLE, say("page-own-puzzle")],
    ]);
    this.#follow();
  }

  /** @param {Partial<Choice>} changes */
  #change(changes) {
    try {
      const choice = this.#box.choice;
      // Of the record, only the notebook outlasts what was open.
      if (changes.open) choice.record = { notebook: choice.record?.notebook };
      this.#start({ ...choice, ...changes });
    } catch (cause) {
      this.#showChoice();
      notify(String(cause));
    }
  }

  /** @param {Bookmark["purpose"]} purpose */
  #runDraft(purpose) {
    // The counts on the dials belong to the file that ran before.
    const { counts } = this.#box.choice;
    delete counts[OWN_PUZZLE];
    const open = { ...describe(OWN_PUZZLE), purpose, is_started: true };
    this.#change({ open, file: this.#editor.text, counts });
  }

  /** Brings everything beside the box into step with what is open in it. */
  #follow() {
    notify("");
    this.#showChoice();
    this.#save();
    if (!this.#shared.hidden) this.#showLink();
  }

  #save() {
    return save("sessionStorage", SAVED_CHOICE, this.#box.choice);
  }

  #showChoice() {
    const { open, language, display } = this.#box.choice;
    this.#puzzle.value = open.puzzle ?? "";
    this.#language.value = language;
    this.#display.value = display;
  }

  /** Returns why there is no link, if there is none. The field is then empty. */
  #showLink() {
    try {
      this.#link.value = writeLink({ ...this.#box.choice, open: this.#box.shared() });
      return null;
    } catch (cause) {
      this.#link.value = "";
      this.#link.placeholder = String(cause);
      return String(cause);
    }
  }

  #share() {
    const refusal = this.#showLink();
    if (refusal !== null) return notify(refusal);
    this.#shared.hidden = false;
    this.#link.focus();
    this.#link.select();
  }
}

async function main() {
  await wasm.loadTheBox();
  translate(browserLanguage());
  const page = new Page();
  page.openLink();
  element("box", HTMLElement).hidden = false;
  // The lists take a while on a slow machine, so the first picture is shown before them.
  await new Promise((resume) => setTimeout(resume));
  page.listChoices();
  element("side", HTMLElement).hidden = false;
}

main().catch((cause) => notify(`The box cannot run in this browser: ${cause}`));
