// Entering a move list: the board takes every click in its turn, and leaving the page loses nothing.

/** @type {string[]} The ids of what was clicked and has no answer yet. The first of them is on its way. */
let unanswered = [];

const lostClicks = document.getElementById("lost-clicks");

/** Shows which clicks the board has taken, so that nobody needs to click twice. */
function markUnanswered() {
  for (const control of document.querySelectorAll("[data-in-turn]")) {
    control.classList.toggle("unanswered", unanswered.includes(control.id));
  }
}

/** Drops the clicks that wait, and takes no more until that is acknowledged, as they would go to the wrong player. */
function halt() {
  unanswered = [];
  markUnanswered();
  document.getElementById("offline")?.setAttribute("hidden", "");
  lostClicks?.removeAttribute("hidden");
}

// A click means something only on the board that the click before it leads to, so it waits for that board.
document.addEventListener("click", (event) => {
  const control = event.target instanceof Element ? event.target.closest("[data-in-turn]") : null;
  if (!control || (unanswered.length === 0 && lostClicks?.hidden)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (lostClicks?.hidden) unanswered.push(control.id);
  else lostClicks?.querySelector("button")?.focus();
  markUnanswered();
}, { capture: true });

document.addEventListener("htmx:beforeRequest", ({ target }) => {
  if (!(target instanceof Element) || !target.matches("[data-in-turn]")) return;
  unanswered = [target.id];
  markUnanswered();
});

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (!(target instanceof Element) || !target.matches("main")) return;
  const [answered, ...waiting] = unanswered.splice(0);
  markUnanswered();
  // The same click again and nothing after it may be impatience, or may put a stone where one was just taken.
  const isOnlyRepeated = waiting.length > 0 && waiting.every((id) => id === answered);
  if (isOnlyRepeated && document.getElementById(answered)?.matches("button:enabled")) return halt();
  // The first one that can be played is sent, and the others wait for its answer.
  for (const id of waiting) document.getElementById(id)?.click();
});

document.addEventListener("request-failed", () => {
  if (unanswered.length > 0) halt();
});

/** A reload keeps these fields. `typed` is the list as it was before a mend. */
const DRAFT_FIELDS = ["moves", "starter", "typed", "ended", "winner", "light", "dark"];

/** @returns {{ key: string, form: HTMLFormElement } | null} The form, and the key that its draft is stored under. */
function draftedForm() {
  const moves = document.querySelector("[data-draft]");
  return moves instanceof HTMLTextAreaElement && moves.form ? { key: moves.dataset.draft ?? "", form: moves.form } : null;
}

/**
 * @param {HTMLFormElement} form
 * @returns {string} The values that a draft keeps, as a query.
 */
function draftOf(form) {
  const values = new FormData(form);
  return new URLSearchParams(DRAFT_FIELDS.map((name) => [name, String(values.get(name) ?? "")])).toString();
}

function keepDraft() {
  const drafted = draftedForm();
  if (drafted) sessionStorage.setItem(drafted.key, draftOf(drafted.form));
}

for (const type of ["input", "htmx:afterSettle"]) document.addEventListener(type, keepDraft);

window.addEventListener("pageshow", () => {
  const drafted = draftedForm();
  if (!drafted || document.querySelector("main [role=alert]")) return;
  const draft = sessionStorage.getItem(drafted.key);
  if (!draft) return;
  for (const [name, value] of new URLSearchParams(draft)) {
    const field = drafted.form.elements.namedItem(name);
    if (field instanceof HTMLInputElement && field.type === "radio") field.checked ||= value !== "";
    else if (field && "value" in field) field.value = value;
  }
  document.getElementById("move-list")?.dispatchEvent(new Event("input", { bubbles: true }));
});

// The mends are gone once one is chosen, and with them the place that the page was scrolled to.
document.addEventListener("htmx:beforeRequest", ({ target }) => {
  if (!(target instanceof Element) || !target.matches("[name=mend]")) return;
  const showBoard = () => document.getElementById("board")?.scrollIntoView();
  document.addEventListener("htmx:afterSettle", showBoard, { once: true });
});

// A refusal is about the list that was sent. Once the board shows another, the board alone says what is wrong.
document.addEventListener("htmx:afterSwap", ({ target }) => {
  if (!(target instanceof Element) || !target.matches("#board, main")) return;
  if (target.matches("#board")) document.getElementById("problem")?.remove();
  const reason = document.querySelector("#keep input");
  if (document.querySelector("#problem, #board > .caution") || !(reason instanceof HTMLInputElement) || reason.value) return;
  document.getElementById("keep")?.remove();
  document.getElementById("on-enter")?.setAttribute("value", "save");
});

document.addEventListener("htmx:afterSwap", () => {
  const moves = document.getElementById("move-list");
  if (moves && moves !== document.activeElement) moves.scrollTop = moves.scrollHeight;
});
