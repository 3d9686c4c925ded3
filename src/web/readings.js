// What a text that a student brings may mean, where the program would need an option to be told.
"use strict";

/** @typedef {[string, Source]} Reading what the text is, in words, and the source that says so */

const bitsQuestion = "What do its 0 and 1 mean?";
/** Two numbers over 1, as contests put them above a grid. */
const sizesLine = /^\s*([2-9]|[1-9]\d+)[ ,x]+([2-9]|[1-9]\d+) *\r?\n/;

/**
 * Rows or lists of 0 and 1, as a maze in each of the two ways. One that has no start and no goal
 * leads from its first floor to its last.
 * @param {Source} source
 * @returns {Reading[]}
 */
function mazesOfBits({ name, text }) {
  const rows = text.replace(sizesLine, "").split(/[\n\]}]/).map(row => row.replace(/[\s,;'"[{]/g, "")).filter(Boolean);
  const ends = rows.join("").replace(/[01]/g, "");
  if (rows.length < 2 || rows.some(row => row.length !== rows[0].length) || !/^(S[EG]|[EG]S)?$/.test(ends))
    return [];
  return ["0", "1"].flatMap(floor => {
    const cells = rows.join("\n").replaceAll(floor, ".").replace(/[01]/g, "#").replace("G", "E");
    const maze = ends ? cells : cells.replace(".", "S").replace(/\.([^.]*)$/, "E$1");
    const source = { name, text: `${rows[0].length} ${rows.length}\n${maze}\n`, ending: ".path" };
    return maze.includes("E") ? [[`a maze in which ${floor} is floor`, source]] : [];
  });
}

/**
 * A grid with one start and one goal is meant as a maze. Its walls may be x, or a letter that it repeats.
 * @param {Source} source
 * @returns {Source | undefined}
 */
function mazeOfLetters(source) {
  const letters = source.text.replace(/[\s\d.#,]/g, "");
  const walls = letters.replace("S", "").replace(/[EG]/, "");
  if (!source.text.trim().includes("\n") || walls.length !== letters.length - 2 || !/^([xX]|([^SEG])\2+)?$/.test(walls))
    return undefined;
  return { ...source, options: [["prefer-maze", ""], ["lesson", "path"], ...walls ? [["wall", "#" + walls[0]]] : []] };
}

/**
 * What a text that did not open may be.
 * @param {Source} source
 * @param {string} fault
 * @param {Record<string, string>[]} choices the player's
 * @returns {Reading[]}
 */
function readingsOf(source, fault, choices) {
  const options = source.options || [];
  const mazes = mazesOfBits(source);
  /** @type {(choice: Record<string, string>) => Reading} */
  const readingOf = ({ meaning, option, value }) => [meaning, { ...source, options: [...options, [option, value]] }];
  if (mazes.length > 0)
    return mazes.concat(choices.filter(({ meaning }) => !/towers|\.graph/.test(meaning)).map(readingOf));
  // Read as a graph, a text of no known form gets a message that names the line at fault.
  const namesLine = fault.startsWith(fileOf(source)) && /^:\d+:/.test(fault.slice(fileOf(source).length));
  if (choices.length === 0 && !namesLine && !options.some(([name]) => name === "lesson"))
    return [readingOf({ meaning: "meant as a graph", option: "lesson", value: "graph" })];
  return choices.map(readingOf);
}
