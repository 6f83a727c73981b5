// The view Teach: what the pupils will get, its link and its worksheet, and a real box's config.

import { codeOf, isAFile, publicAddress, setAddress, typedAddress } from "./address.js";
import { download, element, make, paint, setOptions } from "./dom.js";
import { Handout } from "./handout.js";
import { writeLink } from "./link.js";
import { say } from "./words.js";
import { worksheetOf } from "./worksheet.js";
import * as wasm from "./wasm.js";

/** @import { Play } from "./play.js" */

/** The preview waits so many of the box's steps for a search, and then shows the search. */
const MOST_STEPS = 30;

export class Teach {
  #link = element("link", HTMLInputElement);
  #display = element("model", HTMLSelectElement);
  #play;
  #handout;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
    this.#handout = new Handout(
      () => play.choice,
      () => this.#show(),
    );
    const address = element("address", HTMLInputElement);
    address.value = typedAddress;
    address.addEventListener("input", () => {
      setAddress(address.value);
      this.#show();
    });
    element("hosting", HTMLElement).hidden = !isAFile;
    element("copy", HTMLElement).addEventListener("click", () => this.#copy());
    element("print", HTMLElement).addEventListener("click", () => print());
    this.#display.addEventListener("change", () => play.change({ display: this.#display.value }));
    element("config", HTMLElement).addEventListener("click", () =>
      download("talebox.toml", wasm.config_file(JSON.stringify(play.choice))),
    );
  }

  /** Throws what is wrong with a field. */
  get choice() {
    return this.#handout.choice;
  }

  /** @param {string} draft */
  pickDraft(draft) {
    this.#handout.pickDraft(draft);
  }

  fill() {
    setOptions(this.#display, JSON.parse(wasm.display_options(document.documentElement.lang)));
    this.#display.value = this.#play.choice.display;
    this.#handout.fill();
    this.#show();
  }

  #show() {
    let refusal = "";
    try {
      const choice = this.choice;
      const hash = writeLink(choice);
      showFirstScreen(choice);
      this.#showLink(hash);
      showSheet(choice);
    } catch (cause) {
      refusal = String(cause);
      this.#link.value = "";
    }
    element("refusal", HTMLElement).textContent = refusal;
    for (const id of ["preview", "sharing", "printing"]) {
      element(id, HTMLElement).hidden = refusal !== "";
    }
  }

  /** @param {string} hash */
  #showLink(hash) {
    element("try", HTMLAnchorElement).href = hash;
    const address = publicAddress();
    const isWrong = address === null && typedAddress.trim() !== "";
    element("address", HTMLElement).ariaInvalid = String(isWrong);
    element("link-news", HTMLElement).textContent = isWrong ? say("page-address-wrong") : "";
    element("shared", HTMLElement).hidden = address === null;
    this.#link.value = address === null ? "" : address + hash;
    const code = codeOf(this.#link.value) ?? make("p", [say("page-no-code")]);
    element("code", HTMLElement).replaceChildren(code);
  }

  async #copy() {
    const news = element("link-news", HTMLElement);
    try {
      await navigator.clipboard.writeText(this.#link.value);
      news.textContent = say("page-copied");
    } catch {
      // A page from a plain http: address has no clipboard.
      this.#link.select();
      news.textContent = say("page-copy-by-hand");
    }
  }
}

/**
 * Starts a box of its own, as a pupil's link would.
 * @param {Choice} choice
 */
function showFirstScreen(choice) {
  const box = new wasm.Talebox(JSON.stringify(choice), "", "");
  /** @type {BoxReport} */
  let report;
  let steps = 0;
  do {
    box.step(10 * steps);
    report = JSON.parse(box.report());
  } while (report.screen === "solving" && ++steps < MOST_STEPS);
  const [canvas, picture] = [element("first-screen", HTMLCanvasElement), box.picture()];
  if (picture) paint(canvas, picture);
  canvas.ariaLabel = report.text.join(" ");
  box.free();
}

/**
 * The answer is only printed, since this view may be on a whiteboard.
 * @param {Choice} choice
 */
function showSheet(choice) {
  const [sheet, button] = [element("sheet", HTMLElement), element("print", HTMLButtonElement)];
  try {
    sheet.replaceChildren(worksheetOf(choice).questions);
    button.disabled = false;
  } catch (cause) {
    sheet.replaceChildren(make("p", [String(cause)]));
    button.disabled = true;
  }
}
