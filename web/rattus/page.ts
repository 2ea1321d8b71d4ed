import type { GamePage } from "../shell/game.ts";
import { RattusBoard } from "./board/board.tsx";
import { loadCoastline } from "./map/europe.ts";
import { Ending } from "./pages/ending.tsx";
import { lesson } from "./pages/lesson.ts";
import { MixChooser } from "./pages/mix-chooser.tsx";
import { primer } from "./pages/primer.tsx";
import { Rules } from "./pages/rules.tsx";
import { describe, duration } from "./play/events.ts";
import { describeMove } from "./play/moves.ts";
import { tip } from "./play/tips.ts";
import { say } from "./texts/index.ts";
import type { RattusShapes } from "./wire.ts";

export async function load(): Promise<GamePage<RattusShapes>> {
  await loadCoastline();
  return {
    Board: RattusBoard,
    Ending,
    Rules,
    primer,
    options: { place_fewer: () => say.options.placeFewer },
    optionChoosers: { cards: MixChooser },
    lesson: () => lesson,
    describe,
    describeMove,
    duration,
    tip,
  };
}
