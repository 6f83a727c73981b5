// The dialog in which a picture is picked, drawn with a finger, or taken from a photo.

import { button, canvasOf } from "./controls.js";
import { element } from "./dom.js";
import { say, wording } from "./words.js";
import * as wasm from "./wasm.js";

/** One byte past a picture's limit, which is enough for it to be refused. */
const MOST_PICTURE_BYTES_READ = 32 * 1024 * 1024 + 1;

/** In the order of the label page-pens. The last one rubs out. */
const PENS = ["#222", "#e22", "#f82", "#ec0", "#2a3", "#26e", "#93d", "#f7b", "#852", "#fff"];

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
  #pad = element("pad", HTMLCanvasElement);
  #colour = PENS[0];

  /** Gets a built-in animal's name, or else a drawing. @type {(picture: string) => void} */
  #picked = () => {};

  /** Where each finger on the pad was last. @type {Map<number, [number, number]>} */
  #fingers = new Map();

  constructor() {
    /** @type {(id: string, act: () => void) => void} */
    const onClick = (id, act) => element(id, HTMLElement).addEventListener("click", act);
    const photo = element("photo", HTMLInputElement);
    onClick("take-photo", () => photo.click());
    onClick("draw", () => this.#show(true));
    onClick("wipe", () => this.#wipe());
    onClick("done", () => this.#pad.toBlob((drawing) => this.#take(drawing, true)));
    onClick("cancel", () => this.#dialog.close());
    photo.addEventListener("change", async () => {
      await this.#take(photo.files?.item(0) ?? null);
      photo.value = "";
    });
    this.#pad.addEventListener("pointerdown", (event) => {
      this.#pad.setPointerCapture(event.pointerId);
      this.#fingers.set(event.pointerId, this.#placeOf(event));
      this.#stroke(event);
    });
    this.#pad.addEventListener("pointermove", (event) => this.#stroke(event));
    // Chromium would take a quick stroke for a fling, and ignore the tap that follows it.
    this.#pad.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    this.#pad.addEventListener("lostpointercapture", (event) =>
      this.#fingers.delete(event.pointerId),
    );
  }

  /** @param {(picture: string) => void} picked */
  open(picked) {
    this.#picked = picked;
    const animals = [...wording.people, ...wording.animals].map(([name, label]) =>
      button(`pick-${name.replace(" ", "-")}`, [canvasOf(wasm.portrait(name)), label], () =>
        this.#finish(name),
      ),
    );
    element("animals", HTMLElement).replaceChildren(...animals);
    this.#listPens();
    this.#show(false);
    this.#dialog.showModal();
  }

  /** @param {boolean} isDrawing */
  #show(isDrawing) {
    element("picking", HTMLElement).hidden = isDrawing;
    element("drawing", HTMLElement).hidden = !isDrawing;
    element("photo-problem", HTMLElement).textContent = "";
  }

  #listPens() {
    const names = say("page-pens").split(" ");
    const pens = PENS.map((colour, i) => {
      const choose = () => {
        this.#colour = colour;
        pens.forEach((other) => other.setAttribute("aria-pressed", String(other === pen)));
      };
      const label = i === PENS.length - 1 ? [names[i]] : [];
      const pen = button(`pen-${i}`, label, choose, colour === this.#colour);
      pen.setAttribute("aria-label", names[i]);
      pen.style.background = colour;
      return pen;
    });
    element("pens", HTMLElement).replaceChildren(...pens);
  }

  /** @param {Blob | null} file */
  async #take(file, isThePad = false) {
    if (file === null) return;
    try {
      this.#finish(await embed(file, isThePad));
      if (isThePad) this.#wipe();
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

  #wipe() {
    this.#pad.getContext("2d")?.clearRect(0, 0, this.#pad.width, this.#pad.height);
  }

  /**
   * @param {PointerEvent} event
   * @returns {[number, number]}
   */
  #placeOf(event) {
    const scale = this.#pad.width / this.#pad.clientWidth;
    return [event.offsetX * scale, event.offsetY * scale];
  }

  /** @param {PointerEvent} event */
  #stroke(event) {
    const [from, pen] = [this.#fingers.get(event.pointerId), this.#pad.getContext("2d")];
    if (!from || !pen) return;
    const [x, y] = this.#placeOf(event);
    this.#fingers.set(event.pointerId, [x, y]);
    // Black is for outlines, and the other pens are for colouring in.
    const lineWidth = this.#colour === PENS[0] ? 10 : 24;
    Object.assign(pen, { strokeStyle: this.#colour, lineWidth, lineCap: "round" });
    // The pad is transparent wherever nothing is drawn.
    pen.globalCompositeOperation = this.#colour === PENS.at(-1) ? "destination-out" : "source-over";
    pen.beginPath();
    pen.moveTo(...from);
    // A line of no length would leave no dot.
    pen.lineTo(x + 0.1, y);
    pen.stroke();
  }
}
