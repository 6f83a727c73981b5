// The browser's storage, which may be switched off or full, and may hold anything.

/** @typedef {"localStorage" | "sessionStorage"} Area The second belongs to one tab. */

/**
 * Returns null if nothing can be read.
 * @param {Area} area
 * @param {string} key
 */
export function loadText(area, key) {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/**
 * Returns null if nothing can be read. The caller must check the value's type.
 * @param {Area} area
 * @param {string} key
 */
export function load(area, key) {
  try {
    return JSON.parse(loadText(area, key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Returns whether the browser has kept the value.
 * @param {Area} area
 * @param {string} key
 * @param {unknown} value
 */
export function save(area, key, value) {
  return saveText(area, key, JSON.stringify(value));
}

/**
 * Returns whether the browser has kept the text. Null removes the key.
 * @param {Area} area
 * @param {string} key
 * @param {string | null} text
 */
export function saveText(area, key, text) {
  try {
    if (text === null) window[area].removeItem(key);
    else window[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
