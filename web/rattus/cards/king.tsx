import { GOLD, IVORY } from "../art/palette.ts";
import { Head, SHOULDERS } from "../art/portraits.tsx";
import { paragraph } from "../names.ts";
import { say } from "../texts/index.ts";
import type { ClassCard } from "./kinds.ts";

export const king = {
  moves: [{
    form: /^king /,
    taps: ([region]) => ["card:king", `region:${region}`],
    describe: ([region], nameOf) => say.cards.king.move({ where: nameOf(region) }),
  }],
  events: {
    king: {
      describe: ({ region, potions }, { who, nameOf }) =>
        paragraph(
          say.cards.king.log({ who, where: nameOf(region) }),
          !!potions && say.cards.wizard.leftLog,
        ),
      duration: 700,
      flights: (
        { seat, region },
      ) => [{ from: `region:${region}`, to: "palace", piece: { seat, cubes: 1 } }],
    },
  },
  prompt: () => say.cards.king.chooseRegion,
  Figure: () => (
    <>
      <path fill="#b02f2a" d={SHOULDERS} />
      <path fill={IVORY} d="M20 81Q26 72 38 69H62Q74 72 80 81 68 92 56 89V102H44V89Q32 92 20 81Z" />
      <path stroke-width="2" d="M29 79V82M37 82V85M63 82V85M71 79V82M50 94V97" />
      <path fill="#e4ded2" d="M34 36Q27 52 29 64 34 69 40 64H60Q66 69 71 64 73 52 66 36Z" />
      <Head>
        <path fill="#f1ece2" d="M35 51Q38 60 44 57H56Q62 60 65 51 68 72 50 84 32 72 35 51Z" />
        <path fill="#f1ece2" d="M50 56Q43 55 40 62 47 63 50 59 53 63 60 62 57 55 50 56Z" />
        <path stroke-width=".8" d="M45 67 46 73M50 66V77M55 67 54 73" />
      </Head>
      <path fill={GOLD} d="M33 37 29 16 40 25 50 10 60 25 71 16 67 37Q50 33 33 37Z" />
      <path stroke-width=".9" d="M32 32Q50 28 68 32" />
      <g fill={IVORY}>
        <circle cx="29" cy="15" r="2.4" />
        <circle cx="71" cy="15" r="2.4" />
        <circle cx="50" cy="9" r="2.6" />
      </g>
      <path fill="#b02f2a" stroke-width=".9" d="M50 19 53 23.5 50 28 47 23.500Z" />
    </>
  ),
} satisfies ClassCard;
