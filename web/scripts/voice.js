// Says the box's sentences with the browser's voice.

import { languageOf } from "./words.js";

/** Apple lists its joke voices and its robot voices before the plain ones. */
const NOVELTY_ADDRESS = /^com\.apple\.(speech\.synthesis\.voice|eloquence)\./;

/** Some browsers give only the name of such a voice. */
const NOVELTY_NAME = new RegExp(
  "^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|" +
    "Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|" +
    "Zarvox)\\b",
);

export class Voice {
  language = "";
  /** The events of any other utterance are ignored. @type {SpeechSynthesisUtterance | undefined} */
  #latest;
  #onEvent;

  /** @param {(type: "start" | "end" | "error") => void} onEvent */
  constructor(onEvent) {
    this.#onEvent = onEvent;
  }

  get isAvailable() {
    return this.#voice() !== undefined;
  }

  /** A voice that is not on this device would send the tale over the network. */
  #voice() {
    const voices = window.speechSynthesis?.getVoices() ?? [];
    const local = voices.filter((it) => it.localService && languageOf(it.lang) === this.language);
    const plain = local.filter(
      (it) => !NOVELTY_ADDRESS.test(it.voiceURI) && !NOVELTY_NAME.test(it.name),
    );
    return plain.find((it) => it.default) ?? plain.at(0) ?? local.at(0);
  }

  /** iOS stays silent until the page has once spoken in direct answer to a touch. */
  unlock() {
    this.#utter("", 1, 1);
  }

  /**
   * @param {string} text
   * @param {number} volume
   * @param {number} rate
   */
  say(text, volume, rate) {
    this.hush();
    const utterance = this.#utter(text, volume, rate);
    if (!utterance) return;
    this.#latest = utterance;
    for (const type of /** @type {const} */ (["start", "end", "error"])) {
      utterance.addEventListener(type, () => {
        if (this.#latest !== utterance) return;
        if (type !== "start") this.#latest = undefined;
        this.#onEvent(type);
      });
    }
  }

  hush() {
    if (!this.#latest) return;
    this.#latest = undefined;
    speechSynthesis.cancel();
  }

  /**
   * @param {string} text
   * @param {number} volume
   * @param {number} rate
   */
  #utter(text, volume, rate) {
    const voice = this.#voice();
    if (!voice) return undefined;
    const utterance = new SpeechSynthesisUtterance(text);
    // Android goes by the language, and not by the voice.
    Object.assign(utterance, { voice, lang: voice.lang.replaceAll("_", "-"), volume, rate });
    speechSynthesis.speak(utterance);
    return utterance;
  }
}
