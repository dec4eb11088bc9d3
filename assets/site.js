// The script of a published file, which replays its games. Without it, a game is shown as its list of turns.

/**
 * Returns where a point such as `d6` is on the drawing.
 * @param {string} point
 */
function placeOf(point) {
  return `translate(${100 * (point.charCodeAt(0) - 96)} ${100 * (8 - Number(point[1]))})`;
}

/**
 * Draws the stones after these turns, and marks the last of them. They were verified, so no rule is needed here.
 * @param {string[]} turns
 * @param {string[]} sides The side that starts comes first.
 */
function draw(turns, sides) {
  const stones = new Map();
  let marks = "";
  for (const [index, turn] of turns.entries()) {
    const [, from, to, taken] = /^(?:(..)-)?([a-g][1-7])(?:x(..))?$/.exec(turn) ?? [];
    stones.delete(from);
    stones.delete(taken);
    if (to) stones.set(to, sides[index % 2]);
    marks = [
      from && `<circle class="mark from" r="46" transform="${placeOf(from)}"/>`,
      to && `<circle class="mark" r="46" transform="${placeOf(to)}"/>`,
      taken && `<path class="mark taken" d="M-26-26L26 26M26-26L-26 26" transform="${placeOf(taken)}"/>`,
    ].join("");
  }
  const piece = (/** @type {string[]} */ [point, side]) =>
    `<g class="piece ${side}" transform="${placeOf(point)}"><circle r="38"/><circle r="23"/></g>`;
  return [...stones].map(piece).join("") + marks;
}

/**
 * Puts a board above a list of turns.
 * @param {HTMLElement} list
 */
function setUp(list) {
  const [variant, starter] = (list.dataset.game ?? "").split(" ");
  const template = document.getElementById(variant);
  const player = template instanceof HTMLTemplateElement ? template.content.firstElementChild?.cloneNode(true) : null;
  if (!(player instanceof Element)) return;
  const [board, slider, caption] = [player.querySelector("svg"), player.querySelector("input"), player.querySelector("output")];
  if (!board || !slider || !caption) return;
  const turns = (list.textContent ?? "").split(" ");
  const stones = board.appendChild(document.createElementNS(board.namespaceURI, "g"));
  const show = () => {
    const shown = turns.slice(0, slider.valueAsNumber);
    stones.innerHTML = draw(shown, starter === "light" ? ["light", "dark"] : ["dark", "light"]);
    caption.value = `${shown.length} / ${turns.length} ${shown[shown.length - 1] ?? ""}`;
  };
  // The drawing's own description is that of an empty board.
  board.setAttribute("aria-hidden", "true");
  slider.max = String(turns.length);
  slider.addEventListener("input", show);
  for (const button of player.querySelectorAll("button")) {
    button.addEventListener("click", () => {
      slider.valueAsNumber += Number(button.dataset.step);
      show();
    });
  }
  list.before(player);
  show();
}

document.addEventListener("toggle", ({ target }) => {
  if (!(target instanceof HTMLDetailsElement) || target.querySelector(".player")) return;
  for (const list of target.querySelectorAll(":scope > [data-game]")) if (list instanceof HTMLElement) setUp(list);
}, { capture: true });

// A match of a bracket leads to its story, which is folded away.
document.addEventListener("click", ({ target }) => {
  const link = target instanceof Element ? target.closest("a") : null;
  const story = document.getElementById(link?.hash.slice(1) ?? "");
  for (let part = story; part instanceof HTMLDetailsElement; part = part.parentElement) part.open = true;
});
