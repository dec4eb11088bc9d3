// Saves a picture as PNG, which chat programs take, and copies a text.

/** @param {HTMLAnchorElement} link It leads to the picture as SVG. */
async function saveAsPng(link) {
  const picture = new Image();
  picture.src = link.href;
  await picture.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: picture.width, height: picture.height });
  canvas.getContext("2d")?.drawImage(picture, 0, 0);
  const download = link.download.replace(/svg$/, "png");
  Object.assign(document.createElement("a"), { href: canvas.toDataURL("image/png"), download }).click();
}

/** @param {HTMLElement} button */
function copy(button) {
  const text = document.getElementById(button.dataset.copy ?? "");
  if (!(text instanceof HTMLTextAreaElement)) return;
  text.select();
  // The clipboard's own interface is withheld over plain HTTP, which is how a phone reaches the program.
  const isCopied = document.execCommand("copy");
  if (isCopied && button.nextElementSibling) button.nextElementSibling.textContent = button.dataset.done ?? "";
}

document.addEventListener("click", (event) => {
  const control = event.target instanceof Element ? event.target.closest("[data-png], [data-copy]") : null;
  if (control instanceof HTMLAnchorElement) {
    event.preventDefault();
    void saveAsPng(control);
  } else if (control instanceof HTMLElement) {
    copy(control);
  }
});
