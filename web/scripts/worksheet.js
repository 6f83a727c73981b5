// What is printed: the puzzle with empty rows, and the answer from a new page on.

import { element, make, paint } from "./dom.js";
import { say } from "./words.js";

/** @import { Box } from "./box.js" */

const FEWEST_ROWS = 10;

/** Nobody writes more moves than this by hand, and a large forest has thousands. */
const MOST_ROWS = 200;

/**
 * There are always spare rows, and their number is rounded so that it does not tell the answer.
 * @param {number} moves
 */
function rowsFor(moves) {
  const rounded = 5 * Math.ceil((moves + 2) / 5);
  return Math.min(Math.max(rounded, FEWEST_ROWS), MOST_ROWS);
}

/**
 * Returns why there is no worksheet, if there is none. The browser then prints that reason.
 * @param {Box} box
 */
export function fillWorksheet(box) {
  const page = element("worksheet", HTMLElement);
  let worksheet;
  try {
    worksheet = box.worksheet();
  } catch (cause) {
    page.replaceChildren(make("p", [String(cause)]));
    return String(cause);
  }
  /** @type {Sheet} */
  const { title, subtitle, start, rules, moves, answer } = JSON.parse(worksheet.json);
  const canvas = document.createElement("canvas");
  paint(canvas, worksheet.picture);
  worksheet.free();

  /** @param {SheetLine} line */
  const paragraph = ([text, isCaption]) => make("p", [text], isCaption ? "caption" : "");
  const questions = [
    make("p", [`${say("worksheet-name")}: ______________________`]),
    make("h1", [title]),
    ...(subtitle === null ? [] : [make("h2", [subtitle])]),
    canvas,
    paragraph([start ?? "", true]),
    ...rules.map(paragraph),
    emptyTable(rowsFor(moves)),
  ];
  const passages = answer.map((lines) => make("div", lines.map(paragraph)));
  page.replaceChildren(
    make("section", questions, "questions"),
    make("section", [make("h2", [`${say("worksheet-answer")}: ${title}`]), ...passages], "answer"),
  );
  return null;
}

/**
 * A browser repeats the head of a table on each page that it prints.
 * @param {number} length
 */
function emptyTable(length) {
  /**
   * @param {"th" | "td"} tag
   * @param {string[]} cells
   */
  const row = (tag, cells) =>
    make(
      "tr",
      cells.map((cell) => make(tag, [cell])),
    );
  const head = row("th", ["", say("worksheet-move"), say("worksheet-after")]);
  const rows = Array.from({ length }, (_, i) => row("td", [`${i + 1}.`, "", ""]));
  return make("table", [make("thead", [head]), make("tbody", rows)]);
}
