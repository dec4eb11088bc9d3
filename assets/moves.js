// Entering a move list: the board takes every click in its turn, and leaving the page loses nothing.

/** @type {string[]} The ids of what was clicked while the board was waiting for the program. */
let waiting = [];
let isBusy = false;

// A click means something only on the board that the click before it leads to, so it waits for that board.
document.addEventListener("click", (event) => {
  const control = event.target instanceof Element ? event.target.closest("[data-in-turn]") : null;
  if (!control || !isBusy) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  waiting.push(control.id);
}, { capture: true });

document.addEventListener("htmx:beforeRequest", ({ target }) => {
  if (target instanceof Element && target.matches("[data-in-turn]")) isBusy = true;
});

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (!(target instanceof Element) || !target.matches("main")) return;
  isBusy = false;
  // A point that cannot be played on the new board does nothing, as it would have done without the wait.
  while (!isBusy && waiting.length > 0) document.getElementById(waiting.shift() ?? "")?.click();
});

// After a lost click the later ones would go to the wrong player.
document.addEventListener("request-failed", () => {
  isBusy = false;
  waiting = [];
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
