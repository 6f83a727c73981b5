// The puzzle file beside the box, with its mistake and its draft.

const DRAFT = "talebox-draft";

/** One byte past a puzzle file's limit, which is enough for it to be refused. */
const MOST_BYTES_READ = 64 * 1024 + 1;

class Editor {
  #file = element("file", HTMLTextAreaElement);
  #samples = element("sample", HTMLSelectElement);

  /** The puzzle file of the link that was followed. @type {string | null} */
  #linked = null;

  /** @param {(purpose: Description["purpose"]) => void} run */
  constructor(run) {
    this.#file.value = wording.samples[0][0];
    try {
      this.#file.value = localStorage.getItem(DRAFT) ?? this.#file.value;
    } catch {
      // Saving says so if the browser keeps nothing.
    }
    this.#file.addEventListener("input", () => this.#changed());
    this.#file.addEventListener(
      "scroll",
      () => (element("gutter", HTMLElement).scrollTop = this.#file.scrollTop),
    );
    this.#samples.addEventListener("change", () => {
      if (this.#samples.value) this.#replace(this.#samples.value);
    });
    const upload = element("upload", HTMLInputElement);
    upload.addEventListener("change", () => this.#open(upload));
    element("open", HTMLElement).addEventListener("click", () => upload.click());
    element("watch", HTMLElement).addEventListener("click", () => run("tale"));
    element("play", HTMLElement).addEventListener("click", () => run("play"));
    element("download", HTMLElement).addEventListener("click", () =>
      download("my-puzzle.toml", this.#file.value),
    );
  }

  get text() {
    return this.#file.value;
  }

  translate() {
    const linked = this.#linked === null ? [] : [this.#linked];
    setOptions(this.#samples, [["", say("page-sample")], ...wording.samples]);
    this.#samples.append(...linked.map((file) => new Option(say("page-link-puzzle"), file)));
    this.#check();
  }

  /**
   * A link's puzzle becomes a sample, and is shown unless that would hide somebody's draft.
   * @param {string} file
   */
  offer(file) {
    if (!this.#hasOwnWork()) this.#file.value = file;
    this.#linked = file;
    this.translate();
  }

  #hasOwnWork() {
    return ![...this.#samples.options].some((sample) => sample.value === this.text);
  }

  /** @param {HTMLInputElement} upload */
  async #open(upload) {
    const file = upload.files?.item(0);
    if (!file) return;
    try {
      this.#replace(
        wasm_bindgen.decode(new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer())),
      );
    } catch (cause) {
      this.#report(`${file.name}: ${cause}`, true);
    }
    upload.value = "";
  }

  /** @param {string} text */
  #replace(text) {
    if (this.#hasOwnWork() && !confirm(say("page-replace"))) return;
    this.#file.value = text;
    this.#changed();
  }

  #changed() {
    this.#check();
    try {
      localStorage.setItem(DRAFT, this.#file.value);
    } catch {
      notify(say("page-no-draft"));
    }
  }

  #check() {
    const mistake = wasm_bindgen.mistake(this.#file.value);
    this.#report(mistake ?? say("page-no-mistakes"), mistake !== undefined);
    this.#file.ariaInvalid = String(mistake !== undefined);
    for (const id of ["watch", "play"])
      element(id, HTMLButtonElement).disabled = mistake !== undefined;
    const wrong = Number(mistake?.match(/^line (\d+):/)?.[1]);
    const lines = this.#file.value.split("\n", 9999);
    const gutter = element("gutter", HTMLElement);
    gutter.replaceChildren(
      ...lines.map((_, i) => make("div", [String(i + 1)], i + 1 === wrong ? "wrong" : "")),
    );
    gutter.scrollTop = this.#file.scrollTop;
  }

  /**
   * @param {string} message
   * @param {boolean} isWrong
   */
  #report(message, isWrong) {
    const status = element("mistake", HTMLElement);
    if (status.textContent !== message) status.textContent = message;
    status.className = isWrong ? "wrong" : "";
  }
}
