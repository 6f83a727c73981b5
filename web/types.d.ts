// What crosses between the scripts and src/hosts/web as JSON.

/** The counts on each puzzle's dials, by the puzzle's name. */
type Counts = Record<string, number[]>;

/** What is open in the box. See src/engine/bookmark.rs. */
interface Bookmark {
  purpose: "tale" | "watch" | "play" | "race" | "game" | "guess" | "listen";
  /** Null at a menu of puzzles. */
  puzzle: string | null;
  /** An object has exactly one of its fields. */
  variant: "usual" | { counts?: number[]; preset?: string; challenge?: string; level?: Level };
  is_started: boolean;
  moves: number[];
  /** The player and the stop of the path. Only the box reads it. */
  place?: unknown;
}

interface Level {
  kind: string;
  number: number;
  seed: number;
  album: number;
}

/** All that a box is started from. */
interface Choice {
  language: string;
  display: string;
  /** The text of the puzzle that is called "my-puzzle". */
  file: string | null;
  counts: Counts;
  open: Bookmark;
  animate: boolean;
  /** The times are in seconds, and 0 is never. The box returns to `home`. */
  exhibit: { return_after: number; attract_after: number; home: Bookmark } | null;
  /** What the grown-ups' screen has set. Only the box reads it. */
  preferences?: unknown;
  /** What `open` leaves out. See src/engine/record.rs. Only the box reads its parts. */
  record?: { notebook: unknown };
}

type Options = [value: string, label: string][];

interface Wording {
  /** By their keys in words/en/page.ftl. */
  labels: Record<string, string>;
  /** Each is a puzzle file. */
  samples: string[];
  /** The built-in nouns, by their names in a file. */
  animals: Options;
  /** The pictures of a family, each with the name that a new one gets. */
  people: Options;
  /** The values of those two keys. */
  looks: { skin: string[]; hair: string[] };
  vessels: Options;
}

/** A table of a puzzle file, whose values may be anything. */
type Entries = Record<string, unknown>;

type Place = "water" | "bridge" | "space" | "wood";

/** A key in a table, a whole table, a key at the top, or a new heading. See src/hosts/web/edit.rs. */
type Edit =
  | { heading: string; place: number; key: string; value: unknown }
  | { heading: string; place: number; value: Entries | null }
  | { key: string; value: unknown }
  | { heading: string; to: string };

interface Verdict {
  mistake: string | null;
  /** The same, as the form says it. */
  advice: string | null;
  line: number | null;
  /** Whether the puzzle can be solved, and which pictures are missing. */
  answer: string;
}

interface BoxReport {
  screen: string;
  text: string[];
  selected: string | null;
  /** How many tales of Listen and of Bedtime have ever begun. */
  told: number;
  cues: SoundCue[];
}

type SoundCue =
  | { kind: "say"; text: string; gain: number; rate: number }
  | { kind: "play"; effect: string }
  | { kind: "volume"; gain: number }
  | { kind: "hush" };

/** See src/hosts/web/worksheet.rs. */
interface Sheet {
  title: string;
  /** The name of the preset, the challenge or the level. */
  subtitle: string | null;
  rules: string[];
  /** A row may lack its last cells, which are then empty. */
  table: { columns: string[]; rows: string[][]; answer: string[][]; notes: string[] };
}

/** A number that a teacher may set. */
interface Dial {
  label: string;
  least: number;
  most: number;
  start: number;
}

interface CatalogueEntry {
  label: string;
  puzzle: string;
  variant: Bookmark["variant"];
  dials: Dial[];
}

/** See src/hosts/web/catalogue.rs. */
interface Catalogue {
  puzzles: CatalogueEntry[];
  challenges: CatalogueEntry[];
  guess: Dial[];
}

interface MadeLevel {
  level: Level;
  /** The same puzzle as a file. */
  file: string;
}

/** Only Safari has this. */
interface Navigator {
  audioSession?: { type: string };
}

interface Uint8ArrayConstructor {
  fromBase64?: (encoded: string) => Uint8Array<ArrayBuffer>;
}
