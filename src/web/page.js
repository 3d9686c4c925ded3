// Starts the page, and takes every event through the player and back to the screen.
"use strict";

/** @type {Facts} what the player last said of itself */
let facts;
/** @type {(() => void)[]} to be done once the player has finished with an event */
const pending = [];
let trouble = "";
let notice = "";
let timer = 0;
/** A clicker's keys turn to the next map. A button or an arrow would do so by accident. */
let mayTurnPage = false;

/** @param {string} key as a browser names it */
function pressNamed(key) {
  dropQuestion();
  press(call("web_find_key", key, false));
}

/** @type {Record<string, () => unknown>} of the page's own buttons, and those of the player's that mean something else here */
const actions = {
  stepOn: () => mayTurnPage && openNeighbour(1, false),
  stepBack: () => mayTurnPage && openNeighbour(-1, false) && player.call.web_seek(-1),
  nextMap: () => openNeighbour(1, true),
  previousMap: () => openNeighbour(-1, true),
  step: () => pressNamed("PageDown"),
  back: () => pressNamed("PageUp"),
  play: () => pressNamed(" "),
  unzoom: resetLens,
  close: () => element("figure").focus(),
  course: () => dialog("course").showModal(),
  yours: () => dialog("yours").showModal(),
  open: () => dialog("opening").showModal(),
  check: openCheck,
  more: () => dialog("more").showModal(),
  help: () => dialog("help").showModal(),
  setUp() {
    dialog("set-up").open = true;
    element("set-up").scrollIntoView();
  },
  notes: () => element("notes-text").scrollIntoView(),
  rescue: () => homework ? downloadAnswers() : unkeptMaps().length === 1 ? mapActions.Download(unkeptMaps()[0]) : actions.yours(),
  quit: () => document.fullscreenElement && document.exitFullscreen(),
  fullScreen: () => document.fullscreenElement ? actions.quit() : document.documentElement.requestFullscreen(),
  towers: () => openOwn({ ...current, options: [["lesson", "towers"]] }),
  revert: () => openMap(allMaps().find(map => map.name === current.origin) || current),
  download: downloadCurrent,
  picture() {
    const canvas = /** @type {HTMLCanvasElement} */ (make("canvas", { width: 1920, height: 1080 }));
    const name = `${stemOf(fileOf(current))}-tick${facts.tick}.png`;
    player.paintOn(/** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d")));
    player.call.web_draw_picture(canvas.width, canvas.height);
    canvas.toBlob(picture => picture && download(name, picture));
  },
  finish() {
    dropQuestion();
    dialog("handing-in").showModal();
  },
  rename: () => dialog("naming").showModal(),
  answers: downloadAnswers,
  handIn,
};

/**
 * Every event goes through here.
 * @param {() => unknown} [act]
 */
function handle(act) {
  const theme = facts && facts.theme;
  if (act) {
    trouble = notice = "";
    act();
  }
  if (!current)
    return showText("banner", trouble);
  (homework ? keepAnswer : keepChanges)();
  pending.splice(0).forEach(action => action());
  clearTimeout(timer);
  const wait = player.call.web_advance(performance.now() / 1000);
  timer = wait < 0 ? 0 : setTimeout(() => handle(), 1000 * wait);
  facts = ask("web_describe");
  if (act && theme && theme !== facts.theme)
    remember("theme", facts.theme);
  showControls();
  if (homework) {
    showHomework();
  } else {
    showModes();
    showCourse();
    showQuestionOfMap();
    showOwnMaps();
    showAddress();
  }
  showPanels();
  paintFigure();
}

/**
 * A key is left to the browser, or to the control that has the focus, wherever it means something
 * there. Tab reaches a mode only from the figure, and Shift-Tab always leads away.
 * @param {KeyboardEvent} event
 */
function takeKey(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (!element("keypad").hidden && !target.closest("#keypad") && /^[\d.,-]$/.test(event.key))
    element("number").focus();
  const isForControl = document.querySelector("dialog[open]") || !element("keypad").hidden || target.closest("select") ||
    (target.matches("input, #pane") && /^(Arrow|Home|End)/.test(event.key)) ||
    (target.matches("button, summary") && [" ", "Enter"].includes(event.key)) ||
    (event.key === "Tab" && (target !== element("figure") || !facts.paints || facts.ending === ".graph" && facts.mode !== "edit"));
  const hasModifier = event.metaKey || (event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph");
  const key = isForControl || hasModifier || !current ? -1 : call("web_find_key", event.key, event.shiftKey);
  if (key < 0 || (homework && !homeworkKeys.includes(key)))
    return;
  event.preventDefault();
  mayTurnPage = event.key.startsWith("Page");
  handle(() => press(key));
  mayTurnPage = false;
}

/**
 * After the mouse or a finger has used a control, the keys go to the player again.
 * @param {Event} event
 */
function returnFocus(event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const isDone = event.type === "change" ? target.matches("select, #timeline") && !target.matches(".by-keys")
    : /** @type {MouseEvent} */ (event).detail > 0 && target.closest("button, summary");
  if (isDone && !document.querySelector("dialog[open]") && element("keypad").hidden)
    element("figure").focus({ preventScroll: true });
}

function listen() {
  for (const control of Array.from(document.querySelectorAll("button"))) {
    const { action } = control.dataset;
    if (action)
      control.onclick = () => handle(() => {
        if (!control.closest("#handing-in, #feedback") || action === "rename")
          document.querySelectorAll("dialog").forEach(open => dialog(open.id).close());
        actions[action]();
      });
  }
  element("full-screen").hidden = !document.fullscreenEnabled;
  field("timeline").oninput = () => handle(() => player.call.web_seek(Number(field("timeline").value)));
  for (const box of Array.from(element("pane").querySelectorAll("details")))
    box.ontoggle = () => box.open && box.scrollIntoView({ block: "start" });
  document.onkeydown = takeKey;
  for (const type of ["keydown", "pointerdown"])
    document.addEventListener(type, event => /** @type {HTMLElement} */ (event.target).classList.toggle("by-keys", type === "keydown"), true);
  document.onclick = document.onchange = returnFocus;
  window.onhashchange = event => homework || handle(() => followAddress(new URL(event.newURL).hash));
  // A tab that the browser had put to sleep has missed the other tabs' changes.
  /** @param {Event} event */
  const catchUp = event => {
    if (event instanceof StorageEvent && /^towerviz\.(place|theme)/.test(event.key || ""))
      return;
    (homework ? refreshAnswers : storage.refresh)();
    handle();
  };
  window.onstorage = catchUp;
  document.onvisibilitychange = catchUp;
  listenToFigure();
  listenToQuestions();
  listenForOwnMaps();
  new ResizeObserver(() => current && paintFigure()).observe(element("stage"));
}

/** @param {number | null} set by the teacher */
function chooseTheme(set) {
  const isDark = matchMedia("(prefers-color-scheme: dark)");
  const follow = () => player.call.web_set_theme(themes.includes(recall("theme")) ? themes.indexOf(recall("theme"))
    : set === null ? Number(!isDark.matches) : set);
  isDark.onchange = () => {
    follow();
    handle();
  };
  follow();
  document.documentElement.dataset.theme = isDark.matches ? "dark" : "light";
}

async function start() {
  const lecture = JSON.parse(element("lecture").textContent || "");
  player = await loadPlayer(element("program").textContent || "", {
    ...factImports,
    /** @param {number} action */
    page_perform: action => pending.push(actions[player.read(action)]),
  });
  const examples = lecture.exercises ? startProgram(lecture.exercises) : [];
  posted = lecture.maps.length > 0 ? lecture.maps : examples;
  storage = openStorage(posted);
  player.call.web_start(posted.length > 1);
  chooseTheme(lecture.theme);
  listen();
  document.body.classList.add("started");
  if (lecture.homework) {
    handle(() => startHomework(lecture.homework, lecture.isForPlatform));
  } else {
    showDialog(posted === examples ? "python" : "course", posted === examples || !location.hash && posted.length > 1);
    handle(() => followAddress(location.hash || recall(placeKey)));
    dialog("course").onclose = () => handle();
  }
  document.body.dataset.ready = "yes";
}

// The maps come after this script.
window.onload = () => start().catch(failure => {
  showText("not-started", `The page could not start; it needs a browser of 2024 or later. (${failure})`);
  throw failure;
});
