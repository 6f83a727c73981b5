// Plays the box's effects. The samples are the box's own.

import * as wasm from "./wasm.js";

export class Effects {
  /** @type {AudioContext | undefined} */
  #context;

  /**
   * A browser lets sound start only in direct answer to a touch or a key.
   * @param {boolean} isOn
   */
  switch(isOn) {
    void this.#context?.close();
    // An iPhone's silent switch mutes any other type of session.
    if (navigator.audioSession) navigator.audioSession.type = isOn ? "playback" : "auto";
    this.#context = isOn ? new AudioContext() : undefined;
  }

  /**
   * @param {string} name
   * @param {number} gain
   */
  play(name, gain) {
    const context = this.#context;
    if (!context) return;
    // A phone suspends the sound for a call, and does not resume it afterwards.
    if (context.state !== "running") void context.resume();
    const samples = wasm.effect_samples(name);
    const buffer = context.createBuffer(1, samples.length, wasm.sample_rate());
    buffer.getChannelData(0).set(samples.map((sample) => sample * gain));
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start();
  }
}
