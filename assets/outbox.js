// Keeps each report, also over a reload, until the program has ruled on it or it is discarded.

const KEY = "unsent-reports";
const PATIENCE = 10000;

/** @typedef {{ action: string, body: string, about: string }} Report */

const outbox = document.getElementById("outbox");
/** @type {Set<string>} The addresses of the reports that have just been made, and are no cause for a warning yet. */
const underWay = new Set();

/** @returns {Report[]} */
function stored() {
  return JSON.parse(localStorage.getItem(KEY) ?? "[]");
}

/** @returns {Report[]} Those that wait for the arbiter to send them again. */
function unsent() {
  return stored().filter((report) => !underWay.has(report.action));
}

/**
 * A match has one report at most, the latest.
 * @param {string} action
 * @param {Report} [report]
 */
function store(action, report) {
  const others = stored().filter((other) => other.action !== action);
  localStorage.setItem(KEY, JSON.stringify(report ? [...others, report] : others));
  show();
}

function show() {
  const template = document.getElementById("unsent");
  const list = outbox?.querySelector("details");
  if (!outbox || !list || !(template instanceof HTMLTemplateElement)) return;
  const rows = unsent().map((report) => {
    const row = document.importNode(template.content, true);
    row.querySelector("[data-about]")?.append(report.about);
    row.querySelector("[data-discard]")?.addEventListener("click", () => store(report.action));
    return row;
  });
  // Several reports are folded away, since they would cover a phone's screen.
  if (rows.length <= 1 || rows.length > list.querySelectorAll("li").length) list.open = rows.length <= 1;
  list.querySelector("ul")?.replaceChildren(...rows);
  list.querySelector("[data-count]")?.replaceChildren(String(rows.length));
  outbox.hidden = rows.length === 0;
}

/**
 * Stores a report before it leaves, since the page may be reloaded while it waits for the answer.
 * @param {Report} report
 */
function begin(report) {
  underWay.add(report.action);
  store(report.action, report);
}

/**
 * Whether a reply is one of the program's pages, and not a proxy's error, a network's login page or nothing at all.
 * @param {XMLHttpRequest} request
 */
function isAnswered(request) {
  return request.responseText.includes("data-dokuztas");
}

/**
 * Keeps a report unless the program has ruled on it. After a login, or once there is room on the disk, one that it
 * turned away can still go through.
 * @param {Report} report
 * @param {XMLHttpRequest} request
 */
function settle(report, request) {
  const isRuledOn = isAnswered(request) && ![401, 403, 408].includes(request.status) && request.status < 500;
  underWay.delete(report.action);
  store(report.action, isRuledOn ? undefined : report);
}

/**
 * Sends the reports in turn, until one is not saved. The page then shows the program's last answer.
 * @param {Report[]} reports
 * @returns {Promise<void>}
 */
async function send([report, ...later]) {
  if (!report) return show();
  const request = new XMLHttpRequest();
  request.open("POST", report.action);
  request.timeout = PATIENCE;
  request.send(new URLSearchParams(report.body));
  await new Promise((resolve) => request.addEventListener("loadend", resolve));
  settle(report, request);
  if (!isAnswered(request)) return;
  const isSaved = request.responseURL !== report.action;
  if (isSaved) return later.length > 0 ? send(later) : location.assign(request.responseURL);
  const answer = new DOMParser().parseFromString(request.responseText, "text/html").querySelector("main");
  const main = document.querySelector("main");
  main?.replaceChildren(...(answer?.childNodes ?? []));
  /** @type {any} */ (window).htmx.process(main);
  document.dispatchEvent(new Event("page-renewed"));
  main?.querySelector("[role=alert]")?.scrollIntoView({ block: "center" });
}

/**
 * @param {HTMLFormElement} form
 * @param {FormData} fields
 * @returns {Report}
 */
function reportOf(form, fields) {
  const body = new URLSearchParams([...fields].map(([name, value]) => [name, String(value)])).toString();
  return { action: form.action, body, about: form.dataset.keep ?? "" };
}

/** @type {HTMLButtonElement | null} The last button pressed. A submit event names it only from iOS 15.4 on. */
let pressed = null;

document.addEventListener("click", ({ target }) => {
  pressed = target instanceof Element ? target.closest("button") : null;
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || !form.matches("[data-keep]")) return;
  event.preventDefault();
  if (form.matches(".htmx-request")) return;
  const fields = new FormData(form);
  if (pressed?.form === form && pressed.name) fields.set(pressed.name, pressed.value);
  form.classList.add("htmx-request");
  const report = reportOf(form, fields);
  begin(report);
  void send([report]).finally(() => form.classList.remove("htmx-request"));
});

outbox?.querySelector("[data-send]")?.addEventListener("click", async ({ currentTarget: button }) => {
  if (!(button instanceof HTMLButtonElement)) return;
  button.disabled = true;
  await send(unsent());
  button.disabled = false;
});

// The request itself is listened to, since its form may have left the page by the time that it ends.
document.addEventListener("htmx:beforeRequest", (event) => {
  if (!(event instanceof CustomEvent)) return;
  const form = event.target;
  const request = /** @type {XMLHttpRequest} */ (event.detail.xhr);
  const isReport = form instanceof HTMLFormElement && form.matches("[data-keep]");
  const report = isReport ? reportOf(form, event.detail.requestConfig.formData) : undefined;
  if (report) begin(report);
  const end = () => {
    if (report) settle(report, request);
    else document.getElementById("offline")?.toggleAttribute("hidden", isAnswered(request));
    if (!isAnswered(request)) document.dispatchEvent(new Event("request-failed"));
  };
  for (const type of ["load", "error", "timeout"]) request.addEventListener(type, end);
});

// Only one of the program's own pages may replace what is on the screen.
document.addEventListener("htmx:beforeSwap", (event) => {
  if (event instanceof CustomEvent && !isAnswered(event.detail.xhr)) event.detail.shouldSwap = false;
});

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element) target.closest("[data-dismiss]")?.closest("p")?.setAttribute("hidden", "");
});

show();
