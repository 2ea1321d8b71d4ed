import type { GameEntry } from "../shell/game.ts";
import { Cover } from "./art/cover.tsx";

const entry: GameEntry = {
  name: "therianthrope",
  title: { en: "Therianthrope", ja: "獣人狩り" },
  blurb: {
    en: "A werewolf duel for two. Hide your wolves, and find theirs first.",
    ja: "2人で遊ぶ人狼。自分の村の狼を隠し、相手の村の狼を先に見つけ出そう。",
  },
  Cover,
  load: async () => (await import("./page.ts")).page,
  workshop: async () => (await import("./workshop/workshop.tsx")).Workshop,
};

export default entry;
