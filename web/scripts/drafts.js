// The puzzle files that a visitor has written, newest first. All tabs share this list, and a tab
// only ever takes its own text out of it.

import { load, loadText, save } from "./storage.js";

const DRAFTS = "talebox-drafts";

/** The first release kept one draft, as plain text. */
const SINGLE_DRAFT = "talebox-draft";

/** @returns {string[]} */
export function loadDrafts() {
  const drafts = load("localStorage", DRAFTS) ?? [loadText("localStorage", SINGLE_DRAFT)];
  return Array.isArray(drafts) ? drafts.filter((draft) => typeof draft === "string") : [];
}

/**
 * Takes one text out of the list and puts another at its head. Returns whether that was kept.
 * @param {string | null} old
 * @param {string | null} text
 */
export function replaceDraft(old, text) {
  const others = loadDrafts().filter((draft) => draft !== old && draft !== text);
  return save("localStorage", DRAFTS, text === null ? others : [text, ...others]);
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
 * A short name for a draft: its title, or else its first line.
 * @param {string} text
 */
export function draftName(text) {
  const title = text.match(/^title *= *["'](.+)["']/m)?.[1];
  return (title ?? text.trim().split("\n")[0]).slice(0, 30);
}
