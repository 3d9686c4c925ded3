// The buttons, lists and questions round the figure, all made from what the player says of itself.
"use strict";

/** @typedef {{ text: string, verb: string, suggestion?: string, act: (answer: string) => void }} Question */

/** @type {Question | null} of the page's own */
let question = null;

/** The label and the choices of each convention. */
const conventionChoices = /** @type {Record<string, [string, Record<string, string>]>} */ ({
  "order": ["Order of neighbours", { any: "any", file: "as listed", name: "by name", reverse: "reversed" }],
  "goal-test": ["The goal counts", { pop: "when it is taken out", push: "when it joins" }],
  "no-goal": ["At the goal", { no: "stop", yes: "run on" }],
  "no-reopen": ["A* takes a node", { no: "again if need be", yes: "only once" }],
});
const sideOrders = { UDLR: "up, down, left, right", UDRL: "up, down, right, left", URDL: "clockwise from up", RDLU: "clockwise from right" };

/**
 * @param {string} option
 * @param {string} label
 * @param {{ name: string, label: string, value?: number }[]} choices one whose value is 0 cannot be chosen
 */
function chooser(option, label, choices) {
  const select = /** @type {HTMLSelectElement} */ (make("select", { id: "set-" + option },
    ...choices.map(choice => make("option", { value: choice.name, disabled: choice.value === 0 }, choice.label))));
  select.onchange = () => handle(() => {
    const { mode, argument } = facts;
    changeSetUp([[option, select.value]]);
    call("web_enter", mode, mode === "versus" && argument === select.value ? 0 : argument || 0);
    call("web_seek", 0);
  });
  return make("label", {}, label, select);
}

/** @param {Record<string, string>} labels */
const choicesOf = labels => Object.entries(labels).map(([name, label]) => ({ name, label }));

function showSetUp() {
  const { setUp, searches = [], nodes = [], isGrid, isList } = facts;
  element("set-up").hidden = element("to-set-up").hidden = !setUp || Boolean(facts.hasOwnProblem) || Boolean(homework);
  // What a student has brought herself has yet to be set up, so there the controls come first.
  const follower = element(current.key && current.origin === undefined ? "notes-text" : "neighbours");
  if (follower.previousElementSibling !== element("set-up"))
    follower.before(element("set-up"));
  showChildren("neighbours-list", nodes, () => nodes.map(node => make("li", {}, `${node.label}: ${node.help || "–"}`)));
  element("neighbours").hidden = nodes.length === 0 || Boolean(facts.hasOwnProblem);
  if (!setUp)
    return;
  const names = nodes.map(({ name, label }) => ({ name, label }));
  showChildren("set-up-list", [searches, names, isGrid, isList, setUp.order], () => [
    chooser("search", "Search", searches),
    ...names.length === 0 ? [] : [chooser("from", "Start", [{ name: "", label: "as in the file" }, ...names]),
      chooser("to", "Goal", [{ name: "", label: "as in the file" }, ...names])],
    isList ? chooser("directed", "Edges go", choicesOf({ "": "as written", "yes": "one way" })) : "",
    ...Object.entries(conventionChoices).map(([option, [label, choices]]) =>
      chooser(option, label, choicesOf({ [setUp[option]]: setUp[option], ...choices, ...option === "order" && isGrid ? sideOrders : {} }))),
  ]);
  const directed = (current.options || []).concat(chosenEnds).some(([name]) => name === "directed") ? "yes" : "";
  for (const [option, value] of Object.entries({ ...setUp, directed }))
    if (element("set-" + option))
      field("set-" + option).value = value;
  showText("set-up-name", "Search: " + (searches.find(search => search.name === setUp.search) || { label: "" }).label);
}

/** A number is asked for under the figure, which the student needs to see. Other things are in a dialog. */
function showQuestion() {
  const wantsNumber = Boolean(facts.wantsNumber) && !question;
  const { text, verb, suggestion } = question ||
    { text: facts.question || facts.confirmation || "", verb: "OK", suggestion: facts.question && facts.suggestion };
  if (element("keypad").hidden === wantsNumber) {
    element("keypad").hidden = !wantsNumber;
    field("number").value = "";
    // On a phone the page's own keypad serves, and the phone's would cover the figure.
    element(wantsNumber && !matchMedia("(pointer: coarse)").matches ? "number" : "figure").focus();
  }
  showText("number-text", wantsNumber ? text : "");
  const isNew = !dialog("asking").open;
  showText("asking-text", text);
  showText("accept", verb);
  if (isNew)
    Object.assign(field("answer"), { value: suggestion || "", hidden: !suggestion && !facts.question });
  showDialog("asking", Boolean(text) && !wantsNumber);
  if (isNew && question)
    field("answer").select();
}

/** A number that has been typed counts when the student goes on to something else. */
function dropQuestion() {
  if (!element("keypad").hidden && ask("web_describe").wantsNumber)
    call("web_answer", field("number").value.trim() || 0);
  element("keypad").hidden = true;
}

/**
 * It takes room from the figure, which must not move under a finger.
 * @param {string} text
 */
function showWarning(text) {
  window.onbeforeunload = text ? event => event.preventDefault() : null;
  if (pointers.size > 0)
    return;
  element("unkept").hidden = !text;
  showText("unkept-text", text);
}

/**
 * @param {string} id
 * @param {Row[]} rows
 */
function showKeyButtons(id, rows) {
  showChildren(id, rows, () => rows.map(row => button(row.label, () => {
    dialog("more").close();
    dropQuestion();
    press(row.value);
  }, { title: row.help })));
}

function showControls() {
  document.documentElement.dataset.theme = facts.theme;
  document.body.classList.toggle("pair", Boolean(facts.isPair));
  document.body.classList.toggle("crowded", Boolean(facts.isCrowded));
  document.body.classList.toggle("following", facts.mode === "follow");
  document.body.classList.toggle("no-figure", facts.mode === "follow" && current.text === blankMap.text);
  showText("sentence", facts.sentence);
  showText("counter", facts.counter);
  showText("banner", withoutOptions(trouble || facts.error || [facts.notice, notice].filter(Boolean).join("\n")));
  element("banner").className = trouble || facts.error ? "error" : "";
  element("figure").setAttribute("aria-label", `${facts.title}. The arrow keys and Enter work here.`);
  element("play").setAttribute("aria-pressed", String(Boolean(facts.isPlaying)));
  element("step").setAttribute("aria-disabled", String(!facts.canStep));
  element("back").setAttribute("aria-disabled", String(!facts.canRewind));
  Object.assign(field("timeline"), { max: facts.lastPosition, value: facts.position });
  field("timeline").setAttribute("aria-valuetext", facts.counter);
  showKeyButtons("tools-list", facts.menuHeading ? [] : facts.tools.filter(row => !homework || homeworkKeys.includes(row.value)));
  showKeyButtons("more-list", facts.more);
  showChildren("keys-list", facts.keys, () => facts.keys.map(row => make("tr", {}, make("th", {}, row.label), make("td", {}, row.help))));
  showChildren("menu-list", facts.menu.map(row => [row.label, row.help]), () => facts.menu.map((row, i) =>
    button(row.label, () => call("web_choose", i), {}, make("small", {}, row.help))));
  showChosen("menu-list", facts.menu.findIndex(row => row.value));
  showText("menu-heading", facts.menuHeading);
  element("menu").hidden = !facts.menuHeading;
  element("transport").hidden = Boolean(facts.menuHeading);
  showSetUp();
  showQuestion();
}

function showModes() {
  showChildren("modes-list", facts.modes.map(row => row.name), () => facts.modes.map(row => button(row.label, () => {
    dropQuestion();
    call("web_enter", row.name, 0);
  }, { title: row.help })));
  showChosen("modes-list", facts.modes.findIndex(row => row.value));
}

function listenToQuestions() {
  /** @type {(answer: string | null) => void} null declines */
  const reply = answer => handle(() => {
    dialog("asking").close();
    if (!question)
      call("web_answer", answer === null ? 0 : answer);
    else if (answer !== null)
      question.act(answer);
    question = null;
  });
  for (const [form, input] of [["asking-form", "answer"], ["keypad", "number"]])
    element(form).onsubmit = event => {
      event.preventDefault();
      reply(field(input).value);
    };
  element("decline").onclick = element("no-number").onclick = dialog("asking").oncancel = () => reply(null);
  element("number").addEventListener("keydown", event => event.key === "Escape" && reply(null));
  const keys = { ...Object.fromEntries(Array.from("1234567890", digit => [`_${digit}`, digit])), "minus": "-", "point": "." };
  element("keypad-keys").append(...Object.entries(keys).map(([name, key]) =>
    make("button", { type: "button", ariaLabel: name.replace("_", ""), onclick: () => { field("number").value += key; } }, key)));
  element("erase").onclick = () => { field("number").value = field("number").value.slice(0, -1); };
}
