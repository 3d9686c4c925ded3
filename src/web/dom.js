// Small helpers for the document. Text only ever goes in as text.
"use strict";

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
 * @param {string} label
 * @param {() => void} act
 * @param {object} [properties]
 * @param {...(Node | string)} more
 */
function button(label, act, properties = {}, ...more) {
  return make("button", { type: "button", onclick: () => handle(act), ...properties }, label, ...more);
}

/**
 * @param {string} id
 * @param {string} text
 */
function showText(id, text) {
  if (element(id).textContent !== text) // or a screen reader would say it again
    element(id).textContent = text;
}

/**
 * The children are made anew only when `source` changes, since a new one would lose the focus.
 * Returns whether they were.
 * @param {string} id
 * @param {unknown} source
 * @param {() => (Node | string)[]} makeChildren
 */
function showChildren(id, source, makeChildren) {
  const signature = JSON.stringify(source);
  const holder = /** @type {HTMLElement & { signature?: string }} */ (element(id));
  if (holder.signature === signature)
    return false;
  holder.signature = signature;
  holder.replaceChildren(...makeChildren());
  return true;
}

/**
 * Of buttons of which one is chosen.
 * @param {string} id
 * @param {number} index
 */
function showChosen(id, index) {
  Array.from(element(id).children).forEach((child, i) => child.setAttribute("aria-pressed", String(i === index)));
}

/**
 * @param {string} id
 * @param {boolean} isOpen
 */
function showDialog(id, isOpen) {
  if (isOpen !== dialog(id).open)
    dialog(id)[isOpen ? "showModal" : "close"]();
}

/**
 * @param {string} id of the field in which a file was chosen
 * @param {string} faultId where to say what is wrong
 * @param {(name: string, text: string) => void} take
 */
async function readChosenFile(id, faultId, take) {
  const file = Array.from(field(id).files || [])[0];
  const bytes = file.size > mostCharacters ? null : await file.arrayBuffer();
  field(id).value = "";
  let text;
  try {
    text = bytes && new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (failure) {
    return showText(faultId, "This file is not text in UTF-8. Save it so, or paste what is in it.");
  }
  return text === null ? showText(faultId, tooBig) : take(file.name, text);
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
