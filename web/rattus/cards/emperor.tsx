import { GOLD } from "../art/palette.ts";
import { Head, SHOULDERS, SKIN } from "../art/portraits.tsx";
import { regionName } from "../names.ts";
import { wallBetween } from "../sight.ts";
import { say } from "../texts/index.ts";
import type { ClassCard } from "./kinds.ts";
import { pieceEvent, pieceMoves } from "./pieces.ts";

export const emperor = {
  moves: pieceMoves("emperor"),
  events: { emperor: pieceEvent("emperor") },
  prompt({ regions, step }) {
    if (step === "option") return say.cards.emperor.chooseSource;
    return regions.length ? say.cards.emperor.chooseOtherSide : say.cards.emperor.chooseGoal;
  },
  whyUnlit(region, [first], board) {
    if (!first) return say.cards.emperor.allWalled;
    const where = regionName(board.setup.set, first);
    return say.cards.emperor
      [wallBetween(first, region, board.view.walls) ? "alreadyWalled" : "notLinked"]({ where });
  },
  status: ({ view }) => say.cards.emperor.offBoard({ count: view.off_board!.walls }),
  followsLinks: true,
  repeats: true,
  Figure: () => (
    <>
      <path fill={GOLD} d={SHOULDERS} />
      <path fill="#43206b" d="M38 70H62L66 102H34Z" />
      <path fill="#b02f2a" d="M29 73 38 70 64 102H52ZM71 73 62 70 36 102H48Z" />
      <path fill="#2c2019" d="M34 36Q28 50 31 62H69Q72 50 66 36Z" />
      <Head>
        <path
          fill="#2c2019"
          d="M35 51Q39 60 44 57H56Q61 60 65 51 66 68 57 78L50 73 43 78Q34 68 35 51Z"
        />
        <path stroke={SKIN} d="M46 62H54" />
      </Head>
      <path fill="#b02f2a" d="M35 27Q35 12 50 12T65 27Z" />
      <path fill={GOLD} d="M48 2H52V5H55V9H52V22H48V9H45V5H48Z" />
      <path fill={GOLD} d="M32 38 30 25Q35 18 41 25 50 13 59 25 65 18 70 25L68 38Q50 34 32 38Z" />
      <g stroke-width=".8">
        <circle cx="50" cy="28" r="3" fill="#2f5a8f" />
        <circle cx="36" cy="30" r="2" fill="#2f8f5a" />
        <circle cx="64" cy="30" r="2" fill="#2f8f5a" />
      </g>
      <path fill={GOLD} stroke-width="1" d="M77 70H81V73H84V77H81V84H77V77H74V73H77Z" />
      <circle cx="79" cy="90" r="8" fill="#2f5a8f" />
      <path stroke={GOLD} stroke-width="2" d="M72 90H86M79 83V90" />
    </>
  ),
} satisfies ClassCard;
