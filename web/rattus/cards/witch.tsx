import { GOLD, IVORY } from "../art/palette.ts";
import { Head, SHOULDERS } from "../art/portraits.tsx";
import { faceText } from "../names.ts";
import { faceOf } from "../set.ts";
import { say } from "../texts/index.ts";
import type { ClassCard } from "./kinds.ts";

export const witch = {
  moves: [{
    form: /^witch /,
    taps: (
      [region, slot],
      phase,
    ) => [...phase === "witch" ? [] : ["card:witch" as const], `region:${region}`, `slot:${slot}`],
    describe: ([region, slot], nameOf) =>
      say.cards.witch.lookMove({ where: nameOf(region), slot: +slot }),
    warning: () => say.cards.witch.lookWarning,
    closeUp: true,
  }, {
    form: /^swap$/,
    taps: () => ["option"],
    describe: () => say.cards.witch.swapMove,
    button: () => say.cards.witch.swapButton,
  }, {
    form: /^keep$/,
    taps: () => ["option"],
    describe: () => say.cards.witch.keepMove,
    button: () => say.cards.witch.keepButton,
  }],
  events: {
    witch: {
      describe({ region, slot, token }, { who, nameOf, setup }) {
        const look = { who, where: nameOf(region), slot };
        return token
          ? say.cards.witch.ownLookLog({ ...look, face: faceText(faceOf(setup.set, token)) })
          : say.cards.witch.lookLog(look);
      },
      duration: ({ token }) => token ? 1500 : 700,
      spots: (event) => [event],
    },
    swap: {
      describe({ picks }, { who, nameOf }) {
        const [first, second] = picks.map(({ region, slot }) => ({ where: nameOf(region), slot }));
        return say.cards.witch.swapLog({ who, first, second });
      },
      duration: 800,
      flights({ picks }) {
        const [from, to] = picks.map(({ region }) => `region:${region}`);
        return [{ from, to, piece: "rat" }, { from: to, to: from, piece: "rat" }];
      },
    },
    keep: { describe: (_, { who }) => say.cards.witch.keepLog({ who }), duration: 500 },
  },
  prompt({ step }, { view, setup }) {
    if (view.picks.length === 2) return say.cards.witch.chooseSwap;
    if (!view.picks.length) {
      return step === "slot" ? say.cards.witch.chooseToken : say.cards.witch.chooseRegion;
    }
    const [{ region, slot }] = view.picks;
    const seen = faceOf(setup.set, view.regions[region].rats[slot - 1]!);
    return say.cards.witch.chooseSecond({ face: faceText(seen) });
  },
  Figure: () => (
    <>
      <path fill="#3a2b52" d={SHOULDERS} />
      <path
        fill="#c2532a"
        d="M34 36Q25 50 27 62 21 72 27 80 25 86 31 90 41 80 41 66H59Q59 80 69 90 75 86 73 80 79 72 73 62 75 50 66 36Z"
      />
      <Head skin="#f3dcc0">
        <path
          fill="#9c2b3a"
          stroke="#9c2b3a"
          stroke-width="1"
          d="M46 60Q51 61 55 58.5 52 64 46 60Z"
        />
        <path stroke-width="1" d="M39.5 46 42 46.500M60.5 46 58 46.5" />
      </Head>
      <path fill="#c2532a" d="M34 50Q33 36 40 34H60Q67 36 66 50 62 40 52 37 40 40 34 50Z" />
      <path fill="#2c2140" d="M15 37Q28 27 50 27T85 35Q72 42 50 37 28 43 15 37Z" />
      <path fill="#3a2b52" d="M35 30Q41 8 55 3L72 13 59 12Q61 22 65 30 50 35 35 30Z" />
      <path fill={GOLD} d="M36.5 25.500Q50 29 63 25.500L65 30Q50 35 35 30Z" />
      <circle cx="50" cy="93" r="10" fill="#a9e6d4" />
      <path stroke={IVORY} stroke-width="1.6" d="M44 91Q45 87 49 86.5" />
    </>
  ),
} satisfies ClassCard;
