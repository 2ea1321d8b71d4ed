/** The games that have a page of their own. Any other gets the shell's plain board. */

import rattus from "./rattus/entry.tsx";
import type { GameEntry } from "./shell/game.ts";
import therianthrope from "./therianthrope/entry.tsx";

export const entries: GameEntry[] = [rattus, therianthrope];
