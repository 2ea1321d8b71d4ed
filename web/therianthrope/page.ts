import type { GamePage } from "../shell/game.ts";
import { Board } from "./board/board.tsx";
import { Ending } from "./ending.tsx";
import lesson from "./lesson.json" with { type: "json" };
import { advance, duration } from "./playback.ts";
import { primer } from "./primer.tsx";
import { Rules } from "./rules.tsx";
import type { Duel } from "./shapes.ts";
import { describe, describeMove } from "./story.ts";
import { tip } from "./tips.ts";

export const page: GamePage<Duel> = {
  Board,
  Ending,
  Rules,
  primer,
  options: {},
  lesson,
  describe,
  describeMove,
  duration,
  advance,
  tip,
};
