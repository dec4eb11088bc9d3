// Runs the clocks on from what the server last said, and keeps the screen on meanwhile.

/** When the page last came from the server. */
let renewedAt = performance.now();
/** @type {Map<string, number>} The phase in which each of the round clock's countdowns was last shown. */
let lastPhases = new Map();
/** @type {AudioContext | undefined} A browser allows sound only after a click. */
let sound;

/** @param {number} times */
function ring(times) {
  for (let nth = 0; sound && nth < times; nth++) {
    const [tone, volume, start] = [sound.createOscillator(), sound.createGain(), sound.currentTime + nth * 0.9];
    tone.frequency.value = 880;
    volume.gain.setValueAtTime(0.8, start);
    volume.gain.setTargetAtTime(0, start, 0.18);
    tone.connect(volume).connect(sound.destination);
    tone.start(start);
    tone.stop(start + 0.8);
  }
}

/**
 * @param {HTMLElement} clock Its `data-clock` is what was left of each of its phases.
 * @returns {number} The phase that it is in.
 */
function runClock(clock) {
  let passed = clock.hasAttribute("data-running") ? performance.now() - renewedAt : 0;
  const phases = (clock.dataset.clock ?? "").split(" ").map(Number);
  let phase = 0;
  for (; phase < phases.length && passed >= phases[phase]; phase++) passed -= phases[phase];
  const seconds = phase < phases.length ? Math.ceil((phases[phase] - passed) / 1000) : 0;
  const face = clock.querySelector(".face");
  const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  if (face && face.textContent !== text) face.textContent = text;
  clock.dataset.phase = String(phase);
  clock.classList.toggle("low", seconds <= 30 && clock.hasAttribute("data-running"));
  return phase;
}

/** @param {number} phase That of the countdown with furthest to go. */
function showButtons(phase) {
  for (const button of document.querySelectorAll("[data-phases]")) {
    const [first, last] = (button.getAttribute("data-phases") ?? "").split(" ").map(Number);
    button.toggleAttribute("hidden", phase < first || phase > last);
  }
}

function tick() {
  const phases = /** @type {Map<string, number>} */ (new Map());
  for (const clock of document.querySelectorAll("[data-clock]")) {
    if (!(clock instanceof HTMLElement)) continue;
    const phase = runClock(clock);
    if (clock.dataset.signals) phases.set(clock.dataset.signals, phase);
  }
  showButtons(Math.min(...phases.values()));
  const ended = [...phases].find(([times, phase]) => phase > (lastPhases.get(times) ?? Infinity));
  lastPhases = phases;
  if (!ended) return;
  ring(ended[1] + 2);
  document.body.animate({ backgroundColor: ["#f6d57a", "transparent"] }, { duration: 1000, iterations: 6 });
  document.dispatchEvent(new Event("phase-changed"));
}

/** Only a page on the laptop itself may do this, and only while it is in view. The hall's page says what else to do. */
async function stayAwake() {
  if (!("wakeLock" in navigator) || document.hidden) return;
  // eslint-disable-next-line compat/compat, no-restricted-properties -- The line above has asked whether it is there.
  const lock = await navigator.wakeLock.request("screen").catch(() => null);
  document.documentElement.classList.toggle("stays-awake", lock !== null);
  lock?.addEventListener("release", () => document.documentElement.classList.remove("stays-awake"));
}

document.addEventListener("click", () => {
  if (document.querySelector("[data-signals]")) sound ??= new AudioContext();
});

document.addEventListener("page-renewed", () => {
  renewedAt = performance.now();
  tick();
});

document.addEventListener("visibilitychange", stayAwake);
void stayAwake();
setInterval(tick, 200);
tick();
