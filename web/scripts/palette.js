// The dialog in which a picture is picked, drawn with a finger, or taken from a photo.

import { button, canvasOf } from "./controls.js";
import { element } from "./dom.js";
import { Pad } from "./pad.js";
import { say, wording } from "./words.js";
import * as wasm from "./wasm.js";

/** One byte past a picture's limit, which is enough for it to be refused. */
const MOST_PICTURE_BYTES_READ = 32 * 1024 * 1024 + 1;

/**
 * The value of a `picture` key for the drawing in a file. Throws the key of what is wrong.
 * @param {Blob} file
 */
export async function embed(file, isThePad = false) {
  const bytes = await file.slice(0, MOST_PICTURE_BYTES_READ).arrayBuffer();
  return wasm.embedded(new Uint8Array(bytes), isThePad);
}

export class Palette {
  #dialog = element("palette", HTMLDialogElement);
  #pad = new Pad();

  /** Gets a built-in animal's name, or else a drawing. @type {(picture: string) => void} */
  #picked = () => {};

  constructor() {
    /** @type {(id: string, act: () => void) => void} */
    const onClick = (id, act) => element(id, HTMLElement).addEventListener("click", act);
    const photo = element("photo", HTMLInputElement);
    onClick("take-photo", () => photo.click());
    onClick("draw", () => this.#show(true));
    onClick("pick", () => this.#show(false));
    onClick("done", async () => this.#take(await this.#pad.toPng(), true));
    onClick("cancel", () => this.#dialog.close());
    // The browser's Back leaves the view.
    addEventListener("popstate", () => this.#dialog.close());
    photo.addEventListener("change", async () => {
      await this.#take(photo.files?.item(0) ?? null);
      photo.value = "";
    });
  }

  /**
   * @param {(picture: string) => void} picked
   * @param {string} present The picture that is to be changed. A drawing opens on the pad.
   */
  open(picked, present = "") {
    this.#picked = picked;
    const animals = [...wording.people, ...wording.animals].map(([name, label]) =>
      button(`pick-${name.replace(" ", "-")}`, [canvasOf(wasm.portrait(name)), label], () =>
        this.#finish(name),
      ),
    );
    element("animals", HTMLElement).replaceChildren(...animals);
    const isADrawing = present.startsWith("data:image/png;base64,");
    this.#pad.open(isADrawing ? present : null);
    this.#show(isADrawing);
    this.#dialog.showModal();
  }

  /** @param {boolean} isDrawing */
  #show(isDrawing) {
    element("picking", HTMLElement).hidden = isDrawing;
    for (const id of ["drawing", "pick"]) element(id, HTMLElement).hidden = !isDrawing;
    element("photo-problem", HTMLElement).textContent = "";
  }

  /** @param {Blob | null} file */
  async #take(file, isThePad = false) {
    if (file === null) return;
    try {
      const picture = await embed(file, isThePad);
      if (isThePad) this.#pad.finish(picture);
      this.#finish(picture);
    } catch (key) {
      element("photo-problem", HTMLElement).textContent =
        say(String(key)) ?? say("page-photo-broken");
    }
  }

  /** @param {string} picture */
  #finish(picture) {
    this.#dialog.close();
    this.#picked(picture);
  }
}
