import { GOLD } from "../art/palette.ts";
import { Head, SHOULDERS } from "../art/portraits.tsx";
import { say } from "../texts/index.ts";
import type { ClassCard } from "./kinds.ts";

export const soldier = {
  moves: [{
    // Before the final round its token is one more of the turn's own spreading.
    form: /^spread /,
    phase: "final",
    taps: ([region]) => ["card:soldier", `region:${region}`],
    describe: ([region], nameOf) => say.moves.spread({ where: nameOf(region) }),
  }, {
    form: /^pass$/,
    phase: "spread",
    taps: () => ["option"],
    describe: () => say.cards.soldier.passMove,
    button: () => say.cards.soldier.passButton,
  }],
  events: {},
  prompt: () => say.cards.soldier.chooseRegion,
  howToUse: ({ view }) => say.cards.soldier[view.phase === "actions" ? "howToUse" : "chooseExtra"],
  causes: (event) => event.type === "spread" && !!event.soldier,
  Figure: () => (
    <>
      <path fill="#7a4e2a" d="M79 30H83V102H79Z" />
      <path fill="#c5ced6" d="M81 8Q89 24 83 33H79Q73 24 81 8Z" />
      <path fill="#b98a48" d={SHOULDERS} />
      <path
        stroke-width=".8"
        d="M24 80V102M33 74V102M42 76V102M50 78V102M58 76V102M67 74V102M76 80V102"
      />
      <path fill="#5a3820" d="M27 74 35 71 68 102H56Z" />
      <path fill={GOLD} stroke-width="1" d="M43 84 48 80 54 86 49 90Z" />
      <path fill="#8e2420" d="M33 38V60Q35 76 50 77 65 76 67 60V38Z" />
      <Head skin="#e5b283">
        <path stroke-width="1.1" d="M45 60.5H55M59 51 62 57" />
      </Head>
      <path fill="#c5ced6" d="M33 33Q33 15 50 15T67 33Z" />
      <path fill="#9eabb7" d="M33 30Q50 27 67 30L79 41Q50 35 21 41Z" />
      <path stroke-width="1" d="M50 15V28" />
    </>
  ),
} satisfies ClassCard;
