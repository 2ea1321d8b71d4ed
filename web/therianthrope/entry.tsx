import type { GameEntry } from "../shell/game.ts";
import { Cover } from "./art/cover.tsx";
import { say } from "./entry-texts/index.ts";

const entry: GameEntry = {
  name: "therianthrope",
  title: () => say.title,
  blurb: () => say.blurb,
  Cover,
  sets: (["moonlit", "starter"] as const).map((name) => ({
    name,
    title: () => say.sets[name].title,
    blurb: () => say.sets[name].blurb,
    hasStrategy: name === "moonlit",
  })),
  load: async () => (await import("./page.ts")).page,
  workshop: async () => (await import("./workshop/workshop.tsx")).Workshop,
};

export default entry;
