// Holds the style sheets to the browsers of `.browserslistrc`.

/** A browser that lacks one of these loses only a nicety. */
const features = [
  // Each engine has its own name for the parts of a progress bar.
  "selectors.-moz-progress-bar",
  "selectors.-webkit-progress-bar",
  "selectors.-webkit-progress-value",
  // The browser's own focus ring and ticks remain, and an outline has square corners.
  "selectors.focus-visible",
  "properties.accent-color",
  "properties.outline",
  // A phone is no projector, and its print dialogue chooses the paper.
  "selectors.fullscreen",
  "at-rules.page",
  "at-rules.page.size",
  "properties.resize",
  // A sheet of paper is then shown at its full size on a narrow screen.
  "properties.zoom",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: { "plugin/browser-compat": [true, { allow: { features } }] },
};
