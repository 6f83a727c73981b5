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
  /** What the grown-ups' screen has set. Only the box reads it. */
  preferences?: unknown;
  /** What `open` leaves out. See src/engine/record.rs. Only the box reads its parts. */
  record?: { notebook: unknown };
}

type Options = [value: string, label: string][];

interface Wording {
  /** By their keys in words/en/page.ftl. */
  labels: Record<string, string>;
  puzzles: Options;
  /** Each value is a puzzle file. */
  samples: Options;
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

type SheetLine = [text: string, isCaption: boolean];

interface Sheet {
  title: string;
  /** The name of the preset or the challenge. */
  subtitle: string | null;
  /** How many the answer has, or 0 if there is none. */
  moves: number;
  start: string | null;
  rules: SheetLine[];
  answer: SheetLine[][];
}

/** Only Safari has this. */
interface Navigator {
  audioSession?: { type: string };
}
