// The address holds the whole moment: the map, its set-up, the mode, and the step.
"use strict";

/** The modes whose argument has a name of its own in an address. */
const argumentNames = /** @type {Record<string, string>} */ ({ versus: "versus", mistakes: "mistake" });
const recentMilliseconds = 5000;
let addressTimer = 0;
let recentWrites = 0;
/** What the student has marked in Predict on the open map, which lasts while she looks at another mode. */
let predicted = "";

function addressNow() {
  if (!facts.isOffered) // a program's run is not in the address
    return "#" + new URLSearchParams([["map", currentName()]]);
  const pairs = [
    ["map", currentName()], ...changedSetUp(facts.setUp || {}), ...chosenEnds, [argumentNames[facts.mode] || "with", facts.argument],
    ["mode", facts.mode],
    // A graph to practise on is not kept, and its moment means nothing on the map.
    ...facts.hasOwnProblem ? [] : [["tick", String(facts.tick)], ["step", facts.hasSteps ? String(facts.position) : ""]],
    ["line", facts.line || ""], ["by", facts.byLines ? "lines" : ""],
    ["at", facts.cursor >= 0 && !facts.paints ? String(facts.cursor) : ""], ["view", facts.view || ""], ["work", predicted],
  ];
  return "#" + new URLSearchParams(pairs.filter(([, value]) => value).map(pair => pair.map(String)));
}

function writeAddress() {
  clearTimeout(addressTimer);
  addressTimer = 0;
  if (dialog("course").open && !location.hash)
    return;
  if (location.hash !== addressNow()) {
    history.replaceState(null, "", addressNow());
    recentWrites++;
    setTimeout(() => recentWrites--, recentMilliseconds);
  }
  remember(placeKey, location.hash);
}

/** At once, for a reload. But browsers refuse many changes a second, as playback or a held key would make. */
function showAddress() {
  const mostAtOnce = 10;
  const pause = 350;
  if (facts.mode === "searches") // another search makes the work void
    predicted = "";
  if (facts.mode === "predict")
    predicted = facts.hasOwnProblem ? "" : ask("web_answer_text").text;
  if (recentWrites < mostAtOnce)
    writeAddress();
  else
    addressTimer = addressTimer || setTimeout(writeAddress, pause);
}

/** @param {URLSearchParams} wanted */
function followMoment(wanted) {
  /** @type {(name: string, absent?: number) => number} */
  const number = (name, absent = 0) => wanted.has(name) ? Math.min(Math.max(Number(wanted.get(name)) || 0, 0), 2 ** 31 - 1) : absent;
  const changes = [...searchOptions, ...endOptions].flatMap(name => wanted.has(name) ? [[name, wanted.get(name) || ""]] : []);
  if (changes.length > 0)
    changeSetUp(changes);
  predicted = wanted.get("work") || "";
  if (predicted && !call("web_enter", "predict", predicted))
    predicted = "";
  const mode = wanted.get("mode") || Object.keys(argumentNames).find(name => wanted.has(argumentNames[name]));
  if (mode && !call("web_enter", mode, wanted.get(argumentNames[mode] || "with") || 0))
    trouble = trouble || `This map cannot be shown in the mode ${mode}.`;
  if (wanted.has("step") || wanted.has("tick"))
    call(wanted.has("step") ? "web_seek" : "web_seek_tick", number(wanted.has("step") ? "step" : "tick"));
  if (wanted.has("mode"))
    call("web_restore", number("line"), wanted.has("by"), number("at", -1), number("view"));
}

/** @param {string} hash */
function followAddress(hash) {
  const wanted = new URLSearchParams(hash.slice(1));
  const name = wanted.get("map");
  const maps = allMaps();
  // Where the teacher has renamed or dropped a map, its link leads to the student's copy.
  const named = maps.find(map => map.name === name) || maps.find(map => stemOf(map.name) === name) ||
    maps.find(map => name && map.origin === name);
  if (named)
    openMap(named);
  if (!current)
    openAny(maps);
  if (name && !named)
    trouble = `There is no map called ${name} on this page.`;
  else if (!trouble && current)
    followMoment(wanted);
}
