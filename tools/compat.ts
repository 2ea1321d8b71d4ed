/**
 * What a browser in `web/browsers.json` lacks, by MDN's data, as JSON.
 *
 *   compat.ts FILE.css    what those styles use of it
 *   compat.ts             all of it that a script could reach: `Name`, `Name.member`, `Name.member_static`
 */

/// <reference lib="deno.ns" />

import mdn from "@mdn/browser-compat-data/forLegacyNode";
import type { BrowserName, Identifier } from "@mdn/browser-compat-data/types";
import browsers from "../web/browsers.json" with { type: "json" };

/** Without these a page looks a little plainer, and works the same. */
const NICETIES = [
  /^:*-(webkit|moz)-/,
  /^(::backdrop|::marker|:focus-visible|@page|size)$/,
  /^(accent-color|cursor|overscroll-behavior|print-color-adjust|scrollbar|text-wrap)/,
  /: (anywhere|auto-phrase|safe)$/,
];

const UNITS = {
  container_query_length_units: /\dcq(w|h|i|b|min|max)\b/,
  viewport_percentage_units_dynamic: /\ddv(w|h|i|b|min|max)\b/,
  viewport_percentage_units_large: /\dlv(w|h|i|b|min|max)\b/,
  viewport_percentage_units_small: /\dsv(w|h|i|b|min|max)\b/,
  lh: /\dlh\b/,
};

/** A prefix counts as support, since the build adds it. */
function isLacking(feature?: Identifier): boolean {
  const support = feature?.__compat?.support;
  return !!support && Object.entries(browsers).some(([name, oldest]) => {
    const history = [support[name.replace("ios", "safari_ios") as BrowserName] ?? []].flat();
    return !history.some(({ version_added, flags }) =>
      !flags && parseFloat(String(version_added).replace("≤", "")) <= oldest
    );
  });
}

const partsOf = (feature: Identifier) =>
  Object.entries(feature).filter(([name]) => name !== "__compat") as [string, Identifier][];

function* lackingInStyles(css: string): Generator<string> {
  const { properties, selectors, types, "at-rules": atRules } = mdn.css;
  const functions = Object.fromEntries(
    [types, ...Object.values(types)].flatMap((type) => partsOf(type as Identifier)).reverse(),
  );
  const named = (text: string, pattern: RegExp, features: Identifier) =>
    [...text.matchAll(pattern)].filter(([, name]) => isLacking(features[name])).map(([all]) => all);
  for (const [, head] of css.matchAll(/([^{};]+)\{/g)) {
    yield* named(head, /::?([a-z-]+)/g, selectors);
    yield* named(head, /@([a-z-]+)/g, atRules);
  }
  for (const [, property, value] of css.matchAll(/(?<=[{;])\s*([\w-]+):([^{};]*)(?=[;}])/g)) {
    const feature = properties[property];
    if (isLacking(feature)) yield property;
    else if (feature) {
      yield* named(value, /(?<![\w-])([a-z-]+)/g, feature).map((word) => `${property}: ${word}`);
    }
    yield* named(value, /(?<![\w-])([a-z-]+)\(/g, functions);
    if (value.includes("(from ")) yield "relative colours";
    for (const [unit, pattern] of Object.entries(UNITS)) {
      if (pattern.test(value) && isLacking(types.length[unit])) yield unit;
    }
  }
}

function lackingInScript(): string[] {
  return [mdn.javascript.builtins, mdn.api].flatMap(partsOf).flatMap(([name, feature]) =>
    isLacking(feature) ? [name] : partsOf(feature)
      .filter(([, member]) => isLacking(member))
      .map(([member]) => `${name}.${member}`)
  );
}

const [styles] = Deno.args;
const lacking = styles
  ? new Set(lackingInStyles(Deno.readTextFileSync(styles)))
  : lackingInScript();
console.log(JSON.stringify([...lacking].filter((use) => !NICETIES.some((each) => each.test(use)))));
