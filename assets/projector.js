// Turns the projector's slides, and sizes their type to fill the screen without cutting anything.

const SLIDE_TIME = 10000;
/** The tables of a queue stay longer than other slides, since children go by them. */
const CALLS_TIME = 30000;
const SMALLEST_TYPE = 4;
/** Names wrap only if the type can then be so much larger, since a list of single lines is easier to search. */
const WORTH_WRAPPING = 1.25;

let slide = 0;
let isHeld = false;
let nextTurn = 0;
/** @type {Set<string | null>} The matches that were at the tables when the page was last renewed. */
let knownCalls = new Set();

/**
 * Gives a box the largest type in which all of it fits, up to that of its style sheet.
 * @param {HTMLElement} box
 * @returns {number} The size in pixels.
 */
function fit(box) {
  /** @param {number} size */
  const fitsAt = (size) => {
    box.style.fontSize = `${size}px`;
    return box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight;
  };
  box.style.fontSize = "";
  let tooLarge = parseFloat(getComputedStyle(box).fontSize);
  if (fitsAt(tooLarge)) return tooLarge;
  let fitting = SMALLEST_TYPE;
  while (tooLarge - fitting > 0.5) {
    const size = (fitting + tooLarge) / 2;
    if (fitsAt(size)) fitting = size;
    else tooLarge = size;
  }
  fitsAt(fitting);
  return fitting;
}

/**
 * Lays a list out in one column or two, whichever lets its type be larger.
 * @param {HTMLElement} box
 * @param {HTMLElement} list
 */
function fitList(box, list) {
  /** @param {{ columns: number, wraps: boolean }} layout */
  const merit = ({ columns, wraps }) => {
    list.style.setProperty("--rows", String(Math.ceil(list.children.length / columns)));
    list.classList.toggle("wraps", wraps);
    return fit(box) / (wraps ? WORTH_WRAPPING : 1);
  };
  const layouts = [false, true].flatMap((wraps) => [1, 2].map((columns) => ({ columns, wraps })));
  const merits = layouts.map(merit);
  merit(layouts[merits.indexOf(Math.max(...merits))]);
}

/** @param {string} selector */
function fitAll(selector) {
  for (const box of document.querySelectorAll(selector)) {
    if (!(box instanceof HTMLElement)) continue;
    const list = box.querySelector(".rows");
    if (list instanceof HTMLElement) fitList(box, list);
    else fit(box);
  }
}

function show() {
  const slides = document.querySelectorAll(".slide");
  slide = (slide + slides.length) % slides.length || 0;
  slides.forEach((each, index) => each.classList.toggle("shown", index === slide));
  document.querySelector("[data-hold]")?.setAttribute("aria-pressed", String(isHeld));
  // The footer comes first, since the slide gets the room that it leaves.
  fitAll("footer [data-fit]");
  fitAll(".shown [data-fit]");
}

/** @param {number} by */
function turn(by) {
  slide += by;
  show();
  clearTimeout(nextTurn);
  if (!isHeld) nextTurn = setTimeout(turn, document.querySelector(".shown .calls") ? CALLS_TIME : SLIDE_TIME, 1);
}

/** Turns to the slide of a match that has just been called, since its players are waiting to see it. */
function showNewCall() {
  const calls = [...document.querySelectorAll("[data-call]")];
  const fresh = calls.find((call) => !knownCalls.has(call.getAttribute("data-call")));
  knownCalls = new Set(calls.map((call) => call.getAttribute("data-call")));
  if (!fresh || isHeld) return;
  slide = [...document.querySelectorAll(".slide")].findIndex((each) => each.contains(fresh));
  turn(0);
}

document.addEventListener("click", ({ target, detail }) => {
  if (!(target instanceof HTMLElement) || !target.closest(".controls")) return;
  // eslint-disable-next-line no-restricted-properties -- The button is hidden where there is no full screen.
  if (target.matches("[data-full-screen]")) void document.documentElement.requestFullscreen();
  if (target.matches("[data-hold]")) isHeld = !isHeld;
  // A button that keeps the focus after a mouse click would keep the controls in view.
  if (detail > 0) target.blur();
  turn(Number(target.dataset.turn ?? 0));
});

// eslint-disable-next-line compat/compat, no-restricted-properties -- Where it is missing, it is as good as false.
document.documentElement.classList.toggle("no-full-screen", !document.fullscreenEnabled);
for (const type of ["page-renewed", "phase-changed"]) document.addEventListener(type, show);
document.addEventListener("page-renewed", showNewCall);
window.addEventListener("load", show);
new ResizeObserver(show).observe(document.querySelector("main") ?? document.body);
showNewCall();
turn(0);
