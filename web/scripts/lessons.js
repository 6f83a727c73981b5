// Gives a lesson of web/lessons its links and its sheets, which are in the page's language.

import { codeOf, publicAddress } from "./address.js";
import { make } from "./dom.js";
import { readLink, writeLink } from "./link.js";
import { usualChoice } from "./play.js";
import { worksheetOf } from "./worksheet.js";

/** @type {(owner: Element, attribute: string) => Choice} */
function choiceIn(owner, attribute) {
  return readLink(`#${owner.getAttribute(attribute)}`, usualChoice());
}

/** @param {HTMLElement} lesson */
export function showLesson(lesson) {
  const address = publicAddress();
  /** @type {HTMLElement[]} */
  const codes = [];
  for (const link of lesson.querySelectorAll("a[data-link]")) {
    const hash = writeLink(choiceIn(link, "data-link"));
    // The lesson stays open beside the box.
    Object.assign(link, { href: hash, target: "_blank" });
    const code = address === null ? null : codeOf(address + hash);
    if (code === null) continue;
    const caption = [make("b", [link.textContent ?? ""]), make("small", [address + hash])];
    codes.push(make("figure", [code, make("figcaption", caption)]));
  }
  const advice = "Type this page's address under Teach, and each link gets a QR code here.";
  lesson.querySelector(".codes")?.replaceChildren(...(address ? codes : [make("p", [advice])]));
  for (const place of lesson.querySelectorAll("[data-sheet]")) {
    const { questions, answer } = worksheetOf(choiceIn(place, "data-sheet"));
    place.replaceChildren(questions, answer);
  }
  const button = lesson.querySelector("button");
  if (button) button.onclick = () => print();
}
