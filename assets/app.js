// Small conveniences. Every page works without them.

document.documentElement.classList.add("has-scripts");

/**
 * Runs `handle` for events on elements that match `selector`, also on those that htmx swaps in later.
 * @param {string} type
 * @param {string} selector
 * @param {(element: Element) => void} handle
 */
function on(type, selector, handle) {
  document.addEventListener(type, ({ target }) => {
    const element = target instanceof Element ? target.closest(selector) : null;
    if (element) handle(element);
  });
}

// The second click of a double click would land on whatever the next page has in that place.
document.addEventListener("click", (event) => {
  const control = event.target instanceof Element ? event.target.closest("a, button:not([type=button])") : null;
  if (event.detail < 2 || !control || control.closest("[data-repeats]")) return;
  event.preventDefault();
  event.stopPropagation();
}, { capture: true });

const SLOW_DOUBLE_TAP = 800;
const FINGERTIP = 24;
let lastTap = { x: 0, y: 0, time: -Infinity };

// A slower second tap is not counted as a double one, and would play the opponent's turn or confirm the next report.
document.addEventListener("click", (event) => {
  if (event.detail === 0 || !(event.target instanceof Element) || !event.target.closest("[data-one-tap] button")) return;
  const tap = { x: event.pageX, y: event.pageY, time: event.timeStamp };
  if (tap.time - lastTap.time < SLOW_DOUBLE_TAP && Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < FINGERTIP) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastTap = tap;
  }
}, { capture: true });

const QUICK_ENOUGH = 500;
let working = 0;

/** @param {boolean} isWorking What takes longer than a moment says so. */
function showProgress(isWorking) {
  const note = document.getElementById("working");
  clearTimeout(working);
  note?.setAttribute("hidden", "");
  if (isWorking) working = setTimeout(() => note?.removeAttribute("hidden"), QUICK_ENOUGH);
}

// On the window, so that it comes after whatever sends the form by script.
window.addEventListener("submit", ({ target, defaultPrevented }) => {
  if (!defaultPrevented && target instanceof HTMLFormElement && target.matches("[method=post]")) showProgress(true);
});
// A download leaves the page as it is, so nothing else would end the note.
on("click", "[data-downloads]", () => void setTimeout(() => showProgress(false)));
document.addEventListener("htmx:beforeRequest", () => showProgress(true));
for (const type of ["htmx:beforeSwap", "htmx:afterRequest", "request-failed", "pageshow"]) window.addEventListener(type, () => showProgress(false));

// A browser may report a refused upload as a broken connection, so its size is checked here first.
on("change", "[data-most-bytes]", (field) => {
  if (!(field instanceof HTMLInputElement)) return;
  const isTooLarge = [...field.files ?? []].reduce((sum, file) => sum + file.size, 0) > Number(field.dataset.mostBytes);
  field.setCustomValidity(isTooLarge ? field.dataset.tooLarge ?? "" : "");
  if (field.reportValidity() && field.matches("[data-sends-itself]")) field.form?.querySelector("button")?.click();
});

/**
 * Shows only the fields that apply to what is chosen above them. A part's `data-if` or `data-unless` lists choices, as
 * `name=value`, as `name=*` for any value but a blank, or as one of the `data-settings` of a radio button.
 * @param {HTMLFormElement} form
 */
function showWhatApplies(form) {
  const chosen = new Set();
  const isAnyChosen = (/** @type {string} */ choices) => choices.split(" ").some((choice) => chosen.has(choice));
  for (const part of form.querySelectorAll("[data-if], [data-unless], input:checked, select")) {
    if (part instanceof HTMLInputElement || part instanceof HTMLSelectElement) {
      if (!part.value || part.closest("[hidden]")) continue;
      for (const choice of [`${part.name}=${part.value}`, `${part.name}=*`]) chosen.add(choice);
      for (const setting of part.dataset.settings?.split(" ") ?? []) chosen.add(setting);
    } else if (part instanceof HTMLElement) {
      part.hidden = part.dataset.if ? !isAnyChosen(part.dataset.if) : isAnyChosen(part.dataset.unless ?? "");
    }
  }
}

function showWhatAppliesEverywhere() {
  for (const form of document.forms) if (form.querySelector("[data-if], [data-unless]")) showWhatApplies(form);
}

// A browser puts back what was chosen before a reload by the time of `pageshow`.
for (const type of ["change", "page-renewed"]) document.addEventListener(type, showWhatAppliesEverywhere);
window.addEventListener("pageshow", showWhatAppliesEverywhere);
showWhatAppliesEverywhere();

on("click", "[data-choose]", (button) => {
  const choice = document.getElementById(button.getAttribute("data-choose") ?? "");
  choice?.click();
  choice?.focus();
});

// A pupil who comes back to "Where do I play?" finds their own name there.
on("input", "[data-remember]", (field) => {
  if (field instanceof HTMLInputElement) history.replaceState(null, "", `?${new URLSearchParams({ [field.name]: field.value })}`);
});

on("click", "[data-opens]", (button) => {
  const form = document.getElementById(button.getAttribute("data-opens") ?? "");
  if (!(form instanceof HTMLFormElement)) return;
  form.reset();
  form.hidden = !form.hidden;
  button.setAttribute("aria-expanded", String(!form.hidden));
  // With the focus inside it, the form is left as it is when the page renews itself.
  const first = form.querySelector("[type=radio]");
  if (first instanceof HTMLElement) first.focus({ preventScroll: true });
  form.scrollIntoView({ block: "nearest" });
});

// A tap on the last number that a count lacks sends it. The arrow keys only choose, and their clicks have no position.
document.addEventListener("click", ({ target, clientX, clientY }) => {
  const form = target instanceof HTMLInputElement && target.type === "radio" ? target.form : null;
  const send = form?.querySelector("[data-sends]");
  if (send instanceof HTMLElement && (clientX || clientY) && form?.checkValidity()) send.click();
});

document.addEventListener("click", ({ target }) => {
  const menu = document.querySelector(".menu[open]");
  if (target instanceof Node && !menu?.contains(target)) menu?.removeAttribute("open");
});

on("click", "[data-print]", () => window.print());

on("click", "[data-tick-all]", (button) => {
  const inputs = button.closest("fieldset, tbody, details")?.querySelectorAll("input") ?? [];
  const boxes = [...inputs].filter((input) => input.type === "checkbox");
  // A box that is marked so is ticked only by itself, as a greeting that might be a name is.
  const tick = boxes.some((box) => !box.checked && !box.matches("[data-alone]"));
  for (const box of boxes.filter((each) => !tick || !each.matches("[data-alone]"))) box.checked = tick;
});

on("change", "[data-show-password]", (box) => {
  const field = box.closest("form")?.querySelector("[name=password]");
  field?.setAttribute("type", box.matches(":checked") ? "text" : "password");
});

document.addEventListener("keydown", (event) => {
  const isTyping = event.target instanceof Element && event.target.matches("input, textarea, select");
  if (isTyping || event.altKey || event.ctrlKey || event.metaKey) return;
  const control = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
  if (control instanceof HTMLElement) control.click();
});

// The arrow keys move to the nearest point of the board that can be played in that direction.
document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[key];
  const board = target instanceof Element ? target.closest("#board") : null;
  if (!way || !board || !(target instanceof Element)) return;
  event.preventDefault();
  const centre = (/** @type {Element} */ element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const [x, y] = centre(target);
  const effort = (/** @type {Element} */ point) => {
    const [across, down] = [centre(point)[0] - x, centre(point)[1] - y];
    const ahead = across * way[0] + down * way[1];
    return ahead > 1 ? ahead + 3 * Math.abs(across * way[1] + down * way[0]) : Infinity;
  };
  const points = [...board.querySelectorAll("[name=point]")].filter((point) => effort(point) < Infinity || target === board);
  const nearest = points.sort((a, b) => effort(a) - effort(b))[0];
  if (nearest instanceof HTMLElement) nearest.focus();
});

/** The id of the part of the page that had the focus before a swap. */
let focusedPart = "";
let wasFinished = false;

document.addEventListener("htmx:beforeSwap", () => {
  focusedPart = document.activeElement?.closest('[id][tabindex="-1"]')?.id ?? "";
  wasFinished = document.querySelector(".finale") !== null;
});

document.addEventListener("htmx:afterSwap", ({ target }) => {
  // Without this, a keyboard user is sent back to the top after every result.
  if (document.activeElement === document.body) document.getElementById(focusedPart)?.focus({ preventScroll: true });
  if (target instanceof Element) target.querySelector("[role=alert]")?.scrollIntoView({ block: "center" });
  // The last result is often entered far down the page, and the winners appear at its top.
  if (!wasFinished) document.querySelector(".finale")?.scrollIntoView({ block: "center" });
});

/** On a phone, the open round may be beyond the edge of its row. Only the row is scrolled, and never the page. */
function showCurrentRound() {
  for (const current of document.querySelectorAll(".rounds [aria-current=page]")) {
    const [own, row] = [current.getBoundingClientRect(), current.parentElement?.getBoundingClientRect()];
    if (!row || (own.left >= row.left && own.right <= row.right)) continue;
    current.parentElement?.scrollBy(own.left - row.left - (row.width - own.width) / 2, 0);
  }
}

document.addEventListener("page-renewed", showCurrentRound);
showCurrentRound();
