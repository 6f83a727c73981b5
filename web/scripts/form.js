// A puzzle file as pictures to tap. It keeps nothing itself: each tap edits the file's text.

import { button, canvasOf, group, labelled, numberField, textField } from "./controls.js";
import { element, make } from "./dom.js";
import { Outline, isTable } from "./outline.js";
import { Palette } from "./palette.js";
import { isBuiltIn, labelOf, portraitOf, ruleCards } from "./rules.js";
import { say, wording } from "./words.js";
import * as wasm from "./wasm.js";

/** A tiny puzzle in each place, whose stage is that place's picture. @type {[Place, string][]} */
const PLACES = [
  ["water", 'traveller = [{ name = "fox" }]'],
  ["bridge", 'over = "bridge"\ntraveller = [{ name = "hare" }]'],
  ["space", 'over = "space"\ntraveller = [{ name = "alien" }]'],
  ["wood", 'animal = [{ name = "goat" }, { name = "lion" }]'],
];

/** A second tap within so many milliseconds is the rest of a double tap. */
const DOUBLE_TAP = 600;

/**
 * @typedef {object} FormsEditor
 * @property {(edits: Edit[], field: string | null) => string} edit Changes the file, and returns
 *   its new text. The field is the one that is being typed in.
 * @property {(place: Place) => void} move
 * @property {(key: string) => void} object Says what is wrong with something that is not in the file.
 */

export class Form {
  #root = element("form", HTMLElement);
  /** What scrolls. */
  #desk = element("desk", HTMLElement);
  #palette = new Palette();
  #file = new Outline({});

  /** @type {HTMLCanvasElement[] | null} */
  #places = null;

  #editor;
  #removedAt = -DOUBLE_TAP;
  /** The id of the control that was last used. */
  #tapped = "";

  /** @param {FormsEditor} editor */
  constructor(editor) {
    this.#editor = editor;
    for (const type of ["click", "change"]) {
      /** @param {Event} event */
      const note = ({ target }) => {
        if (target instanceof Element) this.#tapped = target.closest("[id]")?.id ?? "";
      };
      this.#root.addEventListener(type, note, { capture: true });
    }
    // After a removal, the next card's cross is under the finger.
    this.#root.addEventListener(
      "click",
      (event) => {
        if (!(event.target instanceof Element) || !event.target.id.startsWith("remove-")) return;
        if (event.timeStamp - this.#removedAt < DOUBLE_TAP) event.stopPropagation();
        else this.#removedAt = event.timeStamp;
      },
      { capture: true },
    );
  }

  /** @param {string} text */
  show(text) {
    const [file, focused] = [Outline.of(text), document.activeElement?.id ?? ""];
    this.#holdTheHeight();
    if (file === null) return this.#root.replaceChildren();
    this.#file = file;
    const title = textField("title", String(file.top.title ?? ""), (typed) =>
      this.#type([{ key: "title", value: typed || null }]),
    );
    const members = file.members.map((_, member) => this.#member(member));
    const add = button("add", ["+ ", say("page-add")], () =>
      this.#palette.open((picture) => this.#add(picture)),
    );
    add.toggleAttribute("disabled", members.length >= (file.isForest ? 6 : 12));
    this.#root.replaceChildren(
      make("label", [make("span", [say("page-title")]), title]),
      group("page-where", this.#place()),
      group("page-who", [...members, add]),
      ...(members.length > 1
        ? [
            group(
              "page-rules",
              ruleCards(file, (edits) => this.#change(edits)),
            ),
          ]
        : []),
    );
    document.getElementById(focused)?.focus({ preventScroll: true });
  }

  /** If the form shrank above the bottom of the screen, the browser would scroll it down. */
  #holdTheHeight() {
    const { top, height } = this.#root.getBoundingClientRect();
    const reach = this.#desk.getBoundingClientRect().bottom - top;
    this.#root.style.minHeight = `${Math.max(Math.min(reach, height), 0)}px`;
  }

  /**
   * What was tapped stays under the finger, even if a heading above it has gained or lost a line.
   * A button that adds a card makes way for the card.
   * @param {Edit[]} edits
   */
  #change(edits) {
    const top = () => document.getElementById(this.#tapped)?.getBoundingClientRect().top;
    const before = /^(add|remove)/.test(this.#tapped) ? undefined : top();
    this.show(this.#editor.edit(edits, null));
    const after = top();
    if (before !== undefined && after !== undefined) this.#desk.scrollTop += after - before;
  }

  /**
   * A field that is being typed in must not be replaced, so the form is not drawn again.
   * @param {Edit[]} edits
   */
  #type(edits) {
    const file = Outline.of(this.#editor.edit(edits, document.activeElement?.id ?? null));
    // The controls hold on to the outline, so it is changed in place.
    if (file !== null) Object.assign(this.#file, file);
  }

  #place() {
    const file = this.#file;
    const pictures = (this.#places ??= PLACES.map(([, text]) => canvasOf(wasm.stage_of(text))));
    const places = PLACES.map(([place], i) =>
      button(
        `place-${place}`,
        [pictures[i], say(`page-${place}`)],
        () => this.#editor.move(place),
        place === file.place,
      ),
    );
    const all = [make("div", places, "places")];
    if (file.isForest) return [...all, make("p", [say("page-aim")])];
    if (file.place !== "bridge") all.push(this.#vessel());
    /** @type {(key: string, from: number, to: number, usual?: number) => HTMLElement} */
    const limit = (key, from, to, usual) =>
      numberField(
        key,
        `page-${key.replace("_", "-")}`,
        { value: file.top[key] ?? usual, from, to, isOptional: usual === undefined },
        (value) => this.#change([{ key, value }]),
      );
    return [
      ...all,
      limit("seats", 1, 10, 2),
      limit("most_minutes", 1, 120),
      limit("most_weight", 1, 200),
    ];
  }

  #vessel() {
    const { top, place } = this.#file;
    const name = String(
      (isTable(top.boat) ? top.boat.name : top.boat) ?? (place === "space" ? "rocket" : "boat"),
    );
    const known = wording.vessels.map(([value, label]) =>
      button(
        `vessel-${value}`,
        [label],
        () => this.#change([{ key: "boat", value }]),
        value === name,
      ),
    );
    const isKnown = wording.vessels.some(([value]) => value === name);
    const other = textField("other-vessel", isKnown ? "" : name, (typed) => {
      known.forEach((it) => it.setAttribute("aria-pressed", "false"));
      this.#type([{ key: "boat", value: typed || null }]);
    });
    return group("page-vessel", [
      ...known,
      make("label", [make("span", [say("page-other-vessel")]), other]),
    ]);
  }

  /**
   * A name that nobody has yet.
   * @param {string} wanted
   * @param {number} first The number to try first. The name stands for 1 by itself.
   */
  #freeName(wanted, first) {
    const own = wanted.charAt(0).toUpperCase() + wanted.slice(1);
    for (let number = first; ; number++) {
      const name = number === 1 ? own : `${own} ${number}`;
      if (this.#file.owner(name) < 0) return name;
    }
  }

  /** @param {string} picture */
  #add(picture) {
    const { memberHeading: heading, members } = this.#file;
    const isDrawn = picture.startsWith("data:");
    // Only the first of its kind has the built-in name, which a tale translates.
    const label = wording.animals.find(([own]) => own === picture)?.[1] ?? say("page-new-name");
    const isFirst = !isDrawn && this.#file.owner(picture) < 0;
    const person = wording.people.find(([own]) => own === picture)?.[1];
    let name = isFirst ? picture : this.#freeName(label, isDrawn ? 1 : 2);
    if (person) name = this.#file.owner(person) < 0 ? person : this.#freeName(person, 2);
    const place = members.length;
    const own = this.#file.setMember(place, "picture", name === picture ? null : picture);
    this.#change([{ heading, place, value: { name } }, own]);
    if (!isDrawn) return;
    const field = element(`name-${place}`, HTMLInputElement);
    field.focus({ preventScroll: true });
    field.select();
  }

  /**
   * An animal that still has its picture's name takes the new picture's too.
   * @param {number} member
   * @param {string} picture
   */
  #repaint(member, picture) {
    const file = this.#file;
    const takesTheName =
      isBuiltIn(file.name(member)) && isBuiltIn(picture) && file.find(picture) < 0;
    const named = takesTheName ? file.rename(member, picture) : [];
    const lost = wasm.is_a_person(picture) ? [] : ["skin", "hair"];
    this.#change([
      ...named,
      file.setMember(member, "picture", takesTheName ? null : picture),
      ...lost.map((key) => file.setMember(member, key, null)),
    ]);
  }

  /**
   * For a person, the buttons that go on to the next skin and the next hair. They write the picture
   * too, so that it stays when she is renamed.
   * @param {number} member
   */
  #looks(member) {
    const [file, own] = [this.#file, this.#file.members[member]];
    const picture = String(own.picture ?? file.name(member));
    if (!wasm.is_a_person(picture)) return [];
    return Object.entries(wording.looks).map(([key, words]) => {
      const next = words[(Math.max(words.indexOf(String(own[key])), 0) + 1) % words.length];
      return button(`${key}-${member}`, [say(`page-${key}`)], () =>
        this.#change([
          file.setMember(member, "picture", picture),
          file.setMember(member, key, next),
        ]),
      );
    });
  }

  /**
   * The rules go by names, so a name that is empty or taken is not written. The file then gets back
   * the name that the field began with, and never a part of the one that was being typed.
   * @param {number} member
   * @param {HTMLInputElement} input
   * @param {string} first
   */
  #rename(member, input, first) {
    const [file, old, typed] = [this.#file, this.#file.name(member), input.value.trim()];
    const isFree = typed !== "" && [-1, member].includes(file.owner(typed));
    const name = isFree ? typed : first;
    input.ariaInvalid = String(!isFree);
    const keepsItsPicture = isBuiltIn(old) && !("picture" in file.members[member]);
    this.#type([
      ...file.rename(member, name),
      ...(keepsItsPicture ? [file.setMember(member, "picture", old)] : []),
      file.setMember(member, "person", this.#needsPerson(member, name) || null),
    ]);
    for (const label of this.#root.querySelectorAll(`.name-of-${member}`)) label.textContent = name;
    element(`grammar-${member}`, HTMLElement).replaceChildren(...this.#grammar(member));
    if (!isFree) this.#editor.object(typed === "" ? "page-name-empty" : "page-name-taken");
  }

  /**
   * A name that is typed for one traveller is her own, until a button says otherwise. The file must
   * say so if the name has a small letter first, or is an animal's name, like Bear.
   * @param {number} member
   * @param {string} name
   */
  #needsPerson(member, name) {
    const { article, count = 1 } = this.#file.members[member];
    const isSomebody = !this.#file.isForest && count === 1 && article === undefined;
    return (
      isSomebody && !isBuiltIn(name) && (!/^\p{Lu}/u.test(name) || isBuiltIn(name.toLowerCase()))
    );
  }

  /**
   * The buttons that say what sort of word a name of her own is.
   * @param {number} member
   */
  #grammar(member) {
    const [file, name] = [this.#file, this.#file.name(member)];
    const { person, article } = file.members[member];
    if (isBuiltIn(name) && person === undefined && article === undefined) return [];
    const isPerson = person ?? (article === undefined && /^\p{Lu}/u.test(name));
    /** @type {(person: true | null, article: string | null) => () => void} */
    const set = (person, article) => () =>
      this.#change([
        file.setMember(member, "person", person),
        file.setMember(member, "article", article),
      ]);
    const articles = say("page-articles")
      .split(" ")
      .map((word) =>
        button(
          `article-${member}-${word}`,
          [`${word} ${name}`],
          set(null, word),
          word === article || (word === "the" && !isPerson),
        ),
      );
    return [
      ...articles,
      button(`person-${member}`, [say("page-person")], set(true, null), isPerson === true),
    ];
  }

  /** @param {number} member */
  #member(member) {
    const [file, own] = [this.#file, this.#file.members[member]];
    /** @type {(key: string, value: unknown) => void} */
    const set = (key, value) => {
      // Several of them are a kind, and no longer somebody.
      const asAKind =
        key === "count" && value !== null ? [file.setMember(member, "person", null)] : [];
      this.#change([file.setMember(member, key, value), ...asAKind]);
    };
    /** @type {(key: string, usual: number, from: number, to: number) => HTMLElement} */
    const number = (key, usual, from, to) =>
      numberField(
        `${key}-${member}`,
        `page-${key}`,
        { value: own[key] ?? usual, from, to },
        (value) => set(key, value === usual ? null : value),
      );
    const fields = [number("count", 1, file.isForest ? 0 : 1, file.isForest ? 100 : 20)];
    if (file.isForest) {
      const goal = { value: file.goalOf(member), from: 0, to: 100, isOptional: true };
      fields.push(
        numberField(`goal-${member}`, "page-goal", goal, (count) =>
          this.#change([file.setGoal(member, count)]),
        ),
      );
    } else {
      const rows = own.rows !== false;
      fields.push(number("minutes", 1, 1, 60));
      if ("most_weight" in file.top) fields.push(number("weight", 0, 0, 200));
      const label = say(file.place === "bridge" ? "page-carries" : "page-rows");
      fields.push(button(`rows-${member}`, [label], () => set("rows", rows ? false : null), rows));
    }
    fields.push(...this.#looks(member));
    const repaint = () =>
      this.#palette.open((picture) => this.#repaint(member, picture), String(own.picture));
    const grammar = make("div", this.#grammar(member), "row");
    grammar.id = `grammar-${member}`;
    let first = file.name(member);
    const nameField = textField(`name-${member}`, labelOf(file, member), (_, input) =>
      this.#rename(member, input, first),
    );
    nameField.addEventListener("focus", () => (first = file.name(member)));
    // A field that is left shows the name that the file has.
    nameField.addEventListener("blur", () => {
      if (nameField.ariaInvalid !== "true") return;
      Object.assign(nameField, { value: labelOf(file, member), ariaInvalid: "false" });
    });
    const head = [
      labelled(button(`picture-${member}`, [portraitOf(file, member)], repaint), "page-picture"),
      labelled(nameField, "page-name"),
      labelled(
        button(`remove-${member}`, ["✕"], () => this.#change(file.remove(member))),
        "page-remove",
      ),
    ];
    return make("div", [make("div", head, "head"), grammar, make("div", fields, "row")], "card");
  }
}
