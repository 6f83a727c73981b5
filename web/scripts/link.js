// A choice as the part of an address after its #, which never leaves the browser.

/** The name of the puzzle whose file is part of the choice. */
export const OWN_PUZZLE = "my-puzzle";

/** A puzzle file of 64 KiB, with every byte escaped, fits in this. */
const LONGEST_LINK = 200_000;

/** @type {Bookmark["purpose"][]} */
const MODES = ["tale", "watch", "play", "race", "game", "guess", "listen"];

/**
 * A puzzle as its entry in the main menu opens it, or with no puzzle that menu itself.
 * @param {string | null} puzzle
 * @returns {Bookmark}
 */
export function describe(puzzle) {
  return { purpose: "tale", puzzle, variant: "usual", is_started: false, moves: [] };
}

/** @param {Choice} choice */
export function writeLink({ open, language, display, file }) {
  const fields = new URLSearchParams({ puzzle: open.puzzle ?? "", language, display });
  if (open.purpose !== "tale") fields.set("mode", open.purpose);
  if (open.variant !== "usual") {
    const { counts, preset, challenge, level } = open.variant;
    if (counts) fields.set("counts", counts.join("-"));
    if (preset) fields.set("preset", preset);
    if (challenge) fields.set("challenge", challenge);
    if (level) fields.set("level", [level.kind, level.number, level.seed, level.album].join("-"));
  }
  if (open.is_started) fields.set("started", "1");
  if (open.moves.length > 0) fields.set("moves", open.moves.join("-"));
  if (file !== null && open.puzzle === OWN_PUZZLE) {
    // A link that has been cut short may still hold a sound puzzle, but not the same one.
    fields.set("length", String(file.length));
    fields.set("file", file);
  }
  const hash = `#${fields}`;
  if (hash.length > LONGEST_LINK) throw "The link would be too long.";
  return addressWithoutLink() + hash;
}

export function addressWithoutLink() {
  return location.href.split("#")[0];
}

/**
 * Throws why a link is damaged. The box checks the values themselves.
 * @param {string} hash
 * @param {Choice} usual
 * @returns {Choice}
 */
export function readLink(hash, usual) {
  if (hash.length > LONGEST_LINK) throw "it is too long";
  // Mail programs and social networks add fields of their own, after a ? or an &.
  const text = hash.slice(1).replace(/\?[\w.-]+=.*/, "");
  if (text.split("&").some((part) => part !== "" && !part.includes("="))) {
    throw "a part of it means nothing";
  }
  const fields = new URLSearchParams(text);
  const file = fields.get("file");
  if (Number(fields.get("length")) !== (file?.length ?? 0)) throw "a part of its puzzle is missing";
  const mode = fields.get("mode") ?? "tale";
  const purpose = MODES.find((known) => known === mode);
  if (!purpose) throw `there is no mode ${JSON.stringify(mode.slice(0, 40))}`;
  const moves = fields.get("moves");
  const usualPuzzle = ["game", "guess", "listen"].includes(purpose) ? null : "forest";
  return {
    ...usual,
    language: fields.get("language") ?? usual.language,
    display: fields.get("display") ?? usual.display,
    file,
    open: {
      purpose,
      puzzle: (fields.get("puzzle") ?? usualPuzzle) || null,
      variant: readVariant(fields),
      is_started: fields.get("started") === "1",
      moves: moves === null ? [] : readNumbers(moves, "move"),
    },
  };
}

/**
 * @param {URLSearchParams} fields
 * @returns {Bookmark["variant"]}
 */
function readVariant(fields) {
  const given = ["counts", "preset", "challenge", "level"].filter((name) => fields.has(name));
  if (given.length === 0) return "usual";
  if (given.length > 1) throw `it has both ${given[0]} and ${given[1]}`;
  const [name] = given;
  const value = fields.get(name) ?? "";
  if (name === "level") return { level: readLevel(value) };
  return name === "counts" ? { counts: readNumbers(value, "count") } : { [name]: value };
}

/**
 * @param {string} text The kind, the level, the seed and the size of the album, joined by hyphens.
 * @returns {Level}
 */
function readLevel(text) {
  const [kind, ...rest] = text.split("-");
  if (rest.length !== 3) throw "its level needs four parts";
  const [number, seed, album] = readNumbers(rest.join("-"), "part of the level");
  return { kind, number, seed, album };
}

/**
 * @param {string} text Numbers that are joined by hyphens.
 * @param {string} noun What the error calls one of them.
 */
function readNumbers(text, noun) {
  const parts = text.split("-");
  if (!parts.every((part) => /^\d{1,9}$/.test(part))) throw `a ${noun} is no whole number`;
  return parts.map(Number);
}
