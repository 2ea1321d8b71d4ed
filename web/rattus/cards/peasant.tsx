import { GOLD } from "../art/palette.ts";
import { Head, SHOULDERS, Smile } from "../art/portraits.tsx";
import { say } from "../texts/index.ts";
import type { ClassCard } from "./kinds.ts";

export const peasant = {
  moves: [{
    // Before the final round its extra cube is one more button of the turn's own placing.
    form: /^place \S+ \d/,
    phase: "final",
    taps: ([region]) => ["card:peasant", `region:${region}`],
    describe: ([region, count], nameOf) =>
      say.moves.place({ where: nameOf(region), count: +count }),
  }],
  events: {},
  prompt: () => say.cards.peasant.chooseRegion,
  howToUse: () => say.cards.peasant.howToUse,
  Figure: () => (
    <>
      <path fill="#e8dab6" d={SHOULDERS} />
      <path fill="#8a5a30" d="M29 73 39 70 46 88V102H27ZM71 73 61 70 54 88V102H73Z" />
      <path stroke-width="1" d="M46 90 54 94M54 90 46 94M46 96 54 100M54 96 46 100" />
      <path fill="#b9702c" d="M34 36Q29 48 31 57L35 54 37 59H63L65 54 69 57Q71 48 66 36Z" />
      <Head skin="#e5b283">
        <Smile />
      </Head>
      <path fill="#c0432e" d="M40 68Q50 75 60 68L61 73 52 79 55 85 50 83 45 85 48 79 39 73Z" />
      <path
        fill="#e2bd5c"
        d="M16 39Q26 28 36 27H64Q74 28 84 39 72 43 63 38 50 35 37 38 28 43 16 39Z"
      />
      <path fill="#edcd72" d="M35 29Q35 13 50 13T65 29Q50 33 35 29Z" />
      <path fill="#a23c28" d="M35.5 25Q50 29 64.5 25L65 29Q50 33 35 29Z" />
      <path
        stroke-width=".7"
        d="M24 38 30 32M31 38 35 33M76 38 70 32M69 38 65 33M44 16 42 24M50 15V25M56 16 58 24"
      />
      <path stroke-width="1.3" d="M80 102 83 70" />
      <path
        fill={GOLD}
        stroke-width=".9"
        d="M83 66Q80 60 85 55 88 61 83 66ZM83 72Q76 70 77 63 83 65 83 72ZM83 72Q90 71 90 64 84 65 83 72ZM82 79Q75 77 76 70 82 72 82 79ZM82 79Q89 78 89 71 83 72 82 79Z"
      />
    </>
  ),
} satisfies ClassCard;
