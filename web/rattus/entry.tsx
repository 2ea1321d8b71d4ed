import type { GameEntry } from "../shell/game.ts";
import { Cover } from "./art/cover.tsx";

const entry: GameEntry = {
  name: "rattus",
  title: { en: "Rattus", ja: "ラッタス" },
  blurb: {
    en: "Europe, 1347. Spread your people, court the powerful, and send the plague next door.",
    ja: "1347年のヨーロッパ。人々を広げ、有力者を味方につけて、疫病を隣へ送り込め。",
  },
  Cover,
  load: async () => (await import("./page.ts")).load(),
};

export default entry;
