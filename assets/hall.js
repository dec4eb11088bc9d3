// Runs the clocks on from what the server last said, and turns the projector's slides.

const SLIDE_TIME = 10000;

/** When the page last came from the server. */
let renewedAt = performance.now();
/** The round clock's phase as it was last shown. */
let lastPhase = Infinity;
let slide = 0;
let turnedAt = performance.now();
let isHeld = false;
/** @type {AudioContext | undefined} A browser allows sound only after a click. */
let sound;

/** @param {number} times */
function ring(times) {
  for (let nth = 0; sound && nth < times; nth++) {
    const [tone, volume, start] = [sound.createOscillator(), sound.createGain(), sound.currentTime + nth * 0.9];
    tone.frequency.value = 880;
    volume.gain.setValueAtTime(0.8, start);
    volume.gain.exponentialRampToValueAtTime(0.01, start + 0.8);
    tone.connect(volume).connect(sound.destination);
    tone.start(start);
    tone.stop(start + 0.8);
  }
}

/** @param {HTMLElement} clock Its `data-clock` is what was left of each of its phases. */
function runClock(clock) {
  let passed = clock.hasAttribute("data-running") ? performance.now() - renewedAt : 0;
  const phases = (clock.dataset.clock ?? "").split(" ").map(Number);
  let phase = 0;
  for (; phase < phases.length && passed >= phases[phase]; phase++) passed -= phases[phase];
  const seconds = phase < phases.length ? Math.ceil((phases[phase] - passed) / 1000) : 0;
  const [face, text] = [clock.querySelector(".face"), `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`];
  if (face && face.textContent !== text) face.textContent = text;
  clock.dataset.phase = String(phase);
  clock.classList.toggle("low", seconds <= 30 && clock.hasAttribute("data-running"));
  if (!clock.hasAttribute("data-signals")) return;
  if (phase > lastPhase) {
    ring(phase + 2);
    document.body.animate({ backgroundColor: ["#f6d57a", "transparent"] }, { duration: 1000, iterations: 6 });
  }
  lastPhase = phase;
}

function draw() {
  for (const clock of document.querySelectorAll("[data-clock]")) if (clock instanceof HTMLElement) runClock(clock);
  if (!isHeld && performance.now() - turnedAt > SLIDE_TIME) turn(1);
  const slides = document.querySelectorAll(".slide");
  slide = (slide + slides.length) % slides.length || 0;
  slides.forEach((each, index) => each.classList.toggle("shown", index === slide));
  document.querySelector("[data-hold]")?.setAttribute("aria-pressed", String(isHeld));
}

/** @param {number} by */
function turn(by) {
  [slide, turnedAt] = [slide + by, performance.now()];
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  if (document.querySelector("[data-signals]")) sound ??= new AudioContext();
  if (target.matches("[data-full-screen]")) void document.documentElement.requestFullscreen();
  if (target.matches("[data-hold]")) isHeld = !isHeld;
  if (target.dataset.turn) turn(Number(target.dataset.turn));
  draw();
});

document.addEventListener("page-renewed", () => {
  renewedAt = performance.now();
  draw();
});

setInterval(draw, 200);
draw();
