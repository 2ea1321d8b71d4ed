/** The pieces are painted things, and keep their colours in both themes. */

import type { FaceSymbol } from "../wire.ts";

export const INK = "#2a1d14";
export const IVORY = "#f8efd8";
export const GOLD = "#e3b23c";

export const TINTS: Record<FaceSymbol, string> = {
  king: "#7b2d6e",
  knight: "#35597f",
  merchant: "#a8620f",
  monk: "#6d4a2e",
  peasant: "#56751f",
  witch: "#1c6a68",
  majority: "#a82a1c",
  all: "#221a17",
};
