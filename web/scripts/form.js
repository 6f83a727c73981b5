// A puzzle file as pictures to tap. It keeps nothing itself: each tap edits the file's text.

/** A tiny puzzle in each place, whose stage is that place's picture. @type {[Place, string][]} */
const PLACES = [
  ["water", 'traveller = [{ name = "fox" }]'],
  ["bridge", 'over = "bridge"\ntraveller = [{ name = "hare" }]'],
  ["space", 'over = "space"\ntraveller = [{ name = "alien" }]'],
  ["wood", 'animal = [{ name = "goat" }, { name = "lion" }]'],
];

class Form {
  #root = element("form", HTMLElement);
  #palette = new Palette();
  #file = new Outline({});

  /** @type {HTMLCanvasElement[] | null} */
  #places = null;

  #edit;

  /** @param {(edits: Edit[]) => string} edit Changes the file, and returns its new text. */
  constructor(edit) {
    this.#edit = edit;
  }

  /** @param {string} text */
  show(text) {
    const [file, focused] = [Outline.of(text), document.activeElement?.id ?? ""];
    if (file === null) return this.#root.replaceChildren(make("p", [say("page-no-form")]));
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

  /** @param {Edit[]} edits */
  #change(edits) {
    this.show(this.#edit(edits));
  }

  /**
   * A field that is being typed in must not be replaced, so the form is not drawn again.
   * @param {Edit[]} edits
   */
  #type(edits) {
    const file = Outline.of(this.#edit(edits));
    // The controls hold on to the outline, so it is changed in place.
    if (file !== null) Object.assign(this.#file, file);
  }

  #place() {
    const file = this.#file;
    const pictures = (this.#places ??= PLACES.map(([, text]) =>
      canvasOf(wasm_bindgen.stage_of(text)),
    ));
    const places = PLACES.map(([place], i) => {
      const move = () => {
        const losesRules = file.isForest !== (place === "wood") && file.rules.length > 0;
        if (place !== file.place && (!losesRules || confirm(say("page-lose-rules"))))
          this.#change(file.moveTo(place));
      };
      return button(
        `place-${place}`,
        [pictures[i], say(`page-${place}`)],
        move,
        place === file.place,
      );
    });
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
   */
  #freeName(wanted) {
    let name = wanted;
    for (let n = 2; this.#file.find(name) >= 0; n++) name = `${wanted} ${n}`;
    return name;
  }

  /** @param {string} picture */
  #add(picture) {
    const { memberHeading: heading, members } = this.#file;
    const isDrawn = picture.startsWith("data:");
    const name = this.#freeName(isDrawn ? say("page-new-name") : picture);
    const place = members.length;
    const own = this.#file.setMember(place, "picture", name === picture ? null : picture);
    this.#change([{ heading, place, value: { name } }, own]);
    if (isDrawn) element(`name-${place}`, HTMLInputElement).select();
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
    this.#change([...named, file.setMember(member, "picture", takesTheName ? null : picture)]);
  }

  /**
   * A name that is empty or taken is not written to the file, since the rules go by names.
   * @param {number} member
   * @param {string} name
   * @param {HTMLInputElement} input
   */
  #rename(member, name, input) {
    const [file, old] = [this.#file, this.#file.name(member)];
    const isFree = name !== "" && [-1, member].includes(file.find(name));
    input.ariaInvalid = String(!isFree);
    if (!isFree) return;
    const keepsItsPicture = isBuiltIn(old) && !("picture" in file.members[member]);
    this.#type([
      ...file.rename(member, name),
      ...(keepsItsPicture ? [file.setMember(member, "picture", old)] : []),
    ]);
    for (const label of this.#root.querySelectorAll(`.name-of-${member}`)) label.textContent = name;
    element(`grammar-${member}`, HTMLElement).replaceChildren(...this.#grammar(member));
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
    const set = (key, value) => this.#change([file.setMember(member, key, value)]);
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
    const repaint = () => this.#palette.open((picture) => this.#repaint(member, picture));
    const grammar = make("div", this.#grammar(member), "row");
    grammar.id = `grammar-${member}`;
    const head = [
      labelled(button(`picture-${member}`, [portraitOf(file, member)], repaint), "page-picture"),
      labelled(
        textField(`name-${member}`, labelOf(file, member), (name, input) =>
          this.#rename(member, name, input),
        ),
        "page-name",
      ),
      labelled(
        button(`remove-${member}`, ["✕"], () => this.#change(file.remove(member))),
        "page-remove",
      ),
    ];
    return make("div", [make("div", head, "head"), grammar, make("div", fields, "row")], "card");
  }
}
