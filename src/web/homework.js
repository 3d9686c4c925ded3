// A homework: the student gives her name, answers her own questions with no verdicts, and downloads
// one file. On a learning platform, SCORM 1.2 gives the name, keeps the work and takes the mark.
"use strict";

/**
 * @typedef {{ title: string, text: string, files: (string[] | null)[] }} Homework
 * @typedef {Record<string, (...values: string[]) => string>} Platform
 */

/** The keys that show nothing of the search. */
const homeworkKeyNames = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "PageUp", "PageDown", "Enter", "Tab", "z", "T", "+", "-"];
const mostSuspendData = 4096;

/** @type {Homework | undefined} */
let homework;
/** @type {number[]} */
let homeworkKeys = [];
/** @type {Platform | null} */
let platform = null;
let work = { student: "", letters: "", questions: /** @type {Source[]} */ ([]), answers: [""], open: 0, isHandedIn: false, isKept: true };

/**
 * Another homework has other keys, since its questions are others.
 * @param {string} what
 */
function homeworkKey(what) {
  const { text, files } = /** @type {Homework} */ (homework);
  const lines = text.split("\n").filter(line => /^\s*[^#\s]/.test(line) && !/^\s*points/i.test(line));
  const hash = Array.from(JSON.stringify([lines.map(line => line.trim()), files]))
    .reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0, 0);
  return `homework ${hash} ${what}`;
}

/** @param {number} index */
const answerKey = index => homeworkKey(`${work.letters} ${index + 1}`);

/** Where she stands in the open question. The length tells whether the answer is still that one. */
const stepKey = () => `${answerKey(work.open)} place`;

/** It is in a frame above the page, or above the window that opened it. */
function findPlatform() {
  for (const start of [window, window.opener]) {
    for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
      const [found] = orNothing(() => [frame.API]);
      if (found)
        return /** @type {Platform} */ (found);
    }
  }
  return null;
}

const answerFile = () => [`student ${work.student}\n`, ...work.answers.map((answer, i) => `\nquestion ${i + 1}\n${answer}`)].join("");
const downloadAnswers = () => download(work.student.replace(/[/\\:*?"<>|]/g, "_") + ".txt", new Blob([answerFile()]));

/**
 * Returns whether the platform took them all.
 * @param {Record<string, string>} values
 */
function report(values) {
  const api = /** @type {Platform} */ (platform);
  return Object.entries(values).map(([name, value]) => String(api.LMSSetValue(name, value)))
    .concat(String(api.LMSCommit(""))).every(reply => reply === "true");
}

/** Work that is too long for the platform stays in this browser. */
function suspendData() {
  const whole = JSON.stringify({ answers: work.answers, isHandedIn: work.isHandedIn });
  return whole.length <= mostSuspendData ? whole : JSON.stringify({ isHandedIn: work.isHandedIn });
}

function keepAnswer() {
  const { text } = ask("web_answer_text");
  if (text === work.answers[work.open] || work.isHandedIn)
    return;
  work.answers[work.open] = text;
  const isInBrowser = remember(answerKey(work.open), text);
  work.isKept = platform ? report({ "cmi.suspend_data": suspendData() }) && (isInBrowser || suspendData().includes("answers")) : isInBrowser;
}

/** @param {number} index */
function openQuestion(index) {
  work.open = index;
  remember(homeworkKey("open"), String(index));
  trouble = load(work.questions[index]).text;
  current = work.questions[index];
  if (!call("web_begin_answer", work.answers[index]))
    call("web_begin_answer", "");
  const [position, length] = recall(stepKey()).split(" ").map(Number);
  if (length === work.answers[index].length)
    call("web_seek", position);
  homeworkKeys = homeworkKeyNames.map(name => call("web_find_key", name, false));
  element("pane").scrollTop = 0;
}

/** Another tab may have gone on with the work. */
function refreshAnswers() {
  const stored = work.answers.map((_, i) => recall(answerKey(i)));
  if (platform || !work.isKept || stored.every((answer, i) => answer === work.answers[i]))
    return;
  work.answers = stored;
  openQuestion(work.open);
}

/** @param {string} typed */
function beginHomework(typed) {
  const student = typed.trim().replace(/\s+/g, " ");
  const { text, letters, questions } = ask("web_make_sheet", student);
  showText("naming-fault", text && "Type your name as your teacher has it.");
  if (text)
    return;
  work = { ...work, student, letters, questions };
  const [suspended = { answers: questions.map(() => "") }] = platform ? orNothing(() => [JSON.parse(platform ? platform.LMSGetValue("cmi.suspend_data") : "")]) : [{}];
  work.answers = work.questions.map((_, i) => String(suspended.answers ? suspended.answers[i] || "" : recall(answerKey(i))));
  work.isHandedIn = Boolean(suspended.isHandedIn);
  work.isKept = Boolean(platform) || remember(homeworkKey("student"), student);
  dialog("naming").close();
  openQuestion(Math.min(Number(recall(homeworkKey("open"))) || 0, questions.length - 1));
  if (work.isHandedIn)
    showFeedback();
}

function showFeedback() {
  showText("feedback-text", ask("web_mark_sheet", answerFile()).text);
  dialog("handing-in").close();
  showDialog("feedback", true);
}

/** The feedback comes only once the platform has the mark, or it could be used for another try. */
function handIn() {
  const { points } = ask("web_mark_sheet", answerFile());
  work.isHandedIn = true;
  work.isHandedIn = points !== undefined && report({
    "cmi.core.score.min": "0", "cmi.core.score.max": "100", "cmi.core.score.raw": String(points),
    "cmi.core.lesson_status": "completed", "cmi.suspend_data": suspendData(),
  });
  if (work.isHandedIn)
    showFeedback();
  else
    showText("handing-in-fault", "The platform did not take your mark. Try again, or download your answers and send them to your teacher.");
}

function showHomework() {
  const { title } = /** @type {Homework} */ (homework);
  const done = work.answers.map(Boolean);
  remember(stepKey(), `${facts.position} ${work.answers[work.open].length}`);
  document.title = title;
  showText("title", `${title}: ${work.student}`);
  showText("notes-text", [facts.task, facts.notes].filter(Boolean).join(" "));
  showChildren("modes-list", done, () => done.map((isBegun, i) => button(`${done.length > 4 ? "" : "Question "}${i + 1}`, () => {
    dropQuestion();
    keepAnswer();
    openQuestion(i);
  }, { className: isBegun ? "begun" : "" })));
  showChosen("modes-list", work.open);
  showText("answer-file", answerFile());
  const blank = done.flatMap((isBegun, i) => isBegun ? [] : [i + 1]);
  showText("blank-questions", blank.length > 0 ? `Without an answer: question ${blank.join(", ")}.` : "");
  showWarning(work.isKept ? "" : "Your work is not being kept. Download it before you leave.");
}

/**
 * @param {Homework} given
 * @param {boolean} isForPlatform
 */
function startHomework(given, isForPlatform) {
  homework = given;
  document.body.classList.add("homework");
  ask("web_read_homework", given.text);
  given.files.forEach((file, i) => file && call("web_fill_question", i, ...file));
  platform = isForPlatform ? findPlatform() : null;
  platform = platform && String(platform.LMSInitialize("")) === "true" ? platform : null;
  document.body.classList.toggle("on-platform", Boolean(platform));
  showText("naming-heading", given.title);
  element("naming-form").onsubmit = event => {
    event.preventDefault();
    handle(() => beginHomework(field("student").value));
  };
  dialog("naming").onclose = () => current || dialog("naming").showModal();
  dialog("feedback").onclose = () => dialog("feedback").showModal();
  if (platform) {
    const api = platform;
    const isNew = ["not attempted", ""].includes(api.LMSGetValue("cmi.core.lesson_status"));
    report({ "cmi.core.exit": "suspend", ...isNew ? { "cmi.core.lesson_status": "incomplete" } : {} });
    window.addEventListener("pagehide", () => api.LMSFinish(""), { once: true });
  }
  field("student").value = platform ? platform.LMSGetValue("cmi.core.student_name") || platform.LMSGetValue("cmi.core.student_id")
    : recall(homeworkKey("student"));
  if (field("student").value)
    beginHomework(field("student").value);
  showDialog("naming", !current);
}
