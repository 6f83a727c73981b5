// Reads each passage aloud as it comes into sight.

class Voice {
  #switch = element("aloud", HTMLInputElement);
  #language = "";
  /** @type {string[]} */
  #inSight = [];

  constructor() {
    this.#switch.addEventListener("change", () => {
      const inSight = this.#inSight;
      this.hear([]);
      this.hear(inSight);
    });
    window.speechSynthesis?.addEventListener("voiceschanged", () => this.speak(this.#language));
  }

  /** A voice that is not on this device would send the tale over the network. */
  #voice() {
    const voices = window.speechSynthesis?.getVoices() ?? [];
    return voices.find((voice) => voice.localService && voice.lang.startsWith(this.#language));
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
    const voice = this.#switch.checked && fresh.length > 0 && this.#voice();
    if (!voice) return;
    for (const passage of fresh) {
      const utterance = new SpeechSynthesisUtterance(passage);
      utterance.voice = voice;
      speechSynthesis.speak(utterance);
    }
  }
}
