// What crosses between the scripts and src/web as JSON.

/** The counts on each puzzle's dials, by the puzzle's name. */
type Counts = Record<string, number[]>;

interface Choice {
  language: string;
  display: string;
  puzzle: string;
  is_played: boolean;
  /** The text of the puzzle that is called "my-puzzle". */
  file: string | null;
  counts: Counts;
  animate: boolean;
}

type Options = [value: string, label: string][];

interface Wording {
  /** By their keys in words/en/page.ftl. */
  labels: Record<string, string>;
  puzzles: Options;
  /** Each value is a puzzle file. */
  samples: Options;
}

interface BoxReport {
  screen: string;
  text: string[];
  selected: string | null;
  /** The whole sentences of each passage in sight. */
  passages: string[];
  /** The one that was opened last. */
  puzzle: string;
  counts: Counts;
}

type SheetLine = [text: string, isCaption: boolean];

interface Sheet {
  title: string;
  start: string | null;
  rules: SheetLine[];
  answer: SheetLine[][];
}
