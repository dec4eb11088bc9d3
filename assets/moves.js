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

function keepDraft() {
  const moves = document.querySelector("[data-draft]");
  if (moves instanceof HTMLTextAreaElement) sessionStorage.setItem(moves.dataset.draft ?? "", moves.value);
}

for (const type of ["input", "htmx:afterSettle"]) document.addEventListener(type, keepDraft);

window.addEventListener("pageshow", () => {
  const moves = document.querySelector("[data-draft]");
  if (!(moves instanceof HTMLTextAreaElement) || document.querySelector("main [role=alert]")) return;
  const draft = sessionStorage.getItem(moves.dataset.draft ?? "");
  if (!draft || draft === moves.defaultValue) return;
  moves.value = draft;
  moves.dispatchEvent(new Event("input", { bubbles: true }));
});

document.addEventListener("htmx:afterSwap", () => {
  const moves = document.getElementById("move-list");
  if (moves && moves !== document.activeElement) moves.scrollTop = moves.scrollHeight;
});
