// Lists the members of web interfaces that a browser of `.browserslistrc` lacks, for `no-restricted-properties`.
// eslint-plugin-compat sees only globals, and so passes `AbortSignal.timeout` and `event.submitter`.

import data from "@mdn/browser-compat-data/forLegacyNode";
import browserslist from "browserslist";

const STATIC = "_static";

const browsers = browserslist().map((browser) => {
  const [name, version] = browser.split(" ");
  return { name: name === "ios_saf" ? "safari_ios" : name, version: parseFloat(version) };
});

/**
 * @param {import("@mdn/browser-compat-data").Identifier} feature
 * @returns {boolean}
 */
function isEverywhere(feature) {
  return browsers.every(({ name, version }) => {
    const supports = [feature.__compat?.support[name] ?? []].flat();
    const whole = supports.filter((each) => !(each.prefix || each.alternative_name || each.flags || each.partial_implementation));
    return whole.some((each) => parseFloat(String(each.version_added).replace("≤", "")) <= version);
  });
}

const members = [data.api, data.javascript.builtins].flatMap(Object.entries).flatMap(([owner, features]) => {
  return Object.entries(features).map(([name, feature]) => ({ owner, name, isSafe: isEverywhere(feature) }));
});
const safeNames = new Set(members.filter(({ isSafe }) => isSafe).map(({ name }) => name.replace(STATIC, "")));

/** The linter knows no types, so a member of an instance is listed only if no interface has a safe one of its name. */
export const tooNew = [
  ...members
    .filter(({ name, isSafe }) => name.endsWith(STATIC) && !isSafe)
    .map(({ owner, name }) => ({ object: owner, property: name.replace(STATIC, "") })),
  ...[...new Set(members.map(({ name }) => name))].filter((name) => !safeNames.has(name)).map((property) => ({ property })),
];
