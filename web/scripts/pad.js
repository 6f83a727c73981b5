// The pad on which a finger draws. It keeps the strokes, so that each can be taken back.

import { button } from "./controls.js";
import { element } from "./dom.js";
import { say } from "./words.js";

/** In the order of the label page-pens. The last one rubs out. */
const PENS = ["#222", "#e22", "#f82", "#ec0", "#2a3", "#26e", "#93d", "#f7b", "#852", "#fff"];

/** @typedef {(pen: CanvasRenderingContext2D) => void} Mark A stroke, a wipe or an old drawing. */

/** @type {(colour: string, points: [number, number][]) => Mark} */
const stroke = (colour, points) => (pen) => {
  // Black is for outlines, and the other pens are for colouring in.
  const lineWidth = colour === PENS[0] ? 10 : 24;
  Object.assign(pen, { strokeStyle: colour, lineWidth, lineCap: "round", lineJoin: "round" });
  // The pad is transparent wherever nothing is drawn.
  pen.globalCompositeOperation = colour === PENS.at(-1) ? "destination-out" : "source-over";
  pen.beginPath();
  pen.moveTo(...points[0]);
  // A line of no length would leave no dot.
  for (const [x, y] of points) pen.lineTo(x + 0.1, y);
  pen.stroke();
};

/** @type {Mark} */
const wipe = (pen) => pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);

/**
 * A puzzle file has only a small copy of a drawing, which is enlarged with a margin to draw in.
 * @type {(image: HTMLImageElement) => Mark}
 */
const enlarged = (image) => (pen) => {
  const { width, height } = pen.canvas;
  const scale = Math.floor(0.9 * Math.min(width / image.width, height / image.height)) || 1;
  const [wide, high] = [scale * image.width, scale * image.height];
  Object.assign(pen, { imageSmoothingEnabled: false, globalCompositeOperation: "source-over" });
  pen.drawImage(image, (width - wide) >> 1, (height - high) >> 1, wide, high);
};

export class Pad {
  #canvas = element("pad", HTMLCanvasElement);
  #undo = element("unstroke", HTMLButtonElement);
  #colour = PENS[0];
  /** @type {Mark[]} */
  #marks = [];
  /** The marks of the drawings that were finished in this tab. @type {Map<string, Mark[]>} */
  #finished = new Map();
  /** A new drawing outlasts the dialog until it is finished. @type {Mark[]} */
  #unfinished = [];
  /** The points of each finger's stroke. @type {Map<number, [number, number][]>} */
  #fingers = new Map();

  constructor() {
    this.#undo.addEventListener("click", () => {
      this.#marks.pop();
      this.#draw();
    });
    element("wipe", HTMLElement).addEventListener("click", () => {
      this.#marks.push(wipe);
      this.#draw();
    });
    this.#canvas.addEventListener("pointerdown", (event) => {
      /** @type {[number, number][]} */
      const points = [];
      this.#canvas.setPointerCapture(event.pointerId);
      this.#fingers.set(event.pointerId, points);
      this.#marks.push(stroke(this.#colour, points));
      this.#extend(event);
    });
    this.#canvas.addEventListener("pointermove", (event) => this.#extend(event));
    // Chromium would take a quick stroke for a fling, and ignore the tap that follows it.
    this.#canvas.addEventListener("touchmove", (event) => event.preventDefault(), {
      passive: false,
    });
    this.#canvas.addEventListener("lostpointercapture", (event) =>
      this.#fingers.delete(event.pointerId),
    );
  }

  /** @param {string | null} picture The value of a `picture` key that holds a drawing, to go on with. */
  async open(picture) {
    this.#listPens();
    this.#marks = picture === null ? this.#unfinished : [...(this.#finished.get(picture) ?? [])];
    this.#draw();
    if (picture === null || this.#marks.length > 0) return;
    const [marks, image] = [this.#marks, Object.assign(new Image(), { src: picture })];
    // A damaged picture leaves the pad empty, and the form has said that it is damaged.
    await image.decode().then(
      () => marks.unshift(enlarged(image)),
      () => {},
    );
    this.#draw();
  }

  /** @returns {Promise<Blob | null>} */
  toPng() {
    return new Promise((resolve) => this.#canvas.toBlob(resolve));
  }

  /** @param {string} picture What the drawing has become. */
  finish(picture) {
    this.#finished.set(picture, this.#marks);
    if (this.#marks === this.#unfinished) this.#unfinished = [];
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

  /** @param {PointerEvent} event */
  #extend(event) {
    const points = this.#fingers.get(event.pointerId);
    if (!points) return;
    const scale = this.#canvas.width / this.#canvas.clientWidth;
    points.push([event.offsetX * scale, event.offsetY * scale]);
    this.#draw();
  }

  #draw() {
    const pen = this.#canvas.getContext("2d");
    if (pen) for (const mark of [wipe, ...this.#marks]) mark(pen);
    this.#undo.disabled = this.#marks.length === 0;
  }
}
