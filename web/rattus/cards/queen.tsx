import { GOLD, IVORY } from "../art/palette.ts";
import { Head, SHOULDERS, SKIN } from "../art/portraits.tsx";
import { say } from "../texts/index.ts";
import { type ClassCard, fromReserve } from "./kinds.ts";

export const queen = {
  moves: [{
    // Before the final round her cubes are more buttons of the turn's own placing.
    form: /^queen /,
    taps: ([region]) => ["card:queen", `region:${region}`],
    describe: ([region], nameOf) => say.cards.queen.move({ where: nameOf(region) }),
  }],
  events: {
    queen: {
      describe: ({ region, count }, { who, nameOf }) =>
        say.cards.queen.log({ who, where: nameOf(region), count }),
      duration: 700,
      flights: ({ seat, region, count }) => [fromReserve(seat, region, count)],
    },
  },
  prompt: () => say.cards.queen.chooseRegion,
  howToUse: () => say.cards.queen.howToUse,
  status: ({ view, names }) =>
    say.cards.queen.areas({
      areas: view.areas!.map((count, seat) => ({ who: names[seat], count })),
    }),
  Figure: () => (
    <>
      <path fill={IVORY} d="M36 28Q22 46 20 80H80Q78 46 64 28Z" />
      <path fill="#2f5a8f" d={SHOULDERS} />
      <path fill={SKIN} d="M36 71 43 68H57L64 71Q62 86 50 87 38 86 36 71Z" />
      <path
        fill="#d99a35"
        d="M34 38Q27 52 31 64 26 72 30 80 27 88 33 94 39 86 36 79 41 70 38 60H62Q59 70 64 79 61 86 67 94 73 88 70 80 74 72 69 64 73 52 66 38Z"
      />
      <Head>
        <path
          fill="#b5352b"
          stroke="#b5352b"
          stroke-width="1"
          d="M46 60Q50 59 54 60 50 64 46 60Z"
        />
      </Head>
      <path fill="#d99a35" d="M34 49Q31 28 50 27 69 28 66 49 62 38 50 34 38 38 34 49Z" />
      <path fill={GOLD} d="M37 31 34 17 43 23 50 12 57 23 66 17 63 31Q50 27 37 31Z" />
      <g fill={IVORY} stroke-width=".8">
        <circle cx="34" cy="16" r="2" />
        <circle cx="66" cy="16" r="2" />
        <circle cx="50" cy="11" r="2.2" />
        <circle cx="42" cy="76" r="1.8" />
        <circle cx="45.5" cy="79" r="1.8" />
        <circle cx="54.5" cy="79" r="1.8" />
        <circle cx="58" cy="76" r="1.8" />
      </g>
      <path fill="#b02f2a" stroke-width=".9" d="M50 78 53 82 50 86 47 82Z" />
    </>
  ),
} satisfies ClassCard;
