// Which map is open and how it is set up, the student's edits, and the maps that she brings herself.
"use strict";

const mostCharacters = 1 << 20;
const pastedName = "my map";
const tooBig = "This is too big for the page, which takes up to 1 MB. The towerviz program itself can open it.";
/** Of a set-up, those that the player's own menus can change too. */
const searchOptions = ["search", ...conventions];
const endOptions = ["from", "to", "directed"];

/** @type {Source[]} the teacher's maps */
let posted = [];
/** @type {ReturnType<typeof openStorage>} */
let storage;
/** @type {Source} */
let current;
/** @type {Record<string, string>} the set-up that the open map has by itself */
let usualSetUp = {};
/** @type {string[][]} the start and the goal that were chosen for a map of the teacher's */
let chosenEnds = [];
/** @type {Map<number, Source>} the maps that undo and redo can lead back to, by first revision */
const leftBehind = new Map();

/** @param {Source} source */
const isCurrent = source => source === current || Boolean(current && source.key) && source.key === current.key;

/** The map that is open stays among them when another tab has changed or removed it. */
function allMaps() {
  const maps = posted.concat(storage.maps);
  return !current || maps.some(isCurrent) ? maps : maps.concat({ ...current, title: current.name + " (old version)" });
}

/** A name that clashed with another has a number only for as long as it does. */
const currentName = () => (storage.maps.find(isCurrent) || current).name;
const unkeptMaps = () => storage.maps.filter(map => map.refusal);

/**
 * Returns what is wrong as `text`, and as `choices` the options that would settle a doubt.
 * @param {Source} source
 * @param {string[][]} options
 * @returns {{ text: string, choices?: Record<string, string>[] }}
 */
function load(source, options = source.options || []) {
  const pointers = options.map(pair => pair.map(player.write));
  pointers.forEach(([name, value]) => player.call.web_set_option(name, value));
  (source.positions || []).forEach(([x, y]) => player.call.web_add_position(x, y));
  const fault = ask("web_open", fileOf(source), source.text, posted.includes(source));
  pointers.flat().forEach(pointer => player.call.web_free(pointer));
  if (!fault.text) {
    leftBehind.clear();
    predicted = "";
    resetLens();
  }
  return fault;
}

/** @param {Source} source has just been loaded */
function makeCurrent(source) {
  current = source;
  usualSetUp = ask("web_describe").setUp || {};
  chosenEnds = [];
  dialog("answer-box").open = false;
  document.querySelectorAll("main, #side, #pane").forEach(box => box.scrollTo(0, 0));
  showText("verdict", "");
}

/**
 * An edit from release 1.1.0 borrows its options, which may not suit it. A maze may lack a start.
 * @param {Source} source
 */
function openMap(source) {
  trouble = load(source).text;
  if (trouble && source.origin !== undefined && [[], [["find", "components"]]].some(other => !load(source, other).text))
    trouble = "";
  if (trouble)
    return false;
  makeCurrent(source);
  notice = storage.maps.some(map => map.origin === source.name) ? "Your copy is in More, Your maps." : "";
  return true;
}

/**
 * A copy stands in for the teacher's map, so that a lecture goes on in order after an edit.
 * @param {number} step
 * @param {boolean} goesRound
 */
function openNeighbour(step, goesRound) {
  const maps = allMaps().filter(map => !posted.some(source => source.name === map.origin));
  const here = maps.some(isCurrent) ? maps.findIndex(isCurrent) : maps.findIndex(map => map.name === current.origin);
  const neighbour = maps[goesRound ? (here + step + maps.length) % maps.length : here + step];
  trouble = `This is the ${step < 0 ? "first" : "last"} map.`;
  return neighbour && openMap(neighbour);
}

/** @param {Source[]} maps in order of preference */
function openAny(maps) {
  const fault = trouble;
  maps.some(openMap);
  trouble = fault || trouble;
}

/**
 * The search and the conventions that are not the map's own.
 * @param {Record<string, string>} setUp
 */
function changedSetUp(setUp = ask("web_describe").setUp || {}) {
  return searchOptions.filter(name => name in setUp && name in usualSetUp && setUp[name] !== usualSetUp[name])
    .map(name => [name, setUp[name]]);
}

/**
 * A value of "" takes an option away.
 * @param {string[][]} options
 * @param {string[][]} changes
 */
function withChanges(options, changes) {
  const changed = changes.flatMap(([name]) => name === "search" ? [name, "find"] : [name]);
  return options.filter(([name]) => !changed.includes(name)).concat(changes.filter(([, value]) => value));
}

/**
 * Opens the map again with these options, beside those chosen so far.
 * @param {string[][]} changes
 */
function changeSetUp(changes) {
  const all = withChanges([], chosenEnds.concat(changedSetUp())).filter(([name]) => !changes.some(([other]) => other === name)).concat(changes);
  const options = withChanges(current.options || [], all);
  trouble = load(current, options).text;
  if (trouble)
    return;
  if (current.key)
    makeCurrent(storage.keep({ ...current, options }));
  else
    chosenEnds = all.filter(([name, value]) => endOptions.includes(name) && value);
}

/**
 * Only what an editor made is changed in place. Any other map stays as it came, beside a copy, and
 * starting a new map leaves the one before alone.
 * @param {string} text
 */
function keepEdit(text) {
  leftBehind.set(facts.firstRevision, current);
  predicted = "";
  const { ending, firstRevision } = ask("web_describe");
  const edit = { text, ending };
  const before = leftBehind.get(firstRevision);
  if (before && before !== current) {
    current = before;
    return;
  }
  chosenEnds = []; // the text has them now
  current = storage.keep(!before ? { ...copyOf(current, edit), name: "new map", origin: "" }
    : before.origin === undefined ? copyOf(before, edit)
      : { ...before, ...edit, options: withChanges(before.options || [], endOptions.map(name => [name, ""])) });
  if (!current.refusal && (!before || before.name !== current.name))
    notice = "Kept in More, Your maps.";
}

/** A student's own map keeps its edits, and the search that she has chosen for it. */
function keepChanges() {
  const { text } = ask("web_problem_text", true, false);
  if (text)
    keepEdit(text);
  const changes = current.key ? changedSetUp() : [];
  if (changes.length > 0) {
    current = storage.keep({ ...current, options: withChanges(current.options || [], changes) });
    usualSetUp = { ...usualSetUp, ...Object.fromEntries(changes) };
  }
}

function downloadCurrent() {
  const hasSetUp = (current.options || []).concat(changedSetUp()).some(([name]) => ["find", ...searchOptions].includes(name));
  const { text } = ask("web_problem_text", false, hasSetUp);
  download(text ? stemOf(fileOf(current)) + facts.ending : fileOf(current), new Blob([text || current.text]));
}

/** @type {Record<string, (map: Source) => void>} the buttons of each of the student's maps */
const mapActions = {
  Open(map) {
    dialog("yours").close();
    openMap(map);
  },
  Rename(map) {
    question = { text: "New name:", verb: "Rename", suggestion: map.name, act(answer) {
      const renamed = storage.keep({ ...map, name: answer.trim() || map.name });
      current = isCurrent(map) ? renamed : current;
    } };
  },
  Download(map) {
    const before = current;
    const hasSetUp = (map.options || []).some(([name]) => [...searchOptions, ...endOptions].includes(name));
    if (!hasSetUp || !(isCurrent(map) || openMap(map)))
      return download(fileOf(map), new Blob([map.text]));
    facts = ask("web_describe");
    downloadCurrent();
    if (!isCurrent(before))
      openMap(before);
  },
  Remove(map) {
    question = { text: `Remove “${map.name}”? This cannot be undone.`, verb: "Remove", act() {
      storage.remove(map);
      if (isCurrent(map))
        openAny(posted.filter(source => source.name === map.origin).concat(posted));
    } };
  },
};

function showOwnMaps() {
  const rows = storage.maps.map(map => [map.name, map.refusal ? "Not kept. Download it before you leave." : ""]);
  showChildren("yours-list", rows, () => rows.map(([name, warning], i) =>
    make("li", {}, make("p", {}, name, make("small", {}, warning)), make("div", {},
      ...Object.entries(mapActions).map(([label, act]) => button(label, () => act(storage.maps[i]), { title: `${label} ${name}` }))))));
  element("as-maze").hidden = facts.ending !== ".path" || current.ending === ".path" ||
    !(current.options || []).some(([name]) => name === "prefer-maze");
  const [unkept] = unkeptMaps();
  showWarning(!unkept ? "" : "This browser will not keep your changes" +
    (unkept.refusal === "QuotaExceededError" ? ": its storage is full." : "."));
}

/**
 * @param {Source} source
 * @param {string} doubt
 * @param {Reading[]} readings
 */
function askForReading(source, doubt, readings) {
  const cause = doubt.replace(`${fileOf(source)}:`, "").replace(/^(\d+):(\d+:)?/, "Line $1:").trim();
  showText("opening-fault", withoutOptions(cause));
  element("choices-list").replaceChildren(...readings.map(([meaning, reading]) => button(`It is ${meaning}`, () => openOwn(reading))));
  element("choices-list").scrollIntoView({ block: "nearest" });
}

/**
 * Where the text can be read in two ways, or only as another kind of problem, the student is asked.
 * @param {Source} source
 */
function openOwn(source) {
  const { text, choices = [] } = load(source);
  if (text)
    return askForReading(source, mazesOfBits(source).length > 0 ? bitsQuestion : text, readingsOf(source, text, choices));
  askForReading(source, "", []);
  const { title } = ask("web_describe");
  makeCurrent(storage.keep(source.name === pastedName && title !== fileOf(source) ? { ...source, name: title } : source));
  dialog("opening").close();
  element("figure").focus();
}

/**
 * The player would take these mazes for towers, as any letter or digit may be one.
 * @param {Source} source
 */
function openPossibleMaze(source) {
  const mazes = mazesOfBits(source);
  if (mazes.length > 0 && (source.text.includes("S") || sizesLine.test(source.text)))
    return askForReading(source, bitsQuestion, mazes);
  const maze = mazeOfLetters(source);
  const isGraph = () => !load(source).text && ask("web_describe").ending === ".graph";
  openOwn(maze && !isGraph() && !load(maze).text ? maze : source);
}

/** Its examples are from the open map. */
function openCheck() {
  const { setUp = {}, nodes = [] } = facts;
  const start = setUp.from || (nodes[0] || { name: "0,0" }).name;
  showText("model-push", "push " + start);
  showText("model-pop", "pop " + start);
  showText("model-answer", ask("web_right_answer").text);
  dialog("model-box").open = false;
  dialog("checking").showModal();
}

function listenForOwnMaps() {
  /** @type {(name: string, text: string) => void} */
  const offer = (name, text) => handle(() => {
    if (text.length > mostCharacters)
      return showText("opening-fault", tooBig);
    const kind = field("own-kind").value;
    const source = { name, text, ending: endingOf(name), options: [kind ? ["lesson", kind] : ["prefer-maze", ""]] };
    if (["", "path"].includes(kind))
      openPossibleMaze(source);
    else
      openOwn(source);
  });
  element("open-text").onclick = () => offer(pastedName, field("own-text").value);
  field("own-file").onchange = () => readChosenFile("own-file", "opening-fault", offer);
  element("judge").onclick = () => handle(() => {
    const text = field("pasted").value;
    showText("verdict", text.length > mostCharacters ? tooBig : ask("web_judge", current.text, text).text);
  });
}
