// Keeps a report that could not be sent, also over a reload, until it is sent again or discarded.

const KEY = "unsent-reports";
const PATIENCE = 10000;

/** @typedef {{ action: string, body: string, about: string }} Report */

/** @returns {Report[]} */
function stored() {
  return JSON.parse(localStorage.getItem(KEY) ?? "[]");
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
  if (!(template instanceof HTMLTemplateElement)) return;
  const rows = stored().map((report) => {
    const row = document.importNode(template.content, true);
    row.querySelector("[data-about]")?.append(report.about);
    row.querySelector("[data-send]")?.addEventListener("click", () => send(report));
    row.querySelector("[data-discard]")?.addEventListener("click", () => store(report.action));
    return row;
  });
  document.getElementById("outbox")?.replaceChildren(...rows);
}

/** @param {Report} report */
async function send(report) {
  try {
    const body = new URLSearchParams(report.body);
    const reply = await fetch(report.action, { method: "POST", body, signal: AbortSignal.timeout(PATIENCE) });
    const answer = new DOMParser().parseFromString(await reply.text(), "text/html").querySelector("main");
    if (!answer) throw new Error(reply.statusText);
    // After a login, or once there is room on the disk, it can still go through.
    store(report.action, reply.status === 401 || reply.status >= 500 ? report : undefined);
    if (reply.redirected) return location.assign(reply.url);
    const main = document.querySelector("main");
    main?.replaceChildren(...answer.childNodes);
    /** @type {any} */ (window).htmx.process(main);
    main?.querySelector("[role=alert]")?.scrollIntoView({ block: "center" });
  } catch {
    store(report.action, report);
  }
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

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (event.defaultPrevented || !(form instanceof HTMLFormElement) || !form.matches("[data-keep]")) return;
  event.preventDefault();
  if (form.matches(".htmx-request")) return;
  const fields = new FormData(form);
  if (event.submitter instanceof HTMLButtonElement && event.submitter.name) fields.set(event.submitter.name, event.submitter.value);
  form.classList.add("htmx-request");
  void send(reportOf(form, fields)).finally(() => form.classList.remove("htmx-request"));
});

for (const type of ["htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(type, (event) => {
    const form = event.target;
    if (event instanceof CustomEvent && form instanceof HTMLFormElement && form.matches("[data-keep]")) {
      store(form.action, reportOf(form, event.detail.requestConfig.formData));
    } else {
      document.getElementById("offline")?.removeAttribute("hidden");
    }
  });
}

document.addEventListener("htmx:beforeSwap", (event) => {
  const form = event instanceof CustomEvent ? event.detail.requestConfig.elt : null;
  if (form instanceof HTMLFormElement && form.matches("[data-keep]")) store(form.action);
});

show();
