// A choice as the part of an address after its #, which never leaves the browser.

/** The name of the puzzle whose file is part of the choice. */
const OWN_PUZZLE = "my-puzzle";

/** A puzzle file of 64 KiB, with every byte escaped, fits in this. */
const LONGEST_LINK = 200_000;

/** @param {Choice} choice */
function writeLink({ puzzle, language, display, counts, file }) {
  const fields = new URLSearchParams({ puzzle, language, display });
  if (counts[puzzle]) fields.set("counts", counts[puzzle].join("-"));
  if (file !== null && puzzle === OWN_PUZZLE) {
    // A link that has been cut short may still hold a sound puzzle, but not the same one.
    fields.set("length", String(file.length));
    fields.set("file", file);
  }
  return `${location.href.split("#")[0]}#${fields}`;
}

/**
 * Throws why a link is damaged. The box checks the values themselves.
 * @param {string} hash
 * @param {Choice} usual
 * @returns {Choice}
 */
function readLink(hash, usual) {
  if (hash.length > LONGEST_LINK) throw "it is too long";
  const fields = new URLSearchParams(hash.slice(1));
  const known = ["puzzle", "language", "display", "counts", "length", "file"];
  if ([...fields.keys()].some((name) => !known.includes(name))) throw "a part of it means nothing";
  const file = fields.get("file");
  if (Number(fields.get("length")) !== (file?.length ?? 0)) throw "a part of its puzzle is missing";
  const puzzle = fields.get("puzzle") ?? usual.puzzle;
  const counts = fields
    .get("counts")
    ?.split("-")
    .map((count) => (count ? Number(count) : NaN));
  return {
    ...usual,
    puzzle,
    language: fields.get("language") ?? usual.language,
    display: fields.get("display") ?? usual.display,
    file,
    counts: counts ? { [puzzle]: counts } : {},
  };
}
