import { GOLD, IVORY } from "../art/palette.ts";
import { Head, SHOULDERS } from "../art/portraits.tsx";
import { say } from "../texts/index.ts";
import type { ClassCard } from "./kinds.ts";
import { pieceEvent, pieceMoves } from "./pieces.ts";

export const bishop = {
  moves: pieceMoves("bishop"),
  events: { bishop: pieceEvent("bishop") },
  prompt: ({ step }) => say.cards.bishop[step === "option" ? "chooseSource" : "chooseGoal"],
  whyUnlit: () => say.region.allHere,
  status: ({ view }) => say.cards.bishop.offBoard({ count: view.off_board!.bishops }),
  Figure: () => (
    <>
      <path stroke-width="5.6" d="M81 102V44Q91 39 89 30 86 22 78 25 72 29 76 34 80 37 82 32" />
      <path
        stroke={GOLD}
        stroke-width="3"
        d="M81 102V44Q91 39 89 30 86 22 78 25 72 29 76 34 80 37 82 32"
      />
      <path fill="#9b2f8a" d={SHOULDERS} />
      <path fill={IVORY} d="M28 74 37 70Q50 82 63 70L72 74Q66 85 55 87V102H45V87Q34 85 28 74Z" />
      <path
        stroke-width="1.2"
        d="M50 90V98M47 93H53M37 76V81M34.5 78.5H39.5M63 76V81M60.5 78.5H65.5"
      />
      <path fill="#d8d3c8" d="M34 36Q30 46 33 55H67Q70 46 66 36Z" />
      <Head>
        <path stroke-width="1.1" d="M46 60.5Q50 61.5 54 60.5" />
      </Head>
      <path fill={IVORY} d="M35 38 31 22Q38 10 50 3 62 10 69 22L65 38Z" />
      <path fill={GOLD} d="M47 5 50 3 53 5V32H66L65 38Q50 35 35 38L34 32H47Z" />
      <path stroke="#9b2f8a" stroke-width="1.8" d="M40 19V27M37 22H43M60 19V27M57 22H63" />
    </>
  ),
} satisfies ClassCard;
