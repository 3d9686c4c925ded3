// The page round the player: its controls, its list of maps, its address and what it remembers.
// All that it says about a search comes from the player, through the functions of web.h.
/* global loadPlayer, cssColour */
"use strict";

/**
 * @typedef {object} Source a map as the export or the student gave it
 * @property {string} name
 * @property {string} text
 * @property {string} [title]
 * @property {string[][]} [options] pairs of name and value
 * @property {number[][]} [positions]
 *
 * @typedef {{ label: string, help: string, value: number, isChosen: boolean }} Row
 * @typedef {{ text: string, ending: string }} Edit
 */

/** As enum event_kind and enum theme number them. */
const Events = { key: 0, press: 1, drag: 2, release: 3, wheelUp: 4, wheelDown: 5 };
const Themes = { dark: 0, light: 1 };
const mostCharacters = 1 << 20;

/** @type {Player} */
let player;
/** @type {Source[]} */
let maps = [];
let current = -1;
/** @type {Record<string, string>} what the player last said of itself */
let facts = {};
/** @type {Record<string, Row[]>} */
let lists = {};
/** @type {(() => void)[]} to be done once the player has finished with an event */
const pending = [];
let trouble = "";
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

/** @param {string} name */
const storageKey = name => `towerviz ${location.pathname} ${name}`;

/** @param {string} name */
function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(storageKey(name)) || "null");
  } catch (refusal) {
    return null;
  }
}

/**
 * @param {string} name
 * @param {unknown} value null forgets it
 */
function remember(name, value) {
  try {
    if (value === null)
      localStorage.removeItem(storageKey(name));
    else
      localStorage.setItem(storageKey(name), JSON.stringify(value));
  } catch (refusal) {
    trouble = "This browser will not keep your changes. Download the map before you leave.";
  }
}

/** @type {Map<Source, Edit | null>} so that edits last this visit even where nothing is kept */
const edits = new Map();

/** @param {Source} source */
function editOf(source) {
  if (!edits.has(source))
    edits.set(source, recall("edit " + source.name));
  return edits.get(source);
}

/**
 * @param {Source} source
 * @param {Edit | null} edit
 */
function keepEdit(source, edit) {
  edits.set(source, edit);
  remember("edit " + source.name, edit);
}

/** @param {string} name */
const stemOf = name => name.replace(/\.[^.]*$/, "");

/**
 * An edited map has its starts, towers and positions in its text.
 * @param {Source} source
 * @returns {string} what is wrong, if anything
 */
function load(source) {
  const edit = editOf(source);
  const kept = ["search", "find", "versus", "moves"];
  const options = (source.options || []).filter(([name]) => !edit || kept.includes(name));
  const pointers = options.map(pair => pair.map(player.write));
  pointers.forEach(([name, value]) => player.call.web_set_option(name, value));
  (edit ? [] : source.positions || []).forEach(([x, y]) => player.call.web_add_position(x, y));
  const fault = takeText(edit ? callWithText("web_open", stemOf(source.name) + edit.ending, edit.text)
                              : callWithText("web_open", source.name, source.text));
  pointers.flat().forEach(pointer => player.call.web_free(pointer));
  return fault;
}

/** @param {number} index */
function openMap(index) {
  trouble = maps[index] ? load(maps[index]) : `This is the ${index < 0 ? "first" : "last"} map.`;
  current = trouble ? current : index;
  return !trouble;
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
  stepOn: () => openMap(current + 1),
  stepBack: () => openMap(current - 1) && player.call.web_seek(-1),
  nextMap: () => openMap((current + 1) % maps.length),
  previousMap: () => openMap((current + maps.length - 1) % maps.length),
  open: () => dialog("opening").showModal(),
  check: () => dialog("checking").showModal(),
  more: () => dialog("more").showModal(),
  help: () => dialog("help").showModal(),
  notes: () => dialog("notes").showModal(),
  quit: () => document.fullscreenElement && document.exitFullscreen(),
  fullScreen: () => document.fullscreenElement ? actions.quit() : document.documentElement.requestFullscreen(),
  revert() {
    if (editOf(maps[current]) && confirm("Drop your changes to this map?"))
      keepEdit(maps[current], null);
    openMap(current);
  },
  download() {
    const text = takeText(player.call.web_problem_text(false));
    const source = maps[current];
    download(text ? stemOf(source.name) + facts.ending : source.name, new Blob([text || source.text]));
  },
  picture() {
    const canvas = /** @type {HTMLCanvasElement} */ (make("canvas", { width: 1920, height: 1080 }));
    const name = `${stemOf(maps[current].name)}-tick${facts.tick}.png`;
    player.paintOn(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));
    player.call.web_draw_picture(canvas.width, canvas.height);
    canvas.toBlob(picture => picture && download(name, picture));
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

function showControls() {
  document.title = facts.title;
  document.body.dataset.panels = facts.panels;
  document.body.style.setProperty("--panel-rows", facts.panelRows);
  document.documentElement.style.colorScheme = facts.theme === "dark" ? "dark" : "light";
  lists.colours.forEach(row => document.documentElement.style.setProperty(row.label, cssColour(row.value)));
  showText("sentence", facts.sentence);
  showText("counter", `${facts.tick} / ${facts.lastTick}`);
  showText("notes-text", facts.notes || "This map has no notes.");
  showText("banner", trouble || facts.error || facts.notice || "");
  element("banner").className = trouble || facts.error ? "error" : "";
  element("figure").setAttribute("aria-label", `${facts.title}. ${facts.notes}`);
  element("play").setAttribute("aria-pressed", String(facts.isPlaying === "1"));
  Object.assign(field("timeline"), { max: facts.lastPosition, value: facts.position });
  field("timeline").setAttribute("aria-valuetext", `tick ${facts.tick} of ${facts.lastTick}`);
  lists.maps = maps.map((source, value) => ({
    label: (source.title || source.name) + (editOf(source) ? " (edited)" : ""), help: "", value, isChosen: false }));
  showList("maps", row => make("option", {}, row.label));
  /** @type {HTMLSelectElement} */ (element("maps-list")).selectedIndex = current;
  showList("modes", row => button(row, () => player.call.web_enter(row.value)));
  showList("tools", row => button(row, () => press(row.value)));
  showList("more", row => button(row, () => { dialog("more").close(); press(row.value); }));
  showList("keys", row => make("tr", {}, make("th", {}, row.label), make("td", {}, row.help)));
  showList("menu", row => button(row, () => player.call.web_choose(row.value), make("small", {}, row.help)));
  showText("menu-heading", facts.menuHeading);
  element("menu").hidden = !facts.menuHeading;
  showText("asking-text", facts.question || facts.confirmation || "");
  if (!dialog("asking").open)
    Object.assign(field("answer"), { value: facts.suggestion, hidden: !facts.question });
  showDialog("asking", Boolean(facts.question || facts.confirmation));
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
    history.replaceState(null, "", "#" + new URLSearchParams({ map: maps[current].name, tick: facts.tick }));
  }, pause);
}

/** @param {string} address */
function followAddress(address) {
  const wanted = new URLSearchParams(new URL(address).hash.slice(1));
  const name = wanted.get("map");
  const index = maps.findIndex(source => source.name === name || stemOf(source.name) === name);
  if (index >= 0 && index !== current)
    openMap(index);
  const fault = trouble;
  for (let other = 0; current < 0 && other < maps.length; other++)
    openMap(other);
  trouble = fault || trouble;
  if (name && index < 0)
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
    trouble = "";
    act();
  }
  if (current < 0) {
    showText("banner", trouble);
    return;
  }
  const text = takeText(player.call.web_problem_text(true));
  if (text)
    keepEdit(maps[current], { text, ending: facts.ending });
  pending.splice(0).forEach(action => action());
  clearTimeout(timer);
  const wait = player.call.web_advance(performance.now() / 1000);
  timer = wait < 0 ? 0 : setTimeout(() => handle(), 1000 * wait);
  facts = {};
  lists = {};
  player.call.web_describe();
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
  const isForControl = target.closest("dialog[open], select") ||
    (target.matches("input") && /^(Arrow|Home|End)/.test(event.key)) ||
    (target.matches("button") && [" ", "Enter"].includes(event.key)) ||
    (event.key === "Tab" && target !== element("figure"));
  const hasModifier = event.metaKey || (event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph");
  const key = isForControl || hasModifier || current < 0 ? -1 : callWithText("web_find_key", event.key, event.shiftKey);
  if (key >= 0) {
    event.preventDefault();
    handle(() => press(key));
  }
}

/** A finger is never quite still, so a press must go some way to be a drag. */
function listenToFigure() {
  const figure = element("figure");
  const leastDrag = 8;
  /** @type {PointerEvent | null} */
  let start = null;
  let isDragging = false;
  /** @type {(kind: number, at: MouseEvent) => void} */
  const send = (kind, at) => {
    const { left, top } = figure.getBoundingClientRect();
    handle(() => player.call.web_event(kind, 0, at.clientX - left, at.clientY - top));
  };
  figure.onpointerdown = event => {
    if (event.button !== 0 || !event.isPrimary)
      return;
    figure.setPointerCapture(event.pointerId);
    [start, isDragging] = [event, false];
    send(Events.press, event);
  };
  figure.onpointermove = event => {
    if (!start || !event.isPrimary)
      return;
    isDragging = isDragging || Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > leastDrag;
    if (isDragging)
      send(Events.drag, event);
  };
  figure.onlostpointercapture = event => {
    if (start)
      send(Events.release, isDragging ? event : start);
    start = null;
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
 * @param {string} name
 * @param {string} text
 * @returns {string} what is wrong, if anything
 */
function openOwn(name, text) {
  const source = { name, text };
  for (let copy = 2; maps.some(other => other.name === source.name); copy++)
    source.name = `${stemOf(name)} ${copy}${name.slice(stemOf(name).length)}`;
  const fault = load(source);
  if (!fault) {
    current = maps.push(source) - 1;
    remember("own", (recall("own") || []).concat(source)); // another tab may have added some
    dialog("opening").close();
    element("figure").focus();
  }
  return fault;
}

function listenToDialogs() {
  const tooBig = "This is too big for the page, which takes up to 1 MB. The towerviz program itself can open it.";
  /** @type {(name: string, size: number, text: string) => void} */
  const offer = (name, size, text) =>
    handle(() => showText("opening-fault", size > mostCharacters ? tooBig : openOwn(name, text)));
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
    const file = (editOf(maps[current]) || maps[current]).text;
    showText("verdict", text.length > mostCharacters ? tooBig : takeText(callWithText("web_judge", file, text)));
  });
  element("asking-form").onsubmit = event => {
    event.preventDefault();
    dialog("asking").close();
    handle(() => callWithText("web_answer", field("answer").value));
  };
  const decline = () => handle(() => player.call.web_answer(0));
  element("decline").onclick = dialog("asking").oncancel = decline;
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
  maps = lecture.maps.concat(recall("own") || []);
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
    handle(() => openMap(/** @type {HTMLSelectElement} */ (element("maps-list")).selectedIndex));
  field("timeline").oninput = () => handle(() => player.call.web_seek(Number(field("timeline").value)));
  document.onkeydown = takeKey;
  window.onhashchange = event => handle(() => followAddress(event.newURL));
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
