/** The games that have a page of their own. Any other gets the shell's plain board. */

import type { GameEntry } from "./shell/game.ts";

export const entries: GameEntry[] = [];
