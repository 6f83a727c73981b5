// Starts the box, and keeps it and the choices beside it in step.

async function loadTheBox() {
  const encoded = atob(element("wasm", HTMLScriptElement).text);
  const bytes = new Uint8Array(encoded.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = encoded.charCodeAt(i);
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  await wasm_bindgen({ module_or_path: await new Response(unpacked).arrayBuffer() });
}

class Page {
  #puzzle = element("puzzle", HTMLSelectElement);
  #language = element("language", HTMLSelectElement);
  #display = element("model", HTMLSelectElement);
  #stillness = matchMedia("(prefers-reduced-motion: reduce)");
  #editor = new Editor((isPlayed) => {
    this.#runDraft(isPlayed);
    element("box", HTMLElement).focus();
  });
  #box = new Box((report) => this.#follow(report));

  /** @type {Choice} */
  #usual = {
    puzzle: wording.puzzles[0][0],
    language: "en",
    display: "display-hat-mini",
    is_played: false,
    file: null,
    counts: {},
    animate: true,
  };
  #choice = this.#usual;

  constructor() {
    this.#puzzle.addEventListener("change", () => {
      if (this.#puzzle.value === OWN_PUZZLE) this.#runDraft(false);
      else this.#change({ puzzle: this.#puzzle.value, is_played: false });
    });
    this.#language.addEventListener("change", () =>
      this.#change({ language: this.#language.value }),
    );
    this.#display.addEventListener("change", () => this.#change({ display: this.#display.value }));
    this.#stillness.addEventListener("change", () => this.#change({}));
    element("share", HTMLElement).addEventListener("click", () => this.#share());
    element("config", HTMLElement).addEventListener("click", () =>
      download("talebox.toml", wasm_bindgen.config_file(JSON.stringify(this.#choice))),
    );
    element("print", HTMLElement).addEventListener("click", () => print());
    addEventListener("beforeprint", () => fillWorksheet(this.#choice));
    addEventListener("hashchange", () => this.openLink());
  }

  listChoices() {
    setOptions(this.#language, JSON.parse(wasm_bindgen.languages()));
    setOptions(this.#display, JSON.parse(wasm_bindgen.display_options()));
    this.#showChoice();
  }

  openLink() {
    try {
      this.#start(readLink(location.hash, this.#usual));
      if (this.#choice.file !== null) this.#editor.offer(this.#choice.file);
    } catch (cause) {
      this.#start(this.#usual);
      notify(`This link is damaged: ${cause}. Here is the usual box.`);
    }
  }

  /**
   * Throws what is wrong with the choice.
   * @param {Choice} choice
   */
  #start(choice) {
    this.#box.start({ ...choice, animate: !this.#stillness.matches });
    this.#choice = { ...choice, counts: this.#choice.counts };
    translate(choice.language);
    this.#editor.translate();
    setOptions(this.#puzzle, [...wording.puzzles, [OWN_PUZZLE, say("page-own-puzzle")]]);
    this.#showChoice();
    element("shared", HTMLElement).hidden = true;
    notify("");
  }

  #showChoice() {
    this.#puzzle.value = this.#choice.puzzle;
    this.#language.value = this.#choice.language;
    this.#display.value = this.#choice.display;
  }

  /** @param {Partial<Choice>} changes */
  #change(changes) {
    try {
      this.#start({ ...this.#choice, ...changes });
    } catch (cause) {
      this.#showChoice();
      notify(String(cause));
    }
  }

  /** @param {boolean} isPlayed */
  #runDraft(isPlayed) {
    const counts = { ...this.#choice.counts };
    delete counts[OWN_PUZZLE];
    this.#change({ puzzle: OWN_PUZZLE, file: this.#editor.text, is_played: isPlayed, counts });
  }

  /**
   * What is chosen with the box's own buttons counts for links and worksheets too.
   * @param {BoxReport} report
   */
  #follow({ puzzle, counts }) {
    if (puzzle !== this.#choice.puzzle) this.#puzzle.value = puzzle;
    this.#choice = { ...this.#choice, puzzle, counts };
  }

  #share() {
    const link = element("link", HTMLInputElement);
    link.value = writeLink(this.#choice);
    element("shared", HTMLElement).hidden = false;
    link.focus();
    link.select();
  }
}

async function main() {
  await loadTheBox();
  translate("en");
  const page = new Page();
  page.openLink();
  element("box", HTMLElement).hidden = false;
  // The lists take a while on a slow machine, so the first picture is shown before them.
  await new Promise((resume) => setTimeout(resume));
  page.listChoices();
  element("side", HTMLElement).hidden = false;
}

main().catch((cause) => notify(`The box cannot run in this browser: ${cause}`));
