import { GOLD } from "../art/palette.ts";
import { Head, SHOULDERS, Smile } from "../art/portraits.tsx";
import { say } from "../texts/index.ts";
import type { ClassCard } from "./kinds.ts";
import { pieceEvent, pieceMoves } from "./pieces.ts";

export const nun = {
  moves: pieceMoves("nun"),
  events: { nun: pieceEvent("nun") },
  prompt: ({ step }) => say.cards.nun[step === "option" ? "chooseSource" : "chooseGoal"],
  whyUnlit: () => say.region.allHere,
  status: ({ view }) => say.cards.nun.offBoard({ count: view.off_board!.nuns }),
  repeats: true,
  Figure: () => (
    <>
      <path fill="#2c2e3c" d={SHOULDERS} />
      <path
        fill="#20222e"
        d="M50 16Q29 16 28 42 27 62 19 84L32 90H68L81 84Q73 62 72 42 71 16 50 16Z"
      />
      <path fill="#fff" d="M32 34Q50 25 68 34V60L70 80Q50 94 30 80L32 60Z" />
      <Head>
        <Smile />
      </Head>
      <path
        fill="#fff"
        d="M32 50Q38 66 50 66T68 50V60L70 80Q50 94 30 80L32 60ZM32 28Q50 19 68 28V39Q50 33 32 39Z"
      />
      <path stroke-width=".8" d="M39 72Q50 79 61 72" />
      <path fill={GOLD} stroke-width="1" d="M48 84H52V88H56V92H52V100H48V92H44V88H48Z" />
    </>
  ),
} satisfies ClassCard;
