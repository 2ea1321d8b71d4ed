import { GOLD, IVORY } from "../art/palette.ts";
import { Head, SHOULDERS, Smile } from "../art/portraits.tsx";
import { regionName } from "../names.ts";
import type { RattusView } from "../wire.ts";
import { say } from "../texts/index.ts";
import { type ClassCard, fromReserve } from "./kinds.ts";

const ruledBy = (seat: number, { regions }: RattusView) =>
  Object.keys(regions).filter((region) => regions[region].ruler === seat);

export const mayor = {
  moves: [{
    form: /^mayor$/,
    taps: () => ["card:mayor"],
    describe: () => say.cards.mayor.move,
    warning: () => say.cards.mayor.warning,
    marks: ({ view, seat }) => ruledBy(seat!, view),
    alwaysConfirmed: true,
  }, {
    form: /^(mayor|extra) /,
    taps: (
      [region],
      phase,
    ) => [...phase === "final" ? ["card:mayor" as const] : [], `region:${region}`],
    describe: ([region], nameOf) => say.moves.place({ where: nameOf(region), count: 1 }),
  }, {
    form: /^pass$/,
    phase: "mayor",
    taps: () => ["option"],
    describe: () => say.cards.mayor.passMove,
    button: () => say.cards.mayor.passButton,
  }],
  events: {
    mayor: {
      describe: ({ regions }, { who, nameOf }) =>
        say.cards.mayor.log({ who, regions: regions.map(nameOf) }),
      duration: 900,
      flights: ({ seat, regions }) => regions.map((region) => fromReserve(seat, region, 1)),
    },
    extra: {
      describe: ({ region }, { who, nameOf }) =>
        say.cards.mayor.extraLog({ who, where: nameOf(region) }),
      duration: 550,
      flights: ({ seat, region }) => [fromReserve(seat, region, 1)],
    },
  },
  prompt: (_, { view }) =>
    view.phase === "mayor"
      ? say.cards.mayor.chooseExtra({ count: view.extra! })
      : say.cards.mayor.chooseRegion,
  status({ view, seat, names, setup }) {
    const ruler = view.cards.mayor ?? seat;
    if (ruler === null) return false;
    const regions = ruledBy(ruler, view).map((region) => regionName(setup.set, region));
    return regions.length > 0 && say.cards.mayor.rules({ who: names[ruler], regions });
  },
  Figure: () => (
    <>
      <path fill="#8e2420" d={SHOULDERS} />
      <path fill="#26202a" d="M38 70H62L60 102H40Z" />
      <path fill="#cfcac0" d="M34 36Q27 48 30 58 33 63 38 60H62Q67 63 70 58 73 48 66 36Z" />
      <path fill={IVORY} d="M39 65H61L65 73 54 78 50 73 46 78 35 73Z" />
      <Head>
        <Smile />
        <path stroke-width=".8" d="M45 64.5Q50 66.5 55 64.5M41 57 42 60M59 57 58 60" />
      </Head>
      <path fill="#26202a" d="M33 33 27 22Q50 11 73 22L67 33Z" />
      <path fill="#3b3140" d="M31 31Q50 26 69 31L68 39Q50 34 32 39Z" />
      <circle cx="61" cy="33" r="2.6" fill={GOLD} stroke-width=".9" />
      <path stroke={GOLD} stroke-width="4.4" stroke-dasharray=".1 5" d="M26 77Q34 89 50 89T75 76" />
      <path fill={GOLD} d="M43 85H57V94Q56 99 50 101 44 99 43 94Z" />
      <path stroke-width="1" d="M47 96V89H49V91H51V89H53V96Z" />
    </>
  ),
} satisfies ClassCard;
