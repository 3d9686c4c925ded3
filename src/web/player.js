// Calls the player, which is C, and gathers what it says of itself. web.h has the functions, and
// describe.c fills in the facts. A yes or no is 1 or 0.
"use strict";

/**
 * @typedef {{ name: string, label: string, help: string, value: number }} Row
 * @typedef {{ text: string, role: string, isBold: number, ground?: number, badge?: number }} Styled
 * @typedef {Styled & { name: string, detail: string, isBoxed: number, isNumber: number, startsRow: number,
 *   words: number, swatch?: Styled }} Cell
 * @typedef {{ kind: string, heading: string, remark: string, columns: number, total: number, hasFooter: number,
 *   cells: Cell[] }} Panel
 *
 * @typedef {Record<"title" | "notes" | "task" | "ending" | "sentence" | "theme" | "suggestion" | "mode" |
 *   "argument" | "counter" | "menuHeading", string>} Texts
 * @typedef {Partial<Record<"error" | "notice" | "question" | "confirmation", string>>} Messages
 * @typedef {Record<"wantsNumber" | "firstRevision" | "tick" | "position" | "lastPosition" | "hasSteps" | "line" |
 *   "byLines" | "cursor" | "view" | "paints" | "isPair" | "isCrowded" | "hasOwnProblem" | "isPlaying" |
 *   "isOffered" | "canStep" | "canRewind", number>} Numbers
 * @typedef {Record<"menu" | "modes" | "tools" | "more" | "keys", Row[]> & { panels: Panel[] }} Lists
 * @typedef {{ setUp?: Record<string, string>, searches?: Row[], nodes?: Row[], isGrid?: number, isList?: number,
 *   isDirected?: number }} OfSearch
 * @typedef {Texts & Messages & Numbers & Lists & OfSearch} Facts
 */

/** As enum event_kind and enum theme number them. */
const Events = { key: 0, press: 1, drag: 2, release: 3, wheelUp: 4, wheelDown: 5 };
const themes = ["dark", "light", "mono"];

/** @type {Player} */
let player;
/** @type {any[]} the objects and lists that the player is filling, innermost last */
let filling = [{}];

/**
 * @param {number} name
 * @param {unknown} value
 */
function addFact(name, value) {
  const holder = filling[filling.length - 1];
  holder[Array.isArray(holder) ? holder.length : player.read(name)] = value;
  return value;
}

/** @type {Record<string, (...values: number[]) => unknown>} */
const factImports = {
  facts_open: (name, isList) => filling.push(addFact(name, isList ? [] : {})),
  facts_close: () => filling.pop(),
  facts_text: (name, text) => addFact(name, player.read(text)),
  facts_number: addFact,
};

/**
 * Any text among the values is copied for the call.
 * @param {string} name
 * @param {...(string | number | boolean)} values
 */
function call(name, ...values) {
  const passed = values.map(value => typeof value === "string" ? player.write(value) : value);
  const result = player.call[name](...passed);
  passed.forEach((pointer, i) => typeof values[i] === "string" && player.call.web_free(pointer));
  return result;
}

/**
 * Returns the facts that the call gave, and as `text` the text that it returned, if any.
 * @param {string} name
 * @param {...(string | number | boolean)} values
 * @returns {any}
 */
function ask(name, ...values) {
  filling = [{}];
  const pointer = call(name, ...values);
  const text = pointer ? player.read(pointer) : "";
  player.call.web_free(pointer || 0);
  return { ...filling[0], text };
}

/** @param {number} key */
const press = key => player.call.web_event(Events.key, key, 0, 0);

/**
 * Advice about options comes after a semicolon, and is for the command line. So is the name of the
 * option at fault, which comes before a colon.
 * @param {string} message
 */
const withoutOptions = message => message.split("\n")
  .map(line => line.split("; ").filter((clause, i) => i === 0 || !/(^|\s)--[a-z]/.test(clause)).join("; "))
  .map(line => line.replace(/(^|: )--[a-z-]+: /, "$1")).join("\n");
