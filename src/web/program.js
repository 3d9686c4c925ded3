// The dialog in which a student tests her Python, and watches it run. Only `export --python` has it.
"use strict";

/**
 * @typedef {object} Exercise as export/exercises.c describes it
 * @property {string} title
 * @property {string} task
 * @property {string} example
 * @property {string} answer
 * @property {string} [lesson] these three are for one of ours
 * @property {string} [search]
 * @property {string} [ending]
 * @property {{ name: string, points: number, cases: string[][] }[]} [skills] of the teacher's own
 */

const caseName = "Test case";
const mostSourceCharacters = 100000;
const mostShownOutput = 2000;

/** @type {Exercise[]} */
let exercises = [];
/** @type {Worker | null} */
let worker = null;
/** @type {((reason: Error) => void) | null} gives up the request that is waiting */
let abandon = null;
let failingCase = "";
/** She has this in a file, so it can be replaced without a question. */
let openedSource = "";

const chosenExercise = () => exercises[Number(field("exercise").value)];
const programKey = () => "program " + chosenExercise().title;
/** @param {string} id */
const textIn = id => element(id).textContent || "";
/** @param {string} text whose sentences were wrapped for a terminal */
const unwrapped = text => text.replace(/(?<=^ {2}\S.{55,})\n {2}(?=\S)/gm, " ");

/**
 * @param {string} name one of the worker's `requests`
 * @param {unknown} request
 * @returns {Promise<any>}
 */
function askWorker(name, request) {
  return new Promise((resolve, reject) => {
    const asked = /** @type {Worker} */ (worker);
    abandon = reject;
    asked.onerror = event => reject(new Error(`Python broke off. (${event.message})`));
    asked.onmessage = ({ data: { progress, failure, reply } }) => {
      if (progress)
        showText("python-state", progress.done < progress.total ? `Case ${progress.done + 1} of ${progress.total}…` : "Looking for the cause…");
      else if (failure)
        reject(new Error(`Python broke off. (${failure})`));
      else
        resolve(reply);
    };
    asked.postMessage([name, request]);
  });
}

async function startPython() {
  showText("python-state", "Starting Python…");
  worker = new Worker(URL.createObjectURL(new Blob([textIn("worker-script")], { type: "text/javascript" })));
  await askWorker("start", {
    player: textIn("program"), wasm: textIn("python-wasm"), library: textIn("python-library"),
    info: textIn("python-info"), follower: textIn("python-follower"),
  });
}

function dropPython() {
  worker?.terminate();
  worker = null;
}

/**
 * A Python that was stopped or has failed is not used again.
 * @param {(source: string) => Promise<void>} work
 */
async function withPython(work) {
  const source = field("source").value;
  if (!source.trim() || source.length > mostSourceCharacters)
    return showText("python-state", source.trim() ? "This program is too long for the page." : "Paste or open your program first.");
  element("python").classList.add("busy");
  element("stop").focus();
  element("stop").scrollIntoView({ block: "center" });
  try {
    if (!worker)
      await startPython();
    showText("python-state", "Running…");
    await work(source);
  } catch (failure) {
    dropPython();
    showText("python-state", /** @type {Error} */ (failure).message);
  }
  element("python").classList.remove("busy");
}

async function testProgram() {
  showReport("", "");
  await withPython(async source => {
    const { text, failing = "" } = await askWorker("test", { source, exercise: chosenExercise() });
    showText("python-state", "");
    showReport(text, failing);
  });
  element("report-box").focus({ preventScroll: true });
  element("report-box").scrollIntoView();
}

/**
 * @param {string} text
 * @param {string} failing
 */
function showReport(text, failing) {
  failingCase = failing;
  showText("report", unwrapped(text));
  element("stale").hidden = true;
  element("report-box").hidden = !text;
  element("show-case").hidden = !failing;
}

/**
 * @param {Exercise} exercise
 * @param {string} name
 * @param {string} text
 * @returns {Source}
 */
function caseAsMap({ lesson, search, ending }, name, text) {
  const options = [["lesson", lesson || ""], ["search", search || ""]].filter(([, value]) => value);
  return { name, text, ending: "." + (ending || "txt"), options };
}

/** For a case of the teacher's own that is no map or graph. */
const blankMap = { name: caseName, text: "1\n1\n.\n", ending: ".txt" };

/**
 * Of a teacher's own exercise nothing is known. Only a frontier shows which of the program's numbers are cells.
 * @param {string} record as followed.h describes it
 */
function withoutGuesses(record) {
  return (/^frontier /m.test(record) ? record : record.replace(/^(un)?mark\b.*\n/gm, "")) +
    "unjudged This is your teacher's own exercise, so the run is shown and not judged.\n";
}

/**
 * The case becomes one of her maps, so that she can edit it or see the right search on it.
 * @param {string} input
 */
function watchProgram(input) {
  const exercise = chosenExercise();
  withPython(async source => {
    let request = "";
    handle(() => {
      const { key, made } = storage.maps.find(map => map.name === caseName) || {};
      const map = [caseAsMap(exercise, caseName, input), blankMap].find(one => !load(one).text &&
        (request = ask("web_follow_request", input).request));
      makeCurrent(storage.keep({ ...map || blankMap, key, made }));
    });
    const { record, answer } = await askWorker("follow", { source, request });
    showText("python-state", "");
    dialog("python").close();
    handle(() => {
      const { text, verdict } = exercise.skills ? ask("web_show_run", input, withoutGuesses(record), 0)
        : ask("web_show_run", input, record, answer ?? 0);
      trouble = text;
      showText("run-verdict", exercise.skills ? "It printed:\n" + (answer ?? "").slice(0, mostShownOutput) : unwrapped(verdict));
      element("figure").focus();
    });
  });
}

function watchOnOpenMap() {
  const { lesson = "", search, title } = chosenExercise();
  const { text, input } = ask("web_make_case", lesson, search || 0);
  if (text)
    showText("python-state", `The open map is no case of “${title}”: ${withoutOptions(text)}.`);
  else
    watchProgram(input);
}

function showExercise() {
  const { task, example, answer, skills } = chosenExercise();
  showText("task-text", task);
  element("task-text").className = skills ? "as-typed" : "";
  showText("example-input", example);
  showText("example-answer", answer);
  showText("python-state", "");
  showReport("", "");
  field("source").value = recall(programKey());
  dialog("task-box").open = !field("source").value;
  element("watch-map").hidden = Boolean(skills);
}

/** Until she has begun on an exercise, it is the one that suits the open map. */
function openPython() {
  const search = facts.setUp?.search === "dijkstra" ? "dijkstra" : "";
  const suited = exercises.findIndex(one => "." + one.ending === facts.ending && (one.search === search || one.ending !== "graph"));
  if (!field("source").value && suited >= 0) {
    field("exercise").value = String(suited);
    showExercise();
  }
  dialog("python").showModal();
}

function keepProgram() {
  element("stale").hidden = false;
  const isKept = remember(programKey(), field("source").value);
  showText("python-state", isKept ? "" : "This browser will not keep your program. Keep a copy of your own.");
}

/**
 * Returns a map for each exercise, for a page that has none of its own.
 * @param {Exercise[]} offered
 * @returns {Source[]}
 */
function startProgram(offered) {
  exercises = offered;
  element("exercise").append(...offered.map(({ title }, i) => make("option", { value: i, selected: title === recall("exercise") }, title)));
  element("exercise-box").hidden = offered.length < 2;
  showText("python-heading", offered.length < 2 ? offered[0].title : "Your Python program");
  element("exercise").onchange = () => {
    remember("exercise", chosenExercise().title);
    showExercise();
  };
  element("source").oninput = keepProgram;
  field("source-file").onchange = () => readChosenFile("source-file", "python-state", (_, text) => {
    const typed = field("source").value;
    if (typed.trim() && typed !== openedSource && !confirm("Replace the program that is in the box?"))
      return;
    field("source").value = text;
    openedSource = field("source").value;
    keepProgram();
  });
  // Or typing here would undo what was typed in another tab.
  addEventListener("storage", ({ key, newValue }) => key?.endsWith(programKey()) && (field("source").value = newValue || ""));
  element("test").onclick = testProgram;
  element("stop").onclick = dialog("python").onclose = () => abandon?.(new Error("Stopped."));
  element("watch-example").onclick = () => watchProgram(chosenExercise().example);
  element("watch-map").onclick = watchOnOpenMap;
  element("show-case").onclick = () => watchProgram(failingCase);
  element("more-button").before(make("button", { type: "button", id: "python-button", onclick: openPython }, "Python"));
  element("panels").after(make("details", { id: "run-box" }, make("summary", {}, "Its answer"), make("pre", { id: "run-verdict" })));
  showExercise();
  return offered.map(one => ({ ...one.skills ? blankMap : caseAsMap(one, "", one.example), name: one.title }));
}
