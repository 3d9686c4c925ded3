// Runs a student's program in Pyodide, away from the page and what it stores. The page's policy holds
// here too, so there is no network. program.js has the types of the messages.
"use strict";

const workerScope = /** @type {any} */ (self);
/** Pyodide's own leads to no input. */
const inputFile = "/dev/stdin";
const programFile = "/tmp/program.py";
/** follow.py's names for how a run ends, as enum result numbers them. */
const runResults = ["", "ended", "crashed", "endless", "flooded"];

// By this Pyodide would know a classic worker, and refuse it. A page from a file can have no other.
workerScope.importScripts = () => { throw new TypeError("There are no scripts to import."); };

/** @type {any} */
let pyodide;
/** @type {any} the module follow.py */
let follower;
/** @type {Record<string, any>} of the last run */
let outcome = {};
let progress = { done: 0, total: 0 };

/**
 * A C string would end at a NUL.
 * @param {any} proxy of an Outcome
 */
function takeOutcome(proxy) {
  const [status, exitStatus, steps, line, output, errors] = proxy.toJs();
  proxy.destroy();
  /** @param {string} text */
  const whole = text => text.replaceAll("\0", "\ufffd");
  outcome = { status, "exit_status": exitStatus, steps, line, output: whole(new TextDecoder().decode(output)), errors: whole(errors) };
}

/** @type {Record<string, (...values: number[]) => number>} */
const pythonImports = {
  python_run(input, mostSteps, mostOutput) {
    workerScope.postMessage({ progress });
    progress.done++;
    pyodide.FS.writeFile(inputFile, player.read(input));
    takeOutcome(follower.run(programFile, player.read(input), Math.round(mostSteps), mostOutput));
    return runResults.indexOf(outcome.status);
  },
  python_number: name => outcome[player.read(name)],
  python_text: name => player.write(outcome[player.read(name)]),
};

/**
 * Python does not survive an overflow of the browser's stack, so it is to raise RecursionError sooner.
 * @param {any} module
 */
function guardStack(module) {
  const bytes = 160000; // of Python's own stack; Chromium's worker has room for a quarter more
  module._PyUnstable_ThreadState_SetStackProtection(module._PyThreadState_Get(), module._emscripten_stack_get_base() - bytes, bytes);
}

/** @type {Record<string, (request: any) => unknown>} */
const requests = {
  /** @param {Record<string, string>} files */
  async start(files) {
    /** @param {URL} address */
    workerScope.fetch = async address => address.pathname.endsWith(".wasm") ? unpack(files.wasm, "application/wasm") : unpack(files.library);
    player = await loadPlayer(files.player, { ...factImports, ...pythonImports });
    pyodide = await workerScope.loadPyodide({
      indexURL: "file:///", packageBaseUrl: "file:///", jsglobals: Object.create(null),
      createPyodideModule: workerScope._createPyodideModule, lockFileContents: { info: JSON.parse(files.info), packages: {} },
    });
    pyodide.FS.unlink(inputFile);
    guardStack(pyodide._module);
    pyodide.FS.writeFile("resource.py", "RLIMIT_STACK, RLIM_INFINITY = 3, -1\ndef setrlimit(*_): pass\n");
    pyodide.FS.writeFile("follow.py", files.follower);
    follower = pyodide.pyimport("follow");
  },

  /** @param {{ source: string, exercise: Exercise }} request */
  test({ source, exercise }) {
    pyodide.FS.writeFile(programFile, source);
    const { text } = ask("web_make_suite", exercise.lesson || 0, exercise.search || 0);
    for (const skill of exercise.skills || []) {
      call("web_add_skill", skill.name, skill.points);
      skill.cases.forEach(pair => call("web_add_case", ...pair));
    }
    progress = { done: 0, total: call("web_count_cases") };
    return text ? { text } : ask("web_test");
  },

  /** @param {{ source: string, request: string }} request */
  follow({ source, request }) {
    pyodide.FS.writeFile(programFile, source);
    pyodide.FS.writeFile(inputFile, request.slice(request.indexOf("\f\n") + 2));
    const both = follower.follow(programFile, request);
    const record = both.get(0);
    takeOutcome(both.get(1));
    both.destroy();
    const hasAnswer = outcome.status === "ended" || outcome.status === "crashed" && outcome.output;
    return { record, answer: hasAnswer ? outcome.output : null };
  },
};

/** @param {MessageEvent} message */
workerScope.onmessage = async ({ data: [name, request] }) => {
  try {
    workerScope.postMessage({ reply: await requests[name](request) });
  } catch (failure) {
    workerScope.postMessage({ failure: String(failure) });
  }
};
