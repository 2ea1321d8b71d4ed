/** The lab's numbers as text. */

import { language } from "../../../shell/kit/index.ts";
import type { Estimate } from "../wire.ts";
import { say } from "./texts/index.ts";

export const figure = (count: number) => count.toLocaleString(language.value);
export const points = (share: number) => (share * 100).toFixed(1);

/** How the values of one of the lab's measures are shown. */
export const shown = (measure: string) => (value: number) => {
  if (measure === "length") return value.toFixed(1);
  return ["worth", "death", "bluffing"].includes(measure) ? points(value) : `${points(value)}%`;
};

export const span = ({ low, high }: Estimate, show: (value: number) => string) =>
  say.results.interval({ low: show(low), high: show(high) });
