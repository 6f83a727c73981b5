// A worksheet: the puzzle with empty rows, and from a new page on the same rows filled in.

import { canvasOf } from "./controls.js";
import { element, make } from "./dom.js";
import { say } from "./words.js";
import * as wasm from "./wasm.js";

/**
 * Throws why there can be none.
 * @param {Choice} choice
 */
export function worksheetOf(choice) {
  const worksheet = wasm.worksheet(JSON.stringify(choice));
  /** @type {Sheet} */
  const { title, subtitle, rules, table } = JSON.parse(worksheet.json);
  const pictures = worksheet.pictures.map(canvasOf);
  worksheet.free();

  const name = subtitle === null ? title : `${title} (${subtitle})`;
  const questions = [
    make("p", [`${say("worksheet-name")}: ______________________`], "name"),
    make("h3", [name]),
    make("div", pictures, "pictures"),
    make(
      "ul",
      rules.map((rule) => make("li", [rule])),
    ),
    tableOf(table.columns, table.rows),
  ];
  const answer = [
    make("h3", [`${say("worksheet-answer")}: ${name}`]),
    ...(table.answer.length > 1 ? [tableOf(table.columns, table.answer)] : []),
    ...table.notes.map((note) => make("p", [note])),
  ];
  const parts = { questions, answer };
  /** @param {"questions" | "answer"} part */
  const page = (part) =>
    Object.assign(make("div", parts[part], `sheet ${part}`), { lang: choice.language });
  return { questions: page("questions"), answer: page("answer") };
}

/**
 * Makes ready what the browser prints. That is the reason, if there can be no worksheet.
 * @param {() => Choice} choice
 */
export function fillPaper(choice) {
  const paper = element("paper", HTMLElement);
  try {
    const { questions, answer } = worksheetOf(choice());
    paper.replaceChildren(questions, answer);
  } catch (cause) {
    paper.replaceChildren(make("p", [String(cause)]));
  }
}

/**
 * A browser repeats the head of a table on each page that it prints.
 * @param {string[]} columns
 * @param {string[][]} rows
 */
function tableOf(columns, rows) {
  const head = columns.map((column) => make(column === "" ? "td" : "th", [column]));
  const body = rows.map((row) =>
    make(
      "tr",
      columns.map((_, i) => make("td", [row[i] ?? ""])),
    ),
  );
  return make("table", [make("thead", [make("tr", head)]), make("tbody", body)]);
}
