// Keeps the student's own maps in the browser. They belong to the site and not to one page, since a
// page that is posted again often has another address.
//
// A stored map is never written over. A change gets a new key, and then the version that it was
// made from is erased. So two tabs that change one map leave two maps, and need no lock.
"use strict";

/**
 * @typedef {object} Source a map that the page can open
 * @property {string} name no other has it, since an address names a map by it
 * @property {string} text
 * @property {string} [title]
 * @property {string[][]} [options] pairs of name and value
 * @property {number[][]} [positions]
 * @property {string} [lecture] its title; these three are from a lecture's plan
 * @property {string} [ask]
 * @property {string} [answer]
 * The rest are only in a student's map.
 * @property {string} [ending] says how the text is read, whatever the student calls the map
 * @property {string} [origin] in what an editor made: the name of the map that it began as, or ""
 * @property {number} [made] its place in the list
 * @property {string} [key] of this version
 * @property {string} [refusal] the name of the error, while the browser will not store it
 * @property {string} [replaces] until it is stored: the key of the version that still is
 */

const conventions = ["order", "goal-test", "no-goal", "no-reopen"];
const keyPrefix = "towerviz-map ";

/** @param {string} name */
const stemOf = name => name.replace(/\.[^.]*$/, "");

/** @param {string} name */
const endingOf = name => name.slice(stemOf(name).length) || ".txt";

/** @param {Source} source */
const fileOf = ({ name, ending = "" }) => name.endsWith(ending) ? name : name + ending;

/**
 * An edited map has its starts, towers and positions in its text, so those options stay behind.
 * @param {Source} source
 * @param {{ text: string, ending: string }} edit
 * @returns {Source}
 */
function copyOf(source, { text, ending }) {
  const kept = ending === ".txt" ? [] : ["search", "find", "versus", "moves", ...conventions]; // they turn towers into a maze
  const options = (source.options || []).filter(([name]) => kept.includes(name));
  return { name: `${source.title || stemOf(fileOf(source))} (edited)`, text, ending, options, origin: source.name };
}

/**
 * @param {Source} source
 * @param {string[]} taken
 */
function freeName(source, taken) {
  const stem = fileOf(source) === source.name ? stemOf(source.name) : source.name;
  let name = source.name;
  for (let number = 2; taken.includes(name); number++)
    name = `${stem} ${number}${source.name.slice(stem.length)}`;
  return name;
}

/**
 * Release 1.1.0 kept a list "towerviz PATH own" of pasted maps, and "towerviz PATH edit NAME" for
 * each edit. Its pages may still be in use, so a map moves from there only when it is changed.
 * @param {string} place
 * @param {any} value
 * @param {Source[]} posted
 * @returns {Source[]}
 */
function readOldForm(place, value, posted) {
  const [, path, edited] = /^towerviz (\S*) (?:own|edit (.*))$/s.exec(place) || [];
  // It kept no options. Only --find leaves an edited graph without a start.
  const hadFind = value.ending === ".graph" && !/^start |^# *find:/m.test(value.text);
  const original = posted.find(source => source.name === edited) ||
    { name: edited, text: "", options: hadFind ? [["find", "components"]] : [] };
  return [value].flat().map(entry => ({
    ...edited ? copyOf(original, entry) : entry,
    ending: entry.ending || endingOf(entry.name),
    made: path === location.pathname ? 0 : 1, // this page's come first, so their links stay theirs
    key: JSON.stringify([place, entry]),
  }));
}

/** @param {string} key */
function eraseOldForm(key) {
  const [place] = JSON.parse(key);
  const entries = [JSON.parse(localStorage.getItem(place) || "[]")].flat();
  const left = entries.filter(entry => JSON.stringify([place, entry]) !== key);
  if (left.length === 0)
    localStorage.removeItem(place);
  else if (left.length < entries.length)
    localStorage.setItem(place, JSON.stringify(left));
}

/**
 * A browser may forbid any use of its storage, and what is in it may be damaged.
 * @template T
 * @param {() => T[]} read
 */
function orNothing(read) {
  try {
    return read();
  } catch (failure) {
    return [];
  }
}

/**
 * @param {Source[]} posted
 * @returns {Source[]}
 */
function readStored(posted) {
  const places = orNothing(() => Object.keys(localStorage)).filter(place => /^towerviz(-map)? /.test(place));
  return places.sort().flatMap(place => orNothing(() => {
    const value = JSON.parse(localStorage.getItem(place) || "");
    return place.startsWith(keyPrefix) ? [{ ...value, key: place }] : readOldForm(place, value, posted);
  })).filter(map => [map.name, map.text, map.ending].every(part => typeof part === "string"));
}

/** @param {string} [key] */
function erase(key) {
  if (key && key.startsWith(keyPrefix))
    localStorage.removeItem(key);
  else if (key)
    eraseOldForm(key);
}

/** @param {Source} map gets its `refusal` */
function store(map) {
  const { key = "", replaces, name, text, ending, options, origin, made } = map;
  try {
    localStorage.setItem(key, JSON.stringify({ name, text, ending, options, origin, made }));
    erase(replaces);
    map.refusal = "";
  } catch (failure) {
    map.refusal = /** @type {Error} */ (failure).name;
  }
}

/** @param {Source[]} posted the teacher's maps */
function openStorage(posted) {
  const reserved = posted.flatMap(source => [source.name, stemOf(source.name)]);
  /** @type {Source[]} these last for this visit, and are offered to the browser again and again */
  let unstored = [];

  const storage = {
    /** @type {Source[]} the student's, oldest first */
    maps: [],

    /** Catches up with other tabs. Names clash where another page or release 1.1.0 gave them. */
    refresh() {
      unstored.forEach(store);
      unstored = unstored.filter(map => map.refusal);
      const stored = readStored(posted).filter(map => !unstored.some(other => other.replaces === map.key));
      storage.maps = stored.concat(unstored)
        .sort((a, b) => Number(a.made) - Number(b.made) || a.name.localeCompare(b.name));
      const taken = [...reserved];
      for (const map of storage.maps) {
        if (taken.includes(map.name))
          map.name = freeName(map, taken.concat(storage.maps.map(other => other.name)));
        taken.push(map.name);
      }
    },

    /**
     * @param {Source} source takes the place of the version whose key it has, if it has one
     * @returns {Source} as it is kept
     */
    keep(source) {
      storage.refresh();
      const others = storage.maps.filter(other => other.key !== source.key);
      const waiting = unstored.find(other => other.key === source.key);
      const map = {
        ...source,
        name: freeName(source, reserved.concat(others.map(other => other.name))),
        made: others.length < storage.maps.length ? source.made : Date.now(),
        key: keyPrefix + crypto.getRandomValues(new Uint32Array(2)).join("-"),
        replaces: waiting ? waiting.replaces : source.key,
      };
      unstored = unstored.filter(other => other !== waiting).concat(map);
      storage.refresh();
      return map;
    },

    /** @param {Source} map */
    remove(map) {
      const waiting = unstored.find(other => other.key === map.key);
      unstored = unstored.filter(other => other !== waiting);
      erase(waiting ? waiting.replaces : map.key);
      storage.refresh();
    },
  };
  storage.refresh();
  return storage;
}

/**
 * For small things, such as the theme, that the page can do without.
 * @param {string} name
 */
const recall = name => orNothing(() => [localStorage.getItem("towerviz." + name) || ""])[0] || "";

/**
 * Returns whether the browser has kept it.
 * @param {string} name
 * @param {string} value
 */
const remember = (name, value) => orNothing(() => [localStorage.setItem("towerviz." + name, value)]).length > 0;
