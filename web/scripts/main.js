// Starts the box, and shows the view that the address names.

import { element, notify, setOptions } from "./dom.js";
import { Editor } from "./editor.js";
import { showLesson } from "./lessons.js";
import { Play } from "./play.js";
import { loadText, saveText } from "./storage.js";
import { Teach } from "./teach.js";
import { languageOf, translate } from "./words.js";
import { fillPaper } from "./worksheet.js";
import * as wasm from "./wasm.js";

/** Where the browser keeps the language that was last picked. */
const LANGUAGE = "talebox-language";

/** The one that was picked, or else the first of the browser's that the box speaks, or English. */
function firstLanguage() {
  const wanted = [loadText("localStorage", LANGUAGE) ?? "", ...navigator.languages];
  const spoken = wasm.language_codes();
  return wanted.map(languageOf).find((code) => spoken.includes(code)) ?? "en";
}

class Page {
  /** Each has the id that stands for it after the # of the address. */
  #views = [...document.querySelectorAll(".view")].map(({ id }) => element(id, HTMLElement));
  #view = element("play", HTMLElement);
  #language = element("language", HTMLSelectElement);
  #play = new Play((choice) => this.#translate(choice.language));
  #teach = new Teach(this.#play);
  #editor = new Editor(
    (file, purpose) => {
      this.#play.runFile(file, purpose);
      location.hash = "play";
    },
    (draft) => {
      this.#teach.pickDraft(draft);
      location.hash = "teach";
    },
  );

  constructor() {
    this.#language.addEventListener("change", () => {
      saveText("localStorage", LANGUAGE, this.#language.value);
      this.#play.change({ language: this.#language.value });
    });
    addEventListener("popstate", () => {
      this.follow();
      (this.#view.id === "play" ? element("box", HTMLElement) : this.#view).focus();
    });
    addEventListener("beforeprint", () => {
      fillPaper(() => (this.#view.id === "teach" ? this.#teach.choice : this.#play.choice));
    });
  }

  listLanguages() {
    setOptions(this.#language, JSON.parse(wasm.languages()));
    this.#language.value = document.documentElement.lang;
  }

  /** Shows what the address asks for: a view, or else a link, which opens on Play. */
  follow() {
    const hash = location.hash;
    const view = this.#views.find(({ id }) => `#${id}` === (hash || "#play"));
    this.#view = view ?? element("play", HTMLElement);
    notify("");
    if (view) this.#play.resume();
    else this.#openLink(hash);

    const isLinked = history.state?.isLinked === true;
    if (!isLinked && this.#play.choice.exhibit) this.#play.change({ exhibit: null });
    document.body.classList.toggle("linked", isLinked);
    document.body.classList.toggle("exhibit", Boolean(this.#play.choice.exhibit));
    document.body.dataset.view = this.#view.id;
    for (const each of this.#views) each.hidden = each !== this.#view;
    for (const tab of document.querySelectorAll("nav a")) {
      const own = this.#view.classList.contains("lesson") ? "teach" : this.#view.id;
      tab.ariaCurrent = tab.getAttribute("href") === `#${own}` ? "page" : null;
    }
    this.#play.show(this.#view.id === "play");
    this.#fillView();
  }

  /** @param {string} hash */
  #openLink(hash) {
    const isLinked = this.#play.openLink(hash);
    const { file } = this.#play.choice;
    if (isLinked && file !== null) this.#editor.offer(file);
    // If the link stayed in the address, a reload would go back to its start. It stays only where
    // a reload has nothing else to go by.
    const address = this.#play.save() ? location.href.split("#")[0] : location.href;
    history.replaceState({ isLinked }, "", address);
  }

  /** @param {string} language */
  #translate(language) {
    if (language !== document.documentElement.lang) translate(language);
    this.#language.value = language;
    this.#fillView();
  }

  /** A view is filled only while it is in sight, so that the box need not wait for the others. */
  #fillView() {
    if (this.#view.hidden) return;
    if (this.#view.id === "make") this.#editor.fill();
    else if (this.#view.id === "teach") this.#teach.fill();
    else if (this.#view.id !== "play") showLesson(this.#view);
  }
}

async function main() {
  await wasm.loadTheBox();
  translate(firstLanguage());
  const page = new Page();
  page.follow();
  document.body.classList.remove("loading");
  // Every language is loaded for its name, so the first picture is shown before that.
  await new Promise((resume) => setTimeout(resume));
  page.listLanguages();
}

main().catch((cause) => notify(`The box cannot run in this browser: ${cause}`));
