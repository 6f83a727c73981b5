// The puzzle files that a visitor has written, newest first. All tabs share this list, and a tab
// only ever takes its own text out of it.

import { Outline } from "./outline.js";
import { load, loadText, save } from "./storage.js";
import { say } from "./words.js";

const DRAFTS = "talebox-drafts";

/** The first release kept one draft, as plain text. */
const SINGLE_DRAFT = "talebox-draft";

/** @returns {string[]} */
export function loadDrafts() {
  const drafts = load("localStorage", DRAFTS) ?? [loadText("localStorage", SINGLE_DRAFT)];
  return Array.isArray(drafts) ? drafts.filter((draft) => typeof draft === "string") : [];
}

/**
 * Takes one text out of the list and puts another at its head, unless that is only being opened
 * again. Returns whether the list was kept.
 * @param {string | null} old
 * @param {string | null} text
 */
export function replaceDraft(old, text) {
  const others = loadDrafts().filter((draft) => draft !== old);
  const isNew = text !== null && !others.includes(text);
  return save("localStorage", DRAFTS, isNew ? [text, ...others] : others);
}

/**
 * Puts a text back at the end of the list, if another tab that showed it too has taken it out.
 * @param {string} text
 */
export function restoreDraft(text) {
  const drafts = loadDrafts();
  if (!drafts.includes(text)) save("localStorage", DRAFTS, [...drafts, text]);
}

/**
 * A short name for a puzzle file.
 * @param {string} text
 */
export function draftName(text) {
  const title = Outline.of(text)?.top.title ?? text.match(/^title *= *["'](.+)["']/m)?.[1];
  return [...String(title ?? "").trim()].slice(0, 40).join("") || say("page-own-puzzle");
}
