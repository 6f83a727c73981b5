// Reads each passage aloud as it comes into sight.

/** Apple lists its joke voices and its robot voices before the plain ones. */
const NOVELTY_ADDRESS = /^com\.apple\.(speech\.synthesis\.voice|eloquence)\./;

/** Some browsers give only the name of such a voice. */
const NOVELTY_NAME = new RegExp(
  "^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|" +
    "Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|" +
    "Zarvox)\\b",
);

class Voice {
  #switch = element("aloud", HTMLInputElement);
  #language = "";
  /** @type {string[]} */
  #inSight = [];

  constructor() {
    this.#switch.addEventListener("change", () => {
      const inSight = this.#inSight;
      this.hear([]);
      // iOS stays silent until the page has once spoken in direct answer to a touch.
      this.#say("");
      this.hear(inSight);
    });
    window.speechSynthesis?.addEventListener("voiceschanged", () => this.speak(this.#language));
  }

  /** A voice that is not on this device would send the tale over the network. */
  #voice() {
    const voices = window.speechSynthesis?.getVoices() ?? [];
    const local = voices.filter((it) => it.localService && languageOf(it.lang) === this.#language);
    const plain = local.filter(
      (it) => !NOVELTY_ADDRESS.test(it.voiceURI) && !NOVELTY_NAME.test(it.name),
    );
    return plain.find((it) => it.default) ?? plain.at(0) ?? local.at(0);
  }

  /** @param {string} language */
  speak(language) {
    this.#language = language;
    this.#switch.disabled = !this.#voice();
    element("no-voice", HTMLElement).hidden = !this.#switch.disabled;
  }

  /** @param {string[]} passages */
  hear(passages) {
    const fresh = passages.filter((passage) => !this.#inSight.includes(passage));
    if (passages.length === 0 && this.#inSight.length > 0) window.speechSynthesis?.cancel();
    this.#inSight = passages;
    for (const passage of fresh) this.#say(passage);
  }

  /** @param {string} text */
  #say(text) {
    const voice = this.#switch.checked && this.#voice();
    if (!voice) return;
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.voice = voice;
    // Android goes by the language, and not by the voice.
    utterance.lang = voice.lang.replaceAll("_", "-");
    speechSynthesis.speak(utterance);
  }
}
