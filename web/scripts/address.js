// The page's address for other people, and a link to it as a QR code.

import { encode } from "uqr";

import { loadText, saveText } from "./storage.js";
import { say } from "./words.js";

const PUBLIC_ADDRESS = "talebox-address";

/** Past this, a code's squares are too small to be read from across a room. */
const LONGEST_IN_A_CODE = 850;

/** In pixels. A printer may blur a picture that it has to enlarge. */
const SQUARE = 8;

/** The address of a file has its owner's name in it, and works for nobody else. */
export const isAFile = !["http:", "https:"].includes(location.protocol);

/** As the teacher has typed it. */
export let typedAddress = loadText("localStorage", PUBLIC_ADDRESS) ?? "";

/** @param {string} typed */
export function setAddress(typed) {
  typedAddress = typed;
  saveText("localStorage", PUBLIC_ADDRESS, typed);
}

/** Null until a page that is a file has been given a sound one. */
export function publicAddress() {
  if (!isAFile) return location.origin + location.pathname;
  const typed = typedAddress.trim();
  if (!/^https?:\/\/\S+$/i.test(typed)) return null;
  try {
    const { origin, pathname, search, username, password } = new URL(typed);
    return username || password ? null : origin + pathname + search;
  } catch {
    return null;
  }
}

/**
 * Null if the link is too long.
 * @param {string} link
 */
export function codeOf(link) {
  if (link.length > LONGEST_IN_A_CODE) return null;
  const { size, data } = encode(link, { ecc: "L", border: 4 });
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: SQUARE * size, height: SQUARE * size, className: "code" });
  Object.assign(canvas, { role: "img", ariaLabel: say("page-code") });
  const pen = canvas.getContext("2d");
  if (pen === null) return null;
  for (const [y, row] of data.entries()) {
    for (const [x, isDark] of row.entries()) {
      pen.fillStyle = isDark ? "black" : "white";
      pen.fillRect(SQUARE * x, SQUARE * y, SQUARE, SQUARE);
    }
  }
  return canvas;
}
