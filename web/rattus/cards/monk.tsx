import { GOLD, IVORY } from "../art/palette.ts";
import { Head, SHOULDERS, SKIN, Smile } from "../art/portraits.tsx";
import { say } from "../texts/index.ts";
import type { ClassCard } from "./kinds.ts";

export const monk = {
  moves: [{
    form: /^monk /,
    taps: ([from, slot, to]) => ["card:monk", `region:${from}`, `slot:${slot}`, `region:${to}`],
    describe: ([from, slot, to], nameOf) =>
      say.cards.monk.move({ from: nameOf(from), slot: +slot, to: nameOf(to) }),
  }],
  events: {
    monk: {
      describe: ({ from, to }, { who, nameOf }) =>
        say.cards.monk.log({ who, from: nameOf(from), to: nameOf(to) }),
      duration: 700,
      flights: ({ from, to }) => [{ from: `region:${from}`, to: `region:${to}`, piece: "rat" }],
    },
  },
  prompt({ regions, step }) {
    if (step === "slot") return say.cards.monk.chooseToken;
    return regions.length ? say.cards.monk.chooseGoal : say.cards.monk.chooseSource;
  },
  followsLinks: true,
  Figure: () => (
    <>
      <path fill="#8a6240" d={SHOULDERS} />
      <path fill="#6b482c" d="M31 56Q20 68 25 77 36 88 50 89 64 88 75 77 80 68 69 56Z" />
      <path fill="#3f2a19" d="M35 58Q32 72 50 81 68 72 65 58Z" />
      <path fill={SKIN} d="M35 45Q30 44 32 51 33 55 37 54M65 45Q70 44 68 51 67 55 63 54" />
      <Head>
        <Smile />
      </Head>
      <path fill={SKIN} d="M35 36Q36 21 50 21T65 36Z" />
      <path fill="#6b4423" d="M33 46Q30 34 36 29 50 35 64 29 70 34 67 46L63 38Q50 41 37 38Z" />
      <path stroke={IVORY} stroke-width="1.4" d="M43 25Q46 23.5 49 23.5" />
      <path fill={GOLD} stroke-width="1" d="M48 84H52V88H56V92H52V100H48V92H44V88H48Z" />
    </>
  ),
} satisfies ClassCard;
