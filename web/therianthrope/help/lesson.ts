import type { Lesson } from "../../shell/game.ts";
import starter from "./lesson.json" with { type: "json" };
import moonlit from "./moonlit-lesson.json" with { type: "json" };
import { say } from "./texts/index.ts";

/** The file names each note by its key among `texts`. */
function worded(
  game: typeof starter | typeof moonlit,
  texts: () => Record<string, string>,
): Lesson {
  const notes = Object.entries(game.notes).map(([ply, key]) => [ply, () => texts()[key]]);
  return { ...game, joined: ["speak"], notes: Object.fromEntries(notes) };
}

export const lesson = (set?: string): Lesson =>
  set === "moonlit" || set === moonlit.set.name
    ? worded(moonlit, () => say.moonlitLesson)
    : worded(starter, () => say.lesson);
