import { say } from "./texts/index.ts";

/** The seconds for a turn that the page offers. */
export const CLOCKS = [15, 30, 60, 120, 300, 900, 3600, 28_800, 86_400, 259_200, 604_800];

export function clockName(seconds: number | null): string {
  if (seconds === null) return say.setup.noClock;
  const units = [[86_400, "day"], [3600, "hour"], [60, "minute"]] as const;
  const [size, unit] = units.find(([size]) => seconds % size === 0) ?? [1, "second"];
  return say.time.span({ count: seconds / size, unit });
}
