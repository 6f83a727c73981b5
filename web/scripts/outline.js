// A puzzle file as the form sees it, and the edits that the form's bigger changes take.

import * as wasm from "./wasm.js";

/** The keys of a rule or a meal that hold names. */
const NAME_KEYS = ["never", "never_more", "than", "unless", "eater", "food", "becomes"];

/** What only a crossing has, at the top of its file and for each traveller. */
const CROSSING_KEYS = ["over", "boat", "seats", "most_weight", "most_minutes", "rule"];
const TRAVELLER_KEYS = ["rows", "weight", "minutes"];

/**
 * A file may have one value where it may have a list.
 * @param {unknown} value
 * @returns {unknown[]}
 */
export function listOf(value) {
  return value === undefined ? [] : [value].flat();
}

/**
 * @param {unknown} value
 * @returns {value is Entries}
 */
export function isTable(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export class Outline {
  /** @param {Entries} top */
  constructor(top) {
    this.top = top;
    this.isForest = "animal" in top;
    this.memberHeading = this.isForest ? "animal" : "traveller";
    this.ruleHeading = this.isForest ? "meal" : "rule";
    this.members = listOf(top[this.memberHeading]).filter(isTable);
    this.rules = listOf(top[this.ruleHeading]).filter(isTable);
    this.goal = isTable(top.goal) ? top.goal : {};
  }

  /**
   * Null if the text is not TOML, or has something else where the form needs a list of tables.
   * @param {string} text
   */
  static of(text) {
    const top = JSON.parse(wasm.outline(text) ?? "null");
    const lists = ["animal", "traveller", "meal", "rule"].map((key) => top?.[key] ?? []);
    const isSound = lists.every((list) => Array.isArray(list) && list.every(isTable));
    return top !== null && isSound ? new Outline(top) : null;
  }

  /** @returns {Place} */
  get place() {
    if (this.isForest) return "wood";
    const over = String(this.top.over).trim().toLowerCase();
    return over === "bridge" || over === "space" ? over : "water";
  }

  /** @param {number} member */
  name(member) {
    return String(this.members[member]?.name ?? "");
  }

  /**
   * The member that a name means, or -1. A name comes before another's plural.
   * @param {unknown} typed
   */
  find(typed) {
    const exact = this.owner(String(typed));
    /** @type {(member: Entries, i: number) => boolean} */
    const means = ({ plural }, i) => wasm.means(String(typed), this.name(i), plural?.toString());
    return exact >= 0 ? exact : this.members.findIndex(means);
  }

  /**
   * The member whose own name this is, or -1.
   * @param {string} name
   */
  owner(name) {
    return this.members.findIndex((_, i) => wasm.is_same_name(name, this.name(i)));
  }

  /**
   * The members that a key of a rule or a meal names.
   * @param {number} rule
   * @param {string} key
   */
  named(rule, key) {
    return listOf(this.rules[rule][key])
      .map((typed) => this.find(typed))
      .filter((member) => member >= 0);
  }

  /** @param {number} member */
  goalOf(member) {
    return Object.entries(this.goal).find(([typed]) => this.find(typed) === member)?.[1];
  }

  /** @type {(member: number, key: string, value: unknown) => Edit} */
  setMember(place, key, value) {
    return { heading: this.memberHeading, place, key, value };
  }

  /** @type {(rule: number, key: string, value: unknown) => Edit} */
  setRule(place, key, value) {
    return { heading: this.ruleHeading, place, key, value };
  }

  /**
   * A count of null takes the member out of the goal.
   * @type {(member: number, count: unknown, name?: string) => Edit}
   */
  setGoal(member, count, name = this.name(member)) {
    const entries = Object.entries(this.goal).filter(([typed]) => this.find(typed) !== member);
    if (count !== null) entries.push([name, count]);
    return { key: "goal", value: entries.length > 0 ? Object.fromEntries(entries) : null };
  }

  /**
   * Replaces a member's name wherever it is used. With null, it is taken out of each list.
   * @param {number} member
   * @param {string | null} name
   */
  #replace(member, name) {
    /** @type {Edit[]} */
    const edits = [];
    /** @param {unknown} typed */
    const renamed = (typed) => {
      const meant = this.find(typed);
      if (meant === member) return name;
      // Another's plural that is spelled like the new name would no longer mean that other.
      const isTaken = name !== null && meant >= 0 && wasm.is_same_name(String(typed), name);
      return isTaken ? this.name(meant) : typed;
    };
    for (const [i, rule] of this.rules.entries()) {
      for (const key of NAME_KEYS) {
        if (listOf(rule[key]).every((it) => renamed(it) === it)) continue;
        const names = listOf(rule[key]).map(renamed);
        edits.push(this.setRule(i, key, Array.isArray(rule[key]) ? names : names[0]));
      }
    }
    const count = this.goalOf(member);
    if (count !== undefined)
      edits.push(this.setGoal(member, name === null ? null : count, name ?? ""));
    return edits;
  }

  /** @type {(member: number, name: string) => Edit[]} */
  rename(member, name) {
    const own = [this.setMember(member, "name", name), this.setMember(member, "plural", null)];
    return [...this.#replace(member, name), ...own];
  }

  /**
   * A rule or a meal that would mean something else without the member goes too.
   * @param {number} member
   * @returns {Edit[]}
   */
  remove(member) {
    /** @type {(rule: number, key: string) => boolean} */
    const needs = (rule, key) => {
      const named = this.named(rule, key);
      const isOneOfMany = ["unless", "never_more", "than"].includes(key) && named.length > 1;
      return named.includes(member) && !isOneOfMany;
    };
    const lost = [...this.rules.keys()].filter((rule) => NAME_KEYS.some((key) => needs(rule, key)));
    return [
      ...this.#replace(member, null),
      ...lost.reverse().map((place) => ({ heading: this.ruleHeading, place, value: null })),
      { heading: this.memberHeading, place: member, value: null },
    ];
  }

  /** @param {Place} place */
  losesAnythingIn(place) {
    if (this.isForest === (place === "wood")) return false;
    const hasTraits = this.members.some((member) => TRAVELLER_KEYS.some((key) => key in member));
    const ownKeys = [...CROSSING_KEYS.filter((key) => key !== "over"), "goal", "meal"];
    return hasTraits || ownKeys.some((key) => key in this.top);
  }

  /**
   * @param {Place} place
   * @returns {Edit[]}
   */
  moveTo(place) {
    /** @param {string[]} keys */
    const without = (keys) => keys.map((key) => ({ key, value: null }));
    if (place === "wood") {
      const own = this.members.flatMap((_, i) =>
        TRAVELLER_KEYS.map((key) => this.setMember(i, key, null)),
      );
      return [...own, ...without(CROSSING_KEYS), { heading: this.memberHeading, to: "animal" }];
    }
    return [
      ...without(["boat", "goal", "meal"]),
      { heading: this.memberHeading, to: "traveller" },
      { key: "over", value: place === "water" ? null : place },
    ];
  }
}
