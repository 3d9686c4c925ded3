// The course: its lectures, their numbered maps, and where the student left off.
"use strict";

const placeKey = "place " + location.pathname;

/**
 * In a lecture it starts with the number in its file's name.
 * @param {Source} map
 */
function labelOf(map) {
  const [, number] = map.lecture && /(\d+)-\D[^]*$/.exec(map.name.replace(/^\d+-(?=\d)/, "")) || [];
  return (number ? `${Number(number)}. ` : "") + (map.title || map.name);
}

function showCourse() {
  const maps = allMaps();
  const groups = maps.map((map, i) => i >= posted.length ? "Your maps" : map.lecture || "Maps");
  const labels = maps.map(labelOf);
  const isNew = showChildren("maps-list", [groups, labels], () => Array.from(new Set(groups), group =>
    make("details", {}, make("summary", {}, group), make("ul", {}, ...labels.flatMap((label, i) => groups[i] !== group ? [] :
      make("li", {}, button(label, () => {
        dialog("course").close();
        openMap(allMaps()[i]);
      }, { value: i })))))));
  const here = maps.findIndex(isCurrent);
  // A newcomer sees the lectures first, and not the maps of the first.
  const isUnfolded = (isNew || !dialog("course").open) && (recall(placeKey) || new Set(groups).size < 3);
  for (const link of Array.from(element("maps-list").querySelectorAll("button"))) {
    link.setAttribute("aria-current", String(Number(link.value) === here));
    if (Number(link.value) === here && isUnfolded)
      /** @type {HTMLDetailsElement} */ (link.closest("details")).open = true;
  }
  const title = labels[here];
  document.title = current.key ? currentName() : facts.title;
  showText("title", title);
  showText("go-on", `${recall(placeKey) ? "Go on with" : "Begin with"} ${title}`);
  element("previous-map").hidden = element("next-map").hidden = maps.length < 2;
}

/** The plan's answer is about the map as the teacher set it up. */
function showQuestionOfMap() {
  const isHers = Boolean(facts.hasOwnProblem);
  const hasOtherSetUp = JSON.stringify(facts.setUp || {}) !== JSON.stringify(usualSetUp);
  const isChanged = !current.key && (hasOtherSetUp || chosenEnds.some(([name]) => name === "directed"));
  const asked = facts.notes || current.ask || "";
  const stillAsked = isChanged ? "" : asked;
  showText("notes-text", isHers ? facts.task : stillAsked);
  element("as-set").hidden = isHers || !isChanged || !asked;
  showText("answer-text", current.answer || "");
  element("answer-box").hidden = isHers || isChanged || !current.answer;
}
