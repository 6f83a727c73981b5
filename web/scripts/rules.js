// The form's cards for rules and meals, in which animals are tapped.

import { button, canvasOf, group, labelled } from "./controls.js";
import { make } from "./dom.js";
import { say, wording } from "./words.js";
import * as wasm from "./wasm.js";

/** @import { Outline } from "./outline.js" */

/** @param {string} name */
export function isBuiltIn(name) {
  return wording.animals.some(([own]) => own === name);
}

/**
 * A built-in animal is shown by its name in the page's language.
 * @type {(file: Outline, member: number) => string}
 */
export function labelOf(file, member) {
  return wording.animals.find(([own]) => own === file.name(member))?.[1] ?? file.name(member);
}

/** @type {(file: Outline, member: number) => HTMLElement} */
export function portraitOf(file, member) {
  const { picture, skin, hair } = file.members[member];
  const keys = [picture, skin, hair].map((value) => value?.toString());
  return canvasOf(wasm.portrait(file.name(member), keys[0], keys[1], keys[2]));
}

/**
 * A button for each member, of which some are down.
 * @type {(file: Outline, id: string, down: number[], tapped: (member: number) => void) => HTMLElement[]}
 */
function memberButtons(file, id, down, tapped) {
  return file.members.map((_, member) => {
    const contents = [
      portraitOf(file, member),
      make("span", [labelOf(file, member)], `name-of-${member}`),
    ];
    return button(`${id}-${member}`, contents, () => tapped(member), down.includes(member));
  });
}

/**
 * The cards, and the buttons that add one.
 * @type {(file: Outline, change: (edits: Edit[]) => void) => HTMLElement[]}
 */
export function ruleCards(file, change) {
  const heading = file.ruleHeading;
  const cards = file.rules.map((_, place) => {
    const remove = button(`remove-rule-${place}`, ["✕"], () =>
      change([{ heading, place, value: null }]),
    );
    const parts = (file.isForest ? mealParts : ruleParts)(file, place, change);
    return make("div", [labelled(remove, "page-remove"), ...parts], "card rule");
  });
  /** @type {(id: string, keys: (names: string[]) => Entries) => HTMLElement} */
  const add = (id, keys) =>
    button(id, ["+ ", say(`page-${id}`)], () => {
      const place = file.rules.length;
      const entries = Object.entries(keys(file.members.map((_, member) => file.name(member))));
      change([
        { heading, place, value: {} },
        ...entries.map(([key, value]) => file.setRule(place, key, value)),
      ]);
    });
  if (file.isForest) return [...cards, add("add-meal", ([eater, food]) => ({ eater, food }))];
  return [
    ...cards,
    add("add-never", () => ({ never: [], unless: [] })),
    add("add-without", (names) => ({ never: names.slice(-1), unless: names.slice(0, 1) })),
    add("add-more", () => ({ never_more: [], than: [] })),
  ];
}

/** @type {(file: Outline, rule: number, change: (edits: Edit[]) => void) => HTMLElement[]} */
function ruleParts(file, rule, change) {
  const own = file.rules[rule];
  const keys = "never" in own ? ["never", "unless"] : ["never_more", "than", "unless"];
  // Each animal has one part in a rule, so a tap takes it out of any other.
  /** @type {(tappedKey: string, member: number) => void} */
  const toggle = (tappedKey, member) => {
    const changed = keys.filter(
      (key) => key === tappedKey || file.named(rule, key).includes(member),
    );
    const edits = changed.map((key) => {
      const named = file.named(rule, key);
      const after = named.includes(member)
        ? named.filter((it) => it !== member)
        : [...named, member];
      return file.setRule(
        rule,
        key,
        after.map((it) => file.name(it)),
      );
    });
    change(edits);
  };
  const groups = keys.map((key) => {
    const isAlone =
      key === "never" &&
      file.named(rule, key).length === 1 &&
      file.named(rule, "unless").length > 0;
    const buttons = memberButtons(file, `${key}-${rule}`, file.named(rule, key), (member) =>
      toggle(key, member),
    );
    return group(isAlone ? "page-never-one" : `page-${key.replace("_", "-")}`, buttons);
  });
  const inBoat = own.in_boat === true;
  const onTheWay = () => change([file.setRule(rule, "in_boat", inBoat ? null : true)]);
  return [...groups, button(`in-boat-${rule}`, [say("page-in-boat")], onTheWay, inBoat)];
}

/** @type {(file: Outline, meal: number, change: (edits: Edit[]) => void) => HTMLElement[]} */
function mealParts(file, meal, change) {
  const pair = ["eater", "food"].map((key) => {
    /** @param {number} member */
    const choose = (member) => change([file.setRule(meal, key, file.name(member))]);
    return group(
      `page-${key}`,
      memberButtons(file, `${key}-${meal}`, file.named(meal, key), choose),
    );
  });
  const left = file.named(meal, "becomes" in file.rules[meal] ? "becomes" : "eater");
  const results = ["first-left", "second-left"].slice(0, left.length + 1).map((id, slot) => {
    /** @param {number[]} members In the slot's place. */
    const choose = (...members) => {
      const others = members.length > 0 ? left.slice(slot + 1) : [];
      const names = [...left.slice(0, slot), ...members, ...others].map((it) => file.name(it));
      change([file.setRule(meal, "becomes", names.length === 1 ? names[0] : names)]);
    };
    const nobody = button(
      `${id}-${meal}-nobody`,
      [say("page-nobody")],
      () => choose(),
      slot >= left.length,
    );
    return group(`page-${id}`, [
      ...memberButtons(file, `${id}-${meal}`, left.slice(slot, slot + 1), choose),
      nobody,
    ]);
  });
  return [...pair, ...results];
}
