// A choice as the part of an address after its #, which never leaves the browser.

import { say } from "./words.js";
import * as wasm from "./wasm.js";

/** The name of the puzzle whose file is part of the choice. */
export const OWN_PUZZLE = "my-puzzle";

/** A puzzle file of 64 KiB, with every byte escaped, fits in this. */
const LONGEST_LINK = 200_000;

/** The longest time of an exhibit, in seconds, as in a config. */
export const LONGEST_DELAY = 86_400;

/**
 * A link that begins like this must end in the checksum of its fields. So wherever it is cut, what
 * is left is no link, and whatever a message puts after the checksum does no harm.
 */
const CHECKED = "link=";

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

/**
 * The part from the # on. Throws why there can be no link.
 * @param {Choice} choice
 */
export function writeLink(choice) {
  const { language, display, file, exhibit } = choice;
  /** @type {Bookmark} */
  const open = JSON.parse(wasm.shared(JSON.stringify(choice)));
  const fields = new URLSearchParams({ link: "2", puzzle: open.puzzle ?? "", language, display });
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
  if (exhibit?.return_after) fields.set("return", String(exhibit.return_after));
  if (exhibit?.attract_after) fields.set("attract", String(exhibit.attract_after));
  if (file !== null && open.puzzle === OWN_PUZZLE) fields.set("packed", wasm.packed(file));
  return `#${fields}&check=${wasm.checksum(String(fields))}`;
}

/** Its message is a whole one, in the page's language. */
export class CutLink extends Error {
  constructor() {
    super(say("page-link-cut"));
  }
}

/**
 * The fields, without what mail programs and social networks add after them.
 * @param {string} text
 */
function readFields(text) {
  if (text.startsWith(CHECKED) || CHECKED.startsWith(text)) {
    const [, fields, sum] = text.match(/^(.*?)&check=([0-9a-f]{8})/) ?? [];
    if (fields === undefined || wasm.checksum(fields) !== sum) throw new CutLink();
    return new URLSearchParams(fields);
  }
  const fields = text.replace(/\?[\w.-]+=.*/, "");
  if (fields.split("&").some((part) => part !== "" && !part.includes("="))) {
    throw "a part of it means nothing";
  }
  // A file may itself end in a full stop, but no other value does.
  return new URLSearchParams(/(^|&)file=/.test(fields) ? fields : fields.replace(/[.,)\]]+$/, ""));
}

/** @param {URLSearchParams} fields */
function readFile(fields) {
  const packed = fields.get("packed");
  const file = packed === null ? fields.get("file") : wasm.unpacked(packed);
  if (file === undefined) throw "its puzzle cannot be unpacked";
  if (packed === null && Number(fields.get("length")) !== (file?.length ?? 0)) throw new CutLink();
  return file;
}

/**
 * @param {URLSearchParams} fields
 * @param {Bookmark} home
 * @returns {Choice["exhibit"]}
 */
function readExhibit(fields, home) {
  const [return_after, attract_after] = ["return", "attract"].map((name) => {
    const seconds = fields.get(name) ?? "0";
    if (/^\d+$/.test(seconds) && Number(seconds) <= LONGEST_DELAY) return Number(seconds);
    throw `${name} must be a number of seconds up to ${LONGEST_DELAY}`;
  });
  return return_after + attract_after > 0 ? { return_after, attract_after, home } : null;
}

/**
 * Throws why a link is damaged. The box checks the values themselves.
 * @param {string} hash
 * @param {Choice} usual
 * @returns {Choice}
 */
export function readLink(hash, usual) {
  if (hash.length > LONGEST_LINK) throw "it is too long";
  const fields = readFields(hash.slice(1));
  const mode = fields.get("mode") ?? "tale";
  const purpose = MODES.find((known) => known === mode);
  if (!purpose) throw `there is no mode ${JSON.stringify(mode.slice(0, 40))}`;
  const moves = fields.get("moves");
  const usualPuzzle = ["game", "guess", "listen"].includes(purpose) ? null : "forest";
  const open = {
    purpose,
    puzzle: (fields.get("puzzle") ?? usualPuzzle) || null,
    variant: readVariant(fields),
    is_started: fields.get("started") === "1",
    moves: moves === null ? [] : readNumbers(moves, "move"),
  };
  return {
    ...usual,
    language: fields.get("language") ?? usual.language,
    display: fields.get("display") ?? usual.display,
    file: readFile(fields),
    open,
    exhibit: readExhibit(fields, open),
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
