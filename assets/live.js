// Keeps the page up to date, and says when the program cannot be reached.

const BETWEEN_POLLS = 800;
const PATIENCE = 4000;
/** One lost poll is not worth a warning. */
const FAILURES_BEFORE_WARNING = 2;

/**
 * The two vendored libraries, as far as they are used here.
 * @type {{
 *   htmx: { process(element: Element): void },
 *   Idiomorph: { morph(old: Element, fresh: Element, options: object): void },
 * }}
 */
const libraries = /** @type {any} */ (window);

let failures = 0;
/** A page that changes under a finger gets the tap in the wrong place. */
let pressedAt = -Infinity;

/** @param {Element} control */
function isEdited(control) {
  if (control instanceof HTMLSelectElement) {
    return control.selectedIndex !== Math.max(0, [...control.options].findIndex((option) => option.defaultSelected));
  }
  if (!(control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement)) return false;
  const isTicked = control instanceof HTMLInputElement && control.checked !== control.defaultChecked;
  return isTicked || (control.value !== control.defaultValue && !["checkbox", "radio"].includes(control.type));
}

/**
 * Such a form also keeps the version that it was begun on, so the program notices if it is out of date.
 * @param {Node} node
 */
function isBeingFilledIn(node) {
  if (!(node instanceof HTMLFormElement)) return false;
  const controls = [...node.querySelectorAll("input, textarea, select")];
  return controls.some((control) => isEdited(control) || control === document.activeElement);
}

/** @param {Node} node */
function holdsTyping(node) {
  return node instanceof Element && [node, ...node.querySelectorAll("form")].some(isBeingFilledIn);
}

/**
 * Equal for a form and its renewed twin.
 * @param {HTMLFormElement} form
 */
function purposeOf(form) {
  const inputs = [...form.querySelectorAll("input")].filter((input) => input.name !== "version");
  return [form.getAttribute("action"), ...inputs.map((input) => (input.type === "hidden" ? input.value : input.name))].join();
}

/**
 * Moves each form that is being filled in to where its twin has appeared. One without a twin is marked as out of date.
 * @param {Element} main
 * @param {Element[]} leftovers The parts of the old page that were kept for such a form.
 */
function putBack(main, leftovers) {
  const [forms, focused] = [[...main.querySelectorAll("form")], document.activeElement];
  const isLeftOver = (/** @type {Element} */ form) => leftovers.some((part) => part.contains(form));
  for (const form of forms.filter(isBeingFilledIn)) {
    const twin = forms.find((other) => !isBeingFilledIn(other) && !isLeftOver(other) && purposeOf(other) === purposeOf(form));
    if (!twin || !form.querySelector("input:not([type=hidden]), textarea, select")) continue;
    twin.closest("details")?.setAttribute("open", "");
    twin.replaceWith(form);
  }
  for (const part of leftovers.filter((part) => !(part instanceof HTMLFormElement))) {
    if (holdsTyping(part)) part.classList.add("outdated");
    else part.remove();
  }
  if (focused instanceof HTMLElement && focused !== document.activeElement) focused.focus({ preventScroll: true });
}

/** @param {HTMLElement} marker */
function addressOf(marker) {
  const search = document.querySelector("main form[role=search][hx-get]");
  if (!(search instanceof HTMLFormElement)) return marker.dataset.url ?? "";
  return `${search.action}?${new URLSearchParams([...new FormData(search)].map(([name, value]) => [name, String(value)]))}`;
}

/**
 * Gives up on a request after so many milliseconds. `AbortSignal.timeout` is too new for the phones in a hall.
 * @param {number} time
 */
function within(time) {
  const request = new AbortController();
  setTimeout(() => request.abort(), time);
  return { signal: request.signal };
}

/** @param {HTMLElement} marker */
async function refresh(marker) {
  const address = addressOf(marker);
  const reply = await fetch(address, within(3 * PATIENCE));
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("main[data-dokuztas]");
  if (!fresh) throw new Error("Something other than the program answered.");
  const main = document.querySelector("main");
  // The user may have moved on meanwhile; the next poll then asks again.
  const isBusy = document.querySelector(".htmx-request") || performance.now() - pressedAt < 400;
  if (!main || !marker.isConnected || isBusy || address !== addressOf(marker) || reply.status >= 500) return;
  // Logged out, or the page is gone: what is typed stays until it is sent.
  if ((!reply.ok || reply.redirected) && holdsTyping(main)) return marker.remove();
  const leftovers = /** @type {Element[]} */ ([]);
  libraries.Idiomorph.morph(main, fresh, {
    callbacks: {
      beforeNodeMorphed: (/** @type {Node} */ old) => !isBeingFilledIn(old),
      beforeNodeRemoved: (/** @type {Node} */ old) => {
        if (!(old instanceof Element)) return true;
        if (holdsTyping(old)) leftovers.push(old);
        return !holdsTyping(old) && !old.matches("[data-stays]");
      },
      beforeAttributeUpdated: (/** @type {string} */ name) => name !== "open",
    },
  });
  putBack(main, leftovers);
  libraries.htmx.process(main);
  document.dispatchEvent(new Event("page-renewed"));
}

/** @param {boolean} isWaking After a sleep the clocks are wrong, also if nothing has changed. */
async function poll(isWaking) {
  const marker = document.getElementById("live");
  try {
    const reply = await fetch(`/live?${marker?.dataset.ask ?? 0}`, within(PATIENCE));
    if (!reply.ok) throw new Error(reply.statusText);
    const hasClocks = document.querySelector("[data-clock]");
    if (marker && (reply.status === 200 || (hasClocks && (isWaking || failures > 0)))) await refresh(marker);
    failures = 0;
  } catch {
    failures += 1;
  }
  document.getElementById("lost")?.toggleAttribute("hidden", failures < FAILURES_BEFORE_WARNING);
}

async function keepPolling() {
  for (let last = Date.now(); ; ) {
    await new Promise((resolve) => setTimeout(resolve, BETWEEN_POLLS));
    if (document.hidden) continue;
    await poll(Date.now() - last > PATIENCE);
    last = Date.now();
  }
}

for (const type of ["pointerdown", "pointerup"]) {
  document.addEventListener(type, () => (pressedAt = performance.now()));
}
document.addEventListener("htmx:afterSwap", () => document.dispatchEvent(new Event("page-renewed")));
void keepPolling();
