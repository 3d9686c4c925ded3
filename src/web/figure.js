// The one part of the page that is a drawing: its painting, and the mouse and the fingers on it.
"use strict";

/** What a pinch has made of it: the figure's own 0,0 lies at x,y of the canvas. */
let lens = { scale: 1, x: 0, y: 0 };
/** @type {Map<number, { start: PointerEvent, now: PointerEvent }>} those that are down */
const pointers = new Map();

const figureBox = () => element("figure").getBoundingClientRect();

function resetLens() {
  lens = { scale: 1, x: 0, y: 0 };
}

/**
 * @param {number} factor
 * @param {{ x: number, y: number }} from what is here on the screen
 * @param {{ x: number, y: number }} to comes to be here
 */
function moveLens(factor, from, to) {
  const { left, top, width, height } = figureBox();
  const scale = Math.min(Math.max(lens.scale * factor, 1), 8);
  /** @type {(before: number, after: number, length: number) => number} */
  const origin = (before, after, length) => Math.min(Math.max(after - before * scale / lens.scale, length * (1 - scale)), 0);
  lens = { scale, x: origin(from.x - left - lens.x, to.x - left, width), y: origin(from.y - top - lens.y, to.y - top, height) };
  paintFigure();
}

/** With as many pixels as the screen has there. */
function paintFigure() {
  const canvas = /** @type {HTMLCanvasElement} */ (element("figure"));
  const { width, height } = figureBox();
  element("unzoom").hidden = lens.scale === 1;
  if (width < 1 || height < 1)
    return;
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(canvas.width / width, canvas.height / height);
  context.transform(lens.scale, 0, 0, lens.scale, lens.x, lens.y);
  player.paintOn(context);
  player.call.web_draw_figure(width, height, parseFloat(getComputedStyle(canvas).fontSize) * 0.56);
}

/**
 * @param {number} kind
 * @param {MouseEvent} at
 */
function sendToFigure(kind, at) {
  const { left, top } = figureBox();
  player.call.web_event(kind, 0, (at.clientX - left - lens.x) / lens.scale, (at.clientY - top - lens.y) / lens.scale);
}

/** Two fingers enlarge it. One drags, but only after some way, since a finger is never quite still. */
function listenToFigure() {
  const figure = element("figure");
  const leastDrag = 8;
  /** @type {"tap" | "drag" | "lens"} */
  let gesture = "tap";
  const middle = () => {
    const down = Array.from(pointers.values(), pointer => pointer.now);
    const [a, b] = [down[0], down[1] || down[0]];
    return { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2, span: Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1 };
  };
  figure.onpointerdown = event => {
    if (event.button !== 0)
      return;
    figure.setPointerCapture(event.pointerId);
    gesture = pointers.size === 0 ? "tap" : gesture === "tap" ? "lens" : gesture;
    pointers.set(event.pointerId, { start: event, now: event });
  };
  figure.onpointermove = event => {
    const pointer = pointers.get(event.pointerId);
    if (!pointer)
      return;
    const before = middle();
    pointer.now = event;
    if (gesture === "tap" && Math.hypot(event.clientX - pointer.start.clientX, event.clientY - pointer.start.clientY) > leastDrag) {
      gesture = lens.scale > 1 && !(facts.paints && facts.ending === ".txt") ? "lens" : "drag";
      if (gesture === "drag")
        handle(() => sendToFigure(Events.press, pointer.start));
    }
    if (gesture === "lens") {
      moveLens(middle().span / before.span, before, middle());
    } else if (gesture === "drag" && event.isPrimary) { // what was said at the press stays
      sendToFigure(Events.drag, event);
      handle();
    }
  };
  figure.onlostpointercapture = event => {
    if (pointers.delete(event.pointerId) && gesture === "drag" && event.isPrimary) {
      sendToFigure(Events.release, event);
      handle();
    }
  };
  // A tap counts at its click, or that would go on to whatever the tap has put under the finger.
  figure.onclick = event => gesture === "tap" && handle(() => {
    dropQuestion();
    sendToFigure(Events.press, event);
    sendToFigure(Events.release, event);
  });
  let turned = 0; // a touchpad sends many small turns for one notch of a wheel
  figure.addEventListener("wheel", event => {
    const at = { x: event.clientX, y: event.clientY };
    event.preventDefault();
    if (event.ctrlKey) // which is how a touchpad says that it is pinched
      return moveLens(Math.exp(-event.deltaY / 100), at, at);
    turned += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY / 80 : Math.sign(event.deltaY);
    if (Math.abs(turned) >= 1)
      handle(() => sendToFigure(turned < 0 ? Events.wheelUp : Events.wheelDown, event));
    turned = Math.abs(turned) >= 1 ? 0 : turned;
  }, { passive: false });
}
