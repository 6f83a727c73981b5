// Plays the box's effects. The samples are the box's own.

import * as wasm from "./wasm.js";

export class Effects {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {GainNode | undefined} */
  #volume;
  #gain = 0;

  /**
   * A browser lets sound start only in direct answer to a touch or a key.
   * @param {boolean} isOn
   */
  switch(isOn) {
    void this.#context?.close();
    // An iPhone's silent switch mutes any other type of session.
    if (navigator.audioSession) navigator.audioSession.type = isOn ? "playback" : "auto";
    this.#context = isOn ? new AudioContext() : undefined;
    this.#volume = this.#context && new GainNode(this.#context, { gain: this.#gain });
    if (this.#context) this.#volume?.connect(this.#context.destination);
  }

  /**
   * It holds for what is playing too, so that a lullaby can fade.
   * @param {number} gain
   */
  setGain(gain) {
    this.#gain = gain;
    this.#volume?.gain.setTargetAtTime(gain, this.#volume.context.currentTime, 0.02);
  }

  /** @param {string} name */
  play(name) {
    const context = this.#context;
    if (!context || !this.#volume) return;
    // A phone suspends the sound for a call, and does not resume it afterwards.
    if (context.state !== "running") void context.resume();
    const samples = wasm.effect_samples(name);
    const buffer = context.createBuffer(1, samples.length, wasm.sample_rate());
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(this.#volume);
    source.start();
  }
}
