import type { GamePage } from "../shell/game.ts";
import { Board } from "./board/board.tsx";
import { Chooser } from "./decks/chooser.tsx";
import { say } from "./decks/texts/index.ts";
import { duration } from "./duration.ts";
import { Ending } from "./ending/ending.tsx";
import { lesson } from "./help/lesson.ts";
import { primer } from "./help/primer.tsx";
import { Rules } from "./help/rules.tsx";
import { Strategy } from "./help/strategy.tsx";
import { tip } from "./help/tips.ts";
import { describe } from "./log.ts";
import { describeMove } from "./moves.ts";
import type { DuelShapes } from "./wire.ts";

export const page: GamePage<DuelShapes> = {
  Board,
  Ending,
  Rules,
  Strategy,
  primer,
  options: {},
  choice: { title: () => say.title, Chooser },
  lesson,
  describe,
  describeMove,
  duration,
  tip,
};
