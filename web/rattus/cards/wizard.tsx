import { GOLD, IVORY } from "../art/palette.ts";
import { Head, SHOULDERS } from "../art/portraits.tsx";
import { say } from "../texts/index.ts";
import type { ClassCard } from "./kinds.ts";

export const wizard = {
  moves: [{
    form: /^wizard /,
    taps: ([region]) => ["card:wizard", `region:${region}`],
    describe: ([region], nameOf) => say.cards.wizard.move({ where: nameOf(region) }),
  }],
  events: {
    wizard: {
      describe: ({ region }, { who, nameOf }) =>
        say.cards.wizard.log({ who, where: nameOf(region) }),
      duration: 700,
      flights: ({ region }) => [{ from: "card:wizard", to: `region:${region}`, piece: "potion" }],
    },
  },
  prompt: () => say.cards.wizard.chooseRegion,
  status: ({ view }) => say.cards.wizard.offBoard({ count: view.off_board!.potions }),
  Figure: () => (
    <>
      <path fill="#27408b" d={SHOULDERS} />
      <path fill="#dfe2e6" d="M34 36Q26 54 27 72L38 66H62L73 72Q74 54 66 36Z" />
      <Head>
        <path fill="#f4f4f2" d="M35 51Q38 60 44 57H56Q62 60 65 51 68 76 50 99 32 76 35 51Z" />
        <path fill="#f4f4f2" d="M50 56Q41 54 37 66 46 64 50 59 54 64 63 66 59 54 50 56Z" />
        <path stroke-width=".8" d="M44 69 46 80M50 67V88M56 69 54 80" />
      </Head>
      <path fill="#27408b" d="M33 35 50 1 67 35Z" />
      <path fill="#3a58b0" d="M31 32Q50 27 69 32V40Q50 35 31 40Z" />
      <path
        fill={GOLD}
        stroke="none"
        d="M50 13 51.8 18H57L52.8 21 54.5 26 50 23 45.5 26 47.2 21 43 18H48.2Z"
      />
      <path fill="#35e0b0" d="M74 72H82V80A10 10 0 1 1 74 80Z" />
      <path fill="#a9743c" d="M74 69H82V74H74Z" />
      <path stroke={IVORY} stroke-width="1.6" d="M72 89Q72 85 75 84" />
    </>
  ),
} satisfies ClassCard;
