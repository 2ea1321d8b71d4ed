import { GOLD, IVORY } from "../art/palette.ts";
import { Head, SHOULDERS, SKIN } from "../art/portraits.tsx";
import { withPotions } from "../names.ts";
import { say } from "../texts/index.ts";
import type { ClassCard, Tap } from "./kinds.ts";

const lead = (
  from: string,
  to: string,
  slots: string[],
): Tap[] => [
  "card:piper",
  `region:${from}`,
  `region:${to}`,
  ...slots.map((slot): Tap => `slot:${slot}`),
];

export const piper = {
  moves: [{
    form: /^piper /,
    taps: ([from, to, ...slots]) => lead(from, to, slots),
    otherWays: ([from, to, ...slots]) =>
      slots.length === 2 ? [lead(from, to, [slots[1], slots[0]])] : [],
    describe([from, to, ...slots], nameOf) {
      const journey = { from: nameOf(from), to: nameOf(to) };
      return slots.length
        ? say.cards.piper.move({ ...journey, slots })
        : say.cards.piper.moveAlone(journey);
    },
  }],
  events: {
    piper: {
      describe: ({ from, to, slots, potions }, { who, nameOf }) =>
        withPotions(
          say.cards.piper.log({ who, from: nameOf(from), to: nameOf(to), count: slots.length }),
          potions,
        ),
      duration: ({ slots }) => 700 + 120 * slots.length,
      flights({ seat, from, to, slots }) {
        const way = { from: `region:${from}`, to: `region:${to}` };
        return [
          { ...way, piece: { seat, cubes: 1 } },
          ...slots.map(() => ({ ...way, piece: "rat" as const })),
        ];
      },
    },
  },
  prompt({ regions, slots, step }) {
    if (step === "slot") {
      return slots.length ? say.cards.piper.chooseSecond : say.cards.piper.chooseToken;
    }
    return regions.length ? say.cards.piper.chooseGoal : say.cards.piper.chooseSource;
  },
  followsLinks: true,
  Figure: () => (
    <>
      <path fill="#c0432e" d={SHOULDERS} />
      <path fill={GOLD} d="M50 70H62Q88 76 88 102H50Z" />
      <path fill="#2f6147" d="M33 71H67L70 83 60 79 56 88 50 80 44 88 40 79 30 83Z" />
      <path fill="#3f2a19" d="M34 36Q28 48 30 60L35 57H65L70 60Q72 48 66 36Z" />
      <Head />
      <path fill={IVORY} d="M59 28Q64 8 83 7 80 22 63 31Z" />
      <path fill="#c0432e" d="M33 35Q34 20 24 9 44 9 52 18L50 35Z" />
      <path fill={GOLD} d="M50 16Q63 22 67 35H50Z" />
      <path fill="#2f6147" d="M29 40 32 30Q50 35 68 30L71 40Q50 36 29 40Z" />
      <path fill="#e8cf94" d="M49 62 52 59 81 81 88 82 79 94 77 87Z" />
      <path stroke-width="1.8" d="M58 66.5V66.6M73 79.5V79.6" />
      <path fill={SKIN} d="M60 72Q63 65 67 69 72 69 71 75 68 83 62 81 58 78 60 72Z" />
      <path stroke={IVORY} stroke-width="1.6" d="M81 60V48L88 46V57" />
      <g stroke="none" fill={IVORY}>
        <circle cx="79" cy="60" r="2.6" />
        <circle cx="86" cy="57" r="2.6" />
      </g>
    </>
  ),
} satisfies ClassCard;
