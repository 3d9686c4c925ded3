// The page round the player: its controls, its list of maps and its address.
// All that it says about a search comes from the player, through the functions of web.h.
/* global loadPlayer, cssColour, openStorage, copyOf, endingOf, fileOf, stemOf */
"use strict";

/**
 * @typedef {{ label: string, help: string, value: number, isChosen: boolean }} Row
 * @typedef {{ text: string, verb: string, suggestion?: string, act: (answer: string) => void }} Question
 */

/** As enum event_kind and enum theme number them. */
const Events = { key: 0, press: 1, drag: 2, release: 3, wheelUp: 4, wheelDown: 5 };
const Themes = { dark: 0, light: 1 };
const mostCharacters = 1 << 20;

/** @type {Player} */
let player;
/** @type {Source[]} the teacher's maps */
let posted = [];
/** @type {ReturnType<typeof openStorage>} */
let storage;
/** @type {Source} */
let current;
/** @type {Map<string, Source>} the maps that undo and redo can lead back to, by first revision */
const leftBehind = new Map();
/** @type {Question | null} of the page's own */
let question = null;
/** @type {Record<string, string>} what the player last said of itself */
let facts = {};
/** @type {Record<string, Row[]>} */
let lists = {};
/** @type {(() => void)[]} to be done once the player has finished with an event */
const pending = [];
let trouble = "";
let notice = "";
/** @type {PointerEvent | null} the press on the figure, until its release */
let stroke = null;
let timer = 0;
let addressTimer = 0;

/** @param {string} id */
const element = id => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} id */
const field = id => /** @type {HTMLInputElement} */ (element(id));
/** @param {string} id */
const dialog = id => /** @type {any} */ (element(id));

/**
 * @param {string} tag
 * @param {object} properties
 * @param {...(Node | string)} children
 */
function make(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * Calls the player with text, and returns the text that it gives back.
 * @param {string} name
 * @param {...(string | number | boolean)} values
 */
function callWithText(name, ...values) {
  const passed = values.map(value => typeof value === "string" ? player.write(value) : value);
  const result = player.call[name](...passed);
  passed.forEach((pointer, i) => typeof values[i] === "string" && player.call.web_free(pointer));
  return result;
}

/** @param {number} pointer */
function takeText(pointer) {
  const text = pointer ? player.read(pointer) : "";
  player.call.web_free(pointer);
  return text;
}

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
 * @param {Source} source
 * @param {string[][]} options
 * @returns {string} what is wrong, if anything
 */
function load(source, options = source.options || []) {
  const pointers = options.map(pair => pair.map(player.write));
  pointers.forEach(([name, value]) => player.call.web_set_option(name, value));
  (source.positions || []).forEach(([x, y]) => player.call.web_add_position(x, y));
  const fault = takeText(callWithText("web_open", fileOf(source), source.text));
  pointers.flat().forEach(pointer => player.call.web_free(pointer));
  if (!fault)
    leftBehind.clear();
  return fault;
}

/**
 * An edit from release 1.1.0 borrows its options, which may not suit it. A maze may lack a start.
 * @param {Source} source
 */
function openMap(source) {
  trouble = load(source);
  if (trouble && source.origin !== undefined && [[], [["find", "components"]]].some(other => !load(source, other)))
    trouble = "";
  if (trouble)
    return false;
  current = source;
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

function describePlayer() {
  facts = {};
  lists = {};
  player.call.web_describe();
}

/**
 * Only what an editor made is changed in place. Any other map stays as it came, beside a copy, and
 * starting a new map leaves the one before alone.
 * @param {string} text
 */
function keepEdit(text) {
  leftBehind.set(facts.firstRevision, current);
  describePlayer();
  const edit = { text, ending: facts.ending };
  const before = leftBehind.get(facts.firstRevision);
  if (before && before !== current) {
    current = before;
    return;
  }
  current = storage.keep(!before ? { ...copyOf(current, edit), name: "new map", origin: "" }
                         : before.origin === undefined ? copyOf(before, edit) : { ...before, ...edit });
  if (!current.refusal && (!before || before.name !== current.name))
    notice = "Kept in More, Your maps.";
}

/**
 * @param {string} name
 * @param {Blob} contents
 */
function download(name, contents) {
  const href = URL.createObjectURL(contents);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

/** @type {Record<string, () => void>} the player's actions that mean something else in a page */
const actions = {
  stepOn: () => openNeighbour(1, false),
  stepBack: () => openNeighbour(-1, false) && player.call.web_seek(-1),
  nextMap: () => openNeighbour(1, true),
  previousMap: () => openNeighbour(-1, true),
  yours: () => dialog("yours").showModal(),
  rescue: () => unkeptMaps().length === 1 ? mapActions.Download(unkeptMaps()[0]) : actions.yours(),
  open: () => dialog("opening").showModal(),
  check: () => dialog("checking").showModal(),
  more: () => dialog("more").showModal(),
  help: () => dialog("help").showModal(),
  notes: () => dialog("notes").showModal(),
  quit: () => document.fullscreenElement && document.exitFullscreen(),
  fullScreen: () => document.fullscreenElement ? actions.quit() : document.documentElement.requestFullscreen(),
  towers: () => openOwn({ ...current, options: [["lesson", "towers"]] }),
  revert: () => openMap(allMaps().find(map => map.name === current.origin) || current),
  download() {
    const text = takeText(player.call.web_problem_text(false));
    download(text ? stemOf(fileOf(current)) + facts.ending : fileOf(current), new Blob([text || current.text]));
  },
  picture() {
    const canvas = /** @type {HTMLCanvasElement} */ (make("canvas", { width: 1920, height: 1080 }));
    const name = `${stemOf(fileOf(current))}-tick${facts.tick}.png`;
    player.paintOn(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));
    player.call.web_draw_picture(canvas.width, canvas.height);
    canvas.toBlob(picture => picture && download(name, picture));
  },
};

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
  Download: map => download(fileOf(map), new Blob([map.text])),
  Remove(map) {
    question = { text: `Remove “${map.name}”? This cannot be undone.`, verb: "Remove", act() {
      storage.remove(map);
      if (isCurrent(map))
        openAny(posted.filter(source => source.name === map.origin).concat(posted));
    } };
  },
};

/**
 * The buttons are made anew only when they change, since a new one would lose the focus.
 * @param {string} id
 * @param {(row: Row) => HTMLElement} makeRow
 */
function showList(id, makeRow) {
  const rows = lists[id] || [];
  const holder = element(id + "-list");
  const signature = JSON.stringify(rows.map(row => [row.label, row.help]));
  if (holder.dataset.signature !== signature)
    holder.replaceChildren(...rows.map(makeRow));
  holder.dataset.signature = signature;
  if (id !== "modes" && id !== "menu")
    return;
  rows.forEach((row, i) => {
    if (row.isChosen && holder.children[i].getAttribute("aria-pressed") !== "true")
      holder.children[i].scrollIntoView({ block: "nearest", inline: "nearest" });
    holder.children[i].setAttribute("aria-pressed", String(row.isChosen));
  });
}

/**
 * @param {Row} row
 * @param {() => void} act
 * @param {...(Node | string)} more
 */
function button(row, act, ...more) {
  const label = row.label.charAt(0).toUpperCase() + row.label.slice(1);
  return make("button", { type: "button", title: row.help, onclick: () => handle(act) }, label, ...more);
}

/** @param {number} key */
const press = key => player.call.web_event(Events.key, key, 0, 0);

/**
 * @param {string} id
 * @param {string} text
 */
function showText(id, text) {
  if (element(id).textContent !== text) // or a screen reader would say it again
    element(id).textContent = text;
}

/**
 * @param {string} id
 * @param {boolean} isOpen
 */
function showDialog(id, isOpen) {
  if (isOpen !== dialog(id).open)
    dialog(id)[isOpen ? "showModal" : "close"]();
}

function showMaps() {
  const maps = allMaps();
  const holder = /** @type {HTMLSelectElement} */ (element("maps-list"));
  const labels = maps.map(map => map.title || map.name);
  if (holder.dataset.signature !== JSON.stringify(labels)) {
    const options = labels.map(label => make("option", {}, label));
    const own = options.splice(posted.length);
    holder.replaceChildren(...options, ...own.length ? [make("optgroup", { label: "Your maps" }, ...own)] : []);
  }
  holder.dataset.signature = JSON.stringify(labels);
  holder.selectedIndex = maps.findIndex(isCurrent);

  lists.yours = storage.maps.map((map, value) => ({
    label: map.name, help: map.refusal ? "Not kept. Download it before you leave." : "", value, isChosen: false }));
  showList("yours", row => make("li", {}, make("p", {}, row.label, make("small", {}, row.help)), make("div", {},
    ...Object.entries(mapActions).map(([label, act]) =>
      button({ ...row, label, help: `${label} ${row.label}` }, () => act(storage.maps[row.value]))))));
}

/** The warning takes room from the figure, which must not move under a finger. */
function showUnkept() {
  const [unkept] = unkeptMaps();
  window.onbeforeunload = unkept ? event => event.preventDefault() : null;
  if (stroke)
    return;
  element("unkept").hidden = !unkept;
  showText("unkept-text", !unkept ? "" : "This browser will not keep your changes" +
    (unkept.refusal === "QuotaExceededError" ? ": its storage is full." : "."));
}

function showQuestion() {
  const { text, verb, suggestion } = question ||
    { text: facts.question || facts.confirmation || "", verb: "OK", suggestion: facts.question && facts.suggestion };
  const isNew = !dialog("asking").open;
  showText("asking-text", text);
  showText("accept", verb);
  if (isNew)
    Object.assign(field("answer"), { value: suggestion || "", hidden: !suggestion && !facts.question });
  showDialog("asking", Boolean(text));
  if (isNew && question)
    field("answer").select();
}

function showControls() {
  document.title = current.key ? currentName() : facts.title;
  document.body.dataset.panels = facts.panels;
  document.body.style.setProperty("--panel-rows", facts.panelRows);
  document.documentElement.style.colorScheme = facts.theme === "dark" ? "dark" : "light";
  lists.colours.forEach(row => document.documentElement.style.setProperty(row.label, cssColour(row.value)));
  showText("sentence", facts.sentence);
  showText("counter", `${facts.tick} / ${facts.lastTick}`);
  showText("notes-text", facts.notes || "This map has no notes.");
  showText("banner", trouble || facts.error || [facts.notice, notice].filter(Boolean).join("\n"));
  element("banner").className = trouble || facts.error ? "error" : "";
  element("figure").setAttribute("aria-label", `${facts.title}. ${facts.notes}`);
  element("play").setAttribute("aria-pressed", String(facts.isPlaying === "1"));
  Object.assign(field("timeline"), { max: facts.lastPosition, value: facts.position });
  field("timeline").setAttribute("aria-valuetext", `tick ${facts.tick} of ${facts.lastTick}`);
  showMaps();
  showUnkept();
  element("as-maze").hidden = facts.ending !== ".path" || current.ending === ".path" ||
    !(current.options || []).some(([name]) => name === "prefer-maze");
  showList("modes", row => button(row, () => player.call.web_enter(row.value)));
  showList("tools", row => button(row, () => press(row.value)));
  showList("more", row => button(row, () => { dialog("more").close(); press(row.value); }));
  showList("keys", row => make("tr", {}, make("th", {}, row.label), make("td", {}, row.help)));
  showList("menu", row => button(row, () => player.call.web_choose(row.value), make("small", {}, row.help)));
  showText("menu-heading", facts.menuHeading);
  element("menu").hidden = !facts.menuHeading;
  showQuestion();
}

/**
 * With as many pixels as the screen has there.
 * @param {string} id
 * @param {(width: number, height: number, column: number) => void} draw
 */
function paint(id, draw) {
  const canvas = /** @type {HTMLCanvasElement} */ (element(id));
  const { width, height } = canvas.getBoundingClientRect();
  if (width < 1 || height < 1)
    return;
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(canvas.width / width, canvas.height / height);
  player.paintOn(context);
  draw(width, height, parseFloat(getComputedStyle(canvas).fontSize) * 0.6);
}

/** Browsers refuse to change the address many times a second, as playback or a held key would. */
function showAddressSoon() {
  const pause = 350;
  addressTimer = addressTimer || setTimeout(() => {
    addressTimer = 0;
    history.replaceState(null, "", "#" + new URLSearchParams({ map: currentName(), tick: facts.tick }));
  }, pause);
}

/** @param {string} address */
function followAddress(address) {
  const wanted = new URLSearchParams(new URL(address).hash.slice(1));
  const name = wanted.get("map");
  const maps = allMaps();
  // Where the teacher has renamed or dropped a map, its link leads to the student's copy.
  const named = maps.find(map => map.name === name) || maps.find(map => stemOf(map.name) === name) ||
    maps.find(map => name && map.origin === name);
  if (named && !isCurrent(named))
    openMap(named);
  if (!current)
    openAny(maps);
  if (name && !named)
    trouble = `There is no map called ${name} on this page.`;
  else if (!trouble && wanted.has("tick"))
    player.call.web_seek_tick(Math.min(Math.max(Number(wanted.get("tick")) || 0, 0), 2 ** 31));
}

/**
 * Every event goes through here.
 * @param {() => void} [act]
 */
function handle(act) {
  if (act) {
    trouble = notice = "";
    act();
  }
  if (!current) {
    showText("banner", trouble);
    return;
  }
  const text = takeText(player.call.web_problem_text(true));
  if (text)
    keepEdit(text);
  pending.splice(0).forEach(action => action());
  clearTimeout(timer);
  const wait = player.call.web_advance(performance.now() / 1000);
  timer = wait < 0 ? 0 : setTimeout(() => handle(), 1000 * wait);
  describePlayer();
  showControls();
  paint("figure", player.call.web_draw_figure);
  paint("panels", player.call.web_draw_panels);
  showAddressSoon();
}

/**
 * A key is left to the browser, or to the control that has the focus, wherever it means something
 * there. Tab reaches a mode only from the figure, and Shift-Tab always leads away.
 * @param {KeyboardEvent} event
 */
function takeKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const isForControl = document.querySelector("dialog[open]") || target.closest("select") ||
    (target.matches("input") && /^(Arrow|Home|End)/.test(event.key)) ||
    (target.matches("button") && [" ", "Enter"].includes(event.key)) ||
    (event.key === "Tab" && target !== element("figure"));
  const hasModifier = event.metaKey || (event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph");
  const key = isForControl || hasModifier || !current ? -1 : callWithText("web_find_key", event.key, event.shiftKey);
  if (key >= 0) {
    event.preventDefault();
    handle(() => press(key));
  }
}

/** A finger is never quite still, so a press must go some way to be a drag. */
function listenToFigure() {
  const figure = element("figure");
  const leastDrag = 8;
  let isDragging = false;
  /** @type {(kind: number, at: MouseEvent) => void} */
  const send = (kind, at) => {
    const { left, top } = figure.getBoundingClientRect();
    const act = () => player.call.web_event(kind, 0, at.clientX - left, at.clientY - top);
    if (kind === Events.drag || kind === Events.release) { // what was said at the press stays
      act();
      handle();
    } else {
      handle(act);
    }
  };
  figure.onpointerdown = event => {
    if (event.button !== 0 || !event.isPrimary)
      return;
    figure.setPointerCapture(event.pointerId);
    [stroke, isDragging] = [event, false];
    send(Events.press, event);
  };
  figure.onpointermove = event => {
    if (!stroke || !event.isPrimary)
      return;
    isDragging = isDragging || Math.hypot(event.clientX - stroke.clientX, event.clientY - stroke.clientY) > leastDrag;
    if (isDragging)
      send(Events.drag, event);
  };
  figure.onlostpointercapture = event => {
    const pressed = stroke;
    stroke = null;
    if (pressed)
      send(Events.release, isDragging ? event : pressed);
  };
  let turned = 0; // a touchpad sends many small turns for one notch of a wheel
  figure.addEventListener("wheel", event => {
    if (event.ctrlKey)
      return;
    event.preventDefault();
    turned += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / 80 : Math.sign(event.deltaY);
    if (Math.abs(turned) >= 1)
      send(turned < 0 ? Events.wheelUp : Events.wheelDown, event);
    turned = Math.abs(turned) >= 1 ? 0 : turned;
  }, { passive: false });
}

/**
 * Where the text can be read in two ways, the student is asked which.
 * @param {Source} source
 */
function openOwn(source) {
  lists.choices = [];
  const fault = load(source);
  showText("opening-fault", fault);
  element("choices-list").replaceChildren(...lists.choices.map(row =>
    button({ ...row, label: `It is ${row.label}`, help: "" },
           () => openOwn({ ...source, options: [...source.options || [], row.help.split(" ")] }))));
  if (fault)
    return;
  current = storage.keep(source);
  dialog("opening").close();
  element("figure").focus();
}

function listenToDialogs() {
  const tooBig = "This is too big for the page, which takes up to 1 MB. The towerviz program itself can open it.";
  /** @type {(name: string, size: number, text: string) => void} */
  const offer = (name, size, text) => handle(() => size > mostCharacters ? showText("opening-fault", tooBig)
    : openOwn({ name, text, ending: endingOf(name), options: [["prefer-maze", ""]] }));
  element("open-text").onclick = () => offer("my map", field("own-text").value.length, field("own-text").value);
  field("own-file").onchange = async () => {
    const file = Array.from(field("own-file").files || [])[0];
    try {
      const bytes = await file.slice(0, mostCharacters).arrayBuffer();
      offer(file.name, file.size, new TextDecoder("utf-8", { fatal: file.size <= mostCharacters }).decode(bytes));
    } catch (failure) {
      showText("opening-fault", "This file is not text in UTF-8. Save it so, or paste what is in it.");
    }
    field("own-file").value = "";
  };
  element("judge").onclick = () => handle(() => {
    const text = field("pasted").value;
    showText("verdict", text.length > mostCharacters ? tooBig : takeText(callWithText("web_judge", current.text, text)));
  });
  /** @type {(answer: string | null) => void} null declines */
  const reply = answer => handle(() => {
    dialog("asking").close();
    if (!question)
      callWithText("web_answer", answer === null ? 0 : answer);
    else if (answer !== null)
      question.act(answer);
    question = null;
  });
  element("asking-form").onsubmit = event => {
    event.preventDefault();
    reply(field("answer").value);
  };
  element("decline").onclick = dialog("asking").oncancel = () => reply(null);
}

async function start() {
  /** @type {Record<string, (...values: number[]) => unknown>} */
  const imports = {
    page_set: (name, value) => { facts[player.read(name)] = player.read(value); },
    page_add(list, label, help, value, isChosen) {
      const name = player.read(list);
      const row = { label: player.read(label), help: player.read(help), value, isChosen: Boolean(isChosen) };
      lists[name] = (lists[name] || []).concat(row);
    },
    page_perform: action => pending.push(actions[player.read(action)]),
  };
  const lecture = JSON.parse(element("lecture").textContent || "");
  player = await loadPlayer(element("program").textContent || "", imports);
  posted = lecture.maps;
  storage = openStorage(posted);
  player.call.web_start(lecture.maps.length > 1);

  const isDark = matchMedia("(prefers-color-scheme: dark)");
  const followTheme = () => player.call.web_set_theme(isDark.matches ? Themes.dark : Themes.light);
  isDark.onchange = () => handle(followTheme);
  player.call.web_set_theme(lecture.theme === null ? (isDark.matches ? Themes.dark : Themes.light) : lecture.theme);

  for (const control of Array.from(document.querySelectorAll("button"))) {
    const { key, action } = control.dataset;
    if (key || action)
      control.onclick = () => handle(() => {
        document.querySelectorAll("dialog").forEach(open => dialog(open.id).close());
        if (action)
          actions[action]();
        else
          press(callWithText("web_find_key", key || "", false));
      });
  }
  element("full-screen").hidden = !document.fullscreenEnabled;
  element("maps-list").onchange = () =>
    handle(() => openMap(allMaps()[/** @type {HTMLSelectElement} */ (element("maps-list")).selectedIndex]));
  field("timeline").oninput = () => handle(() => player.call.web_seek(Number(field("timeline").value)));
  document.onkeydown = takeKey;
  window.onhashchange = event => handle(() => followAddress(event.newURL));
  // A tab that the browser had put to sleep has missed the other tabs' changes.
  window.onstorage = document.onvisibilitychange = () => {
    storage.refresh();
    handle();
  };
  listenToFigure();
  listenToDialogs();
  handle(() => followAddress(location.href));
  new ResizeObserver(() => handle()).observe(element("stage"));
  document.body.dataset.ready = "yes";
}

// The maps come after this script.
window.onload = () => start().catch(failure => {
  showText("banner", `The page could not start; it needs a browser of 2024 or later. (${failure})`);
  throw failure;
});
