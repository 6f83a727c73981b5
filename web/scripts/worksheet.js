// What is printed: the puzzle with empty rows, and the answer on a page of its own.

/** More than a page has room for. Those that do not fit are hidden. */
const ROWS = 24;

/** @param {Choice} choice */
function fillWorksheet(choice) {
  const page = element("worksheet", HTMLElement);
  let worksheet;
  try {
    worksheet = wasm_bindgen.worksheet(JSON.stringify(choice));
  } catch (cause) {
    page.replaceChildren(make("p", [String(cause)]));
    return;
  }
  /** @type {Sheet} */
  const { title, start, rules, answer } = JSON.parse(worksheet.json);
  const canvas = document.createElement("canvas");
  paint(canvas, worksheet.picture);
  worksheet.free();

  /** @param {SheetLine} line */
  const paragraph = ([text, isCaption]) => make("p", [text], isCaption ? "caption" : "");
  /** @param {string[]} cells */
  const row = (cells) =>
    make(
      "div",
      cells.map((cell) => make("span", [cell])),
    );
  const rows = Array.from({ length: ROWS }, (_, i) => row([`${i + 1}.`]));
  const questions = [
    make("p", [`${say("worksheet-name")}: ______________________`]),
    make("h1", [title]),
    canvas,
    paragraph([start ?? "", true]),
    ...rules.map(paragraph),
    make("div", [row(["", say("worksheet-move"), say("worksheet-after")]), ...rows], "rows"),
  ];
  const passages = answer.map((lines) => make("div", lines.map(paragraph)));
  page.replaceChildren(
    make("section", questions, "questions"),
    make("section", [make("h2", [`${say("worksheet-answer")}: ${title}`]), ...passages], "answer"),
  );
}
