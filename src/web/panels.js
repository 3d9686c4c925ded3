// Lays out the player's panels as real text: paragraphs, lists, tables and code.
"use strict";

/** As enum badge numbers them. */
const badges = ["", "source", "fresh", "guess"];

/**
 * Black or white, whichever is the easier to read on it.
 * @param {number} ground
 */
function inkOn(ground) {
  const light = [0.2126, 0.7152, 0.0722]
    .reduce((sum, share, i) => sum + share * ((ground >> 16 - 8 * i & 0xff) / 0xff) ** 2.2, 0);
  return light > 0.18 ? "#000" : "#fff";
}

/**
 * @param {Styled} styled
 * @param {string} text
 * @param {string} [kind]
 */
function styledText(styled, text, kind = "") {
  const isBox = styled.ground !== undefined;
  const names = [kind, styled.role, styled.isBold ? "bold" : "", isBox ? "box" : "", badges[styled.badge || 0]];
  const span = make("span", { className: names.filter(Boolean).join(" ") }, text);
  if (styled.ground !== undefined)
    Object.assign(span.style, { background: cssColour(styled.ground), color: inkOn(styled.ground) });
  return span;
}

/** @param {Cell} cell */
function partsOf(cell) {
  const isBox = Boolean(cell.isBoxed) || cell.ground !== undefined;
  const unlisted = cell.words - cell.text.split(" ").filter(Boolean).length;
  return [
    cell.name ? make("span", { className: "faint" }, cell.name + " ") : "",
    cell.swatch ? styledText(cell.swatch, cell.swatch.text.trim() || "\u00a0", "swatch") : "",
    cell.text ? styledText(cell, cell.text + (isBox && cell.detail ? ": " : "") + cell.detail, isBox ? "box" : "") : "",
    unlisted > 0 ? ` and ${unlisted} more` : "",
  ];
}

/**
 * @param {Panel} panel
 * @param {number} shown
 */
const restOf = (panel, shown) => panel.total > shown ? make("p", { className: "faint" }, `and ${panel.total - shown} more`) : "";

/** @param {Panel} panel */
function tableOf(panel) {
  const rows = Array.from({ length: panel.cells.length / panel.columns }, (_, row) => {
    const isTitle = row === 0 && !panel.heading;
    return make("tr", {}, ...panel.cells.slice(row * panel.columns, (row + 1) * panel.columns).map(cell =>
      make(isTitle && cell.text ? "th" : "td", { className: cell.isNumber ? "number" : "" }, ...partsOf(cell))));
  });
  return [make("table", {}, make("tbody", {}, ...rows)), restOf(panel, rows.length - Number(!panel.heading) - panel.hasFooter)];
}

/** @param {Panel} panel */
const listOf = panel => [make("ul", {}, ...panel.cells.map(cell => make("li", {}, ...partsOf(cell)))), restOf(panel, panel.cells.length)];

/** @type {Record<string, (panel: Panel) => (Node | string)[]>} */
const layouts = {
  prose: panel => [...panel.cells.map(cell => make("p", {}, ...partsOf(cell))), restOf(panel, panel.cells.length)],
  facts: panel => [make("p", {}, ...panel.cells.flatMap((cell, i) =>
    [cell.startsRow && i > 0 ? make("br", {}) : " ", make("span", { className: "fact" }, ...partsOf(cell))]))],
  list: listOf,
  key: listOf,
  table: tableOf,
  code: panel => [make("pre", { tabIndex: 0 }, ...panel.cells.map(cell =>
    make(cell.role === "selected" ? "mark" : "code", {}, cell.text + "\n")))],
};

/** @param {Panel} panel */
function sectionOf(panel) {
  const heading = panel.heading ? make("h2", {}, panel.heading, make("small", {}, panel.remark ? ", " + panel.remark : "")) : "";
  return make("section", { className: panel.kind }, heading, ...layouts[panel.kind](panel));
}

/** The line of code that runs is kept in sight, under the sentence. */
function showPanels() {
  const panels = facts.panels.filter(panel => panel.cells.some(cell => cell.text || cell.swatch) || panel.heading);
  const lit = showChildren("panels", panels, () => panels.map(sectionOf)) && element("panels").querySelector("mark");
  if (lit && (facts.position + facts.line > 0 || facts.mode === "follow"))
    lit.scrollIntoView({ block: "nearest" });
}
