// The view Make: a puzzle file as a form or as text, with its advice and the shelves of others.

import { download, element, make } from "./dom.js";
import { loadDrafts, replaceDraft, restoreDraft } from "./drafts.js";
import { Form } from "./form.js";
import { EditHistory } from "./history.js";
import { Outline } from "./outline.js";
import { embed } from "./palette.js";
import { Shelf, pictureOf } from "./shelf.js";
import { load, save } from "./storage.js";
import { say, wording } from "./words.js";
import * as wasm from "./wasm.js";

/** Where a tab keeps the editor's contents for a reload. */
const SAVED_EDITOR = "talebox-editor";

/** Where the browser keeps whether the editor shows the text. */
const SHOWS_TEXT = "talebox-shows-text";

/** One byte past a puzzle file's limit, which is enough for it to be refused. */
const MOST_BYTES_READ = 64 * 1024 + 1;

/** The files that are nobody's work: an empty puzzle, and then the samples. */
function starters() {
  const empty = `title = ${JSON.stringify(say("page-own-puzzle"))}\ntraveller = []\n`;
  return [empty, ...wording.samples];
}

export class Editor {
  #file = element("file", HTMLTextAreaElement);
  #view = element("make", HTMLElement);
  #drafts = new Shelf(element("drafts", HTMLElement), (text) => this.#pick(text));
  #samples = new Shelf(element("samples", HTMLElement), (text) => this.#pick(text));

  /** The empty puzzle and the samples, in the language that was last shown. */
  #starters = starters();

  #form = new Form({
    edit: (edits, field) => {
      this.#change(wasm.edited(this.text, JSON.stringify(edits)), { field });
      return this.text;
    },
    move: (place) => this.#move(place),
    object: (key) => this.#report(say(key), true),
  });
  #history = new EditHistory();

  /** The text as the last change left it. The browser changes the field before it tells of that. */
  #settled = "";

  /** The puzzle in each place that was looked at since the last edit. @type {Map<Place, string>} */
  #looks = new Map();

  #showsText = load("localStorage", SHOWS_TEXT) === true;

  /** The puzzle file of the link that was followed. @type {string | null} */
  #linked = null;

  /** The text in the editor, if that is the visitor's own work. @type {string | null} */
  #draft = null;

  /**
   * @param {(file: string, purpose: Bookmark["purpose"]) => void} run
   * @param {(draft: string) => void} handOut
   */
  constructor(run, handOut) {
    this.#resume();
    addEventListener("storage", () => {
      if (this.#draft !== null) restoreDraft(this.#draft);
      this.#fillShelves();
    });
    this.#file.addEventListener("input", () => this.#change(this.text, { field: "file" }));
    element("undo", HTMLElement).addEventListener("click", () => this.#undo());
    this.#file.addEventListener(
      "scroll",
      () => (element("gutter", HTMLElement).scrollTop = this.#file.scrollTop),
    );
    element("as-form", HTMLElement).addEventListener("click", () => this.#switchTo(false));
    element("as-text", HTMLElement).addEventListener("click", () => this.#switchTo(true));
    element("afresh", HTMLElement).addEventListener("click", () => this.#pick(this.#starters[0]));
    element("discard", HTMLElement).addEventListener("click", () => {
      this.#change(this.#starters[0]);
      this.#showView();
    });
    const upload = element("upload", HTMLInputElement);
    upload.addEventListener("change", () => this.#open(upload));
    element("open", HTMLElement).addEventListener("click", () => upload.click());
    element("watch", HTMLElement).addEventListener("click", () => run(this.text, "tale"));
    element("play-it", HTMLElement).addEventListener("click", () => run(this.text, "play"));
    element("hand-out", HTMLElement).addEventListener("click", () => handOut(this.text));
    element("download", HTMLElement).addEventListener("click", () =>
      download("my-puzzle.toml", this.#file.value),
    );
  }

  get text() {
    return this.#file.value;
  }

  /** An unchanged sample follows the page's language. */
  fill() {
    const place = this.#starters.indexOf(this.text);
    this.#starters = starters();
    if (place >= 0) this.#show(this.#starters[place], false);
    this.#saveTab();
    this.#fillShelves();
    this.#check();
    this.#showView();
  }

  /** @param {boolean} showsText */
  #switchTo(showsText) {
    this.#showsText = showsText;
    save("localStorage", SHOWS_TEXT, showsText);
    this.#check();
    this.#showView();
  }

  #showView() {
    element("editor", HTMLElement).hidden = !this.#showsText;
    element("form", HTMLElement).hidden = this.#showsText;
    element("as-text", HTMLElement).ariaPressed = String(this.#showsText);
    element("as-form", HTMLElement).ariaPressed = String(!this.#showsText);
    if (!this.#showsText) this.#form.show(this.text);
  }

  /**
   * A link's puzzle becomes a sample, and is shown unless that would hide somebody's draft.
   * @param {string} file
   */
  offer(file) {
    this.#linked = file;
    if (this.#draft === null) this.#show(file, false);
    this.#saveTab();
  }

  /** A reloaded tab shows what it did before, and a new tab shows the newest draft. */
  #resume() {
    const saved = load("sessionStorage", SAVED_EDITOR);
    if (typeof saved?.linked === "string") this.#linked = saved.linked;
    if (typeof saved?.text === "string") {
      this.#show(saved.text, saved.isDraft === true);
    } else {
      this.#show(loadDrafts().at(0) ?? wording.samples[0], true);
    }
    if (this.#draft !== null) {
      restoreDraft(this.#draft);
      this.#saveTab();
    }
  }

  /**
   * An empty text or an unchanged sample is never a draft.
   * @param {string} text
   * @param {boolean} isOwn
   */
  #show(text, isOwn) {
    if (this.text !== text) this.#file.value = text;
    this.#settled = this.text;
    const isSample = this.#starters.includes(this.text);
    this.#draft = isOwn && !isSample && this.text.trim() !== "" ? this.text : null;
  }

  #saveTab() {
    const contents = { text: this.text, isDraft: this.#draft !== null, linked: this.#linked };
    save("sessionStorage", SAVED_EDITOR, contents);
  }

  #fillShelves() {
    if (this.#view.hidden) return;
    const drafts = loadDrafts();
    const linked = this.#linked === null || drafts.includes(this.#linked) ? [] : [this.#linked];
    this.#drafts.show(drafts, this.text);
    this.#samples.show([...linked, ...wording.samples], this.text);
    for (const id of ["discard", "hand-out"]) {
      element(id, HTMLButtonElement).disabled = this.#draft === null;
    }
  }

  /** @param {string} text A sample, the link's puzzle or another draft. */
  #pick(text) {
    this.#replace(text, loadDrafts().includes(text));
  }

  /**
   * Opens a puzzle file, its pictures, or both.
   * @param {HTMLInputElement} upload
   */
  async #open(upload) {
    const files = [...(upload.files ?? [])];
    upload.value = "";
    /** @param {File} file */
    const isPicture = (file) => /\.(png|jpe?g)$/i.test(file.name);
    for (const file of [...files.filter((it) => !isPicture(it)), ...files.filter(isPicture)]) {
      try {
        await (isPicture(file) ? this.#openPicture(file) : this.#openPuzzle(file));
      } catch (cause) {
        const isEnglish = document.documentElement.lang === "en";
        const other = isPicture(file)
          ? say("page-photo-broken")
          : isEnglish
            ? cause
            : say("page-not-a-puzzle");
        return this.#report(`${file.name}: ${say(String(cause)) ?? other}`, true);
      }
    }
  }

  /** @param {File} file */
  async #openPuzzle(file) {
    const bytes = new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
    this.#replace(wasm.decode(bytes), true);
  }

  /**
   * The picture takes the place of its name in the puzzle file, which so carries it everywhere.
   * @param {File} picture
   */
  async #openPicture(picture) {
    const embedded = await embed(picture);
    const file = Outline.of(this.text) ?? new Outline({});
    /** @param {unknown} path */
    const key = (path) => String(path).split(/[/\\]/).at(-1)?.trim().normalize().toLowerCase();
    const owners = [...file.members.keys()].filter(
      (i) => key(file.members[i].picture) === key(picture.name),
    );
    if (owners.length === 0) throw "page-photo-unused";
    const edits = owners.map((member) => file.setMember(member, "picture", embedded));
    this.#change(wasm.edited(this.text, JSON.stringify(edits)));
    this.#showView();
  }

  /**
   * Opens another puzzle. The draft that was in the editor stays in the list.
   * @param {string} text
   * @param {boolean} isOwn
   */
  #replace(text, isOwn) {
    this.#change(text, { isOwn, keepsTheDraft: true });
    this.#showView();
  }

  /**
   * A forest has no boat and no minutes, and a crossing has no meals. So a puzzle that would lose any
   * stays in the list of drafts, and is back as it was after a mere look at other places.
   * @param {Place} place
   */
  #move(place) {
    const file = Outline.of(this.text);
    if (file === null || file.place === place) return;
    const looks = this.#looks.set(file.place, this.text);
    const [first] = looks.keys();
    const isInItsFamily = (first === "wood") === file.isForest;
    const keepsTheDraft = isInItsFamily && file.losesAnythingIn(place);
    const from = (place !== "wood" && first !== "wood" ? looks.get(first) : null) ?? this.text;
    const edits = Outline.of(from)?.moveTo(place);
    const text = looks.get(place) ?? wasm.edited(from, JSON.stringify(edits));
    this.#change(text, { keepsTheDraft });
    this.#looks = looks;
    this.#showView();
  }

  #undo() {
    const step = this.#history.takeLast();
    if (step === undefined) return;
    this.#looks = new Map();
    this.#put(step.text, step.isOwn, step.keptIt);
    this.#showView();
  }

  /**
   * Makes a change that Undo can take back.
   * @param {string} text
   * @param {{ field?: string | null, isOwn?: boolean, keepsTheDraft?: boolean }} how
   */
  #change(text, { field = null, isOwn = true, keepsTheDraft = false } = {}) {
    const before = { text: this.#settled, isOwn: this.#draft !== null, keptIt: keepsTheDraft };
    if (text !== this.#settled) this.#history.add(before, field);
    this.#looks = new Map();
    this.#put(text, isOwn, keepsTheDraft);
  }

  /**
   * @param {string} text
   * @param {boolean} isOwn
   * @param {boolean} keepsTheDraft
   */
  #put(text, isOwn, keepsTheDraft) {
    const old = this.#draft;
    this.#show(text, isOwn);
    this.#check();
    this.#saveTab();
    const isKept = replaceDraft(keepsTheDraft ? null : old, this.#draft);
    element("undrafted", HTMLElement).hidden = isKept || (this.#draft ?? old) === null;
    this.#fillShelves();
  }

  #check() {
    const file = Outline.of(this.text);
    /** @type {Verdict} */
    const { mistake, advice, line, answer } = JSON.parse(
      wasm.verdict(this.text, file?.place === "bridge", document.documentElement.lang),
    );
    const isEmpty = !this.#showsText && file?.members.length === 0;
    const problem = this.#showsText ? mistake : advice;
    element("stage", HTMLElement).replaceChildren(pictureOf(this.text));
    if (isEmpty) this.#report(say("page-add-first"), false);
    else this.#report(problem ?? say("page-no-mistakes"), mistake !== null);
    element("verdict", HTMLElement).textContent = answer;
    element("undo", HTMLButtonElement).disabled = this.#history.isEmpty;
    this.#file.ariaInvalid = String(mistake !== null);
    for (const id of ["watch", "play-it"])
      element(id, HTMLButtonElement).disabled = mistake !== null;
    const lines = this.#file.value.split("\n", 9999);
    const gutter = element("gutter", HTMLElement);
    gutter.replaceChildren(
      ...lines.map((_, i) => make("div", [String(i + 1)], i + 1 === line ? "wrong" : "")),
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
