import { IVORY } from "../art/palette.ts";
import { Head, SHOULDERS } from "../art/portraits.tsx";
import { cubesBySeat } from "../names.ts";
import { total } from "../sight.ts";
import { say } from "../texts/index.ts";
import type { ClassCard } from "./kinds.ts";

export const baker = {
  moves: [{
    form: /^baker$/,
    taps: () => ["card:baker"],
    describe: () => say.cards.baker.move,
    warning: () => say.cards.baker.warning,
    alwaysConfirmed: true,
  }, {
    form: /^drop /,
    taps: ([region]) => [`region:${region}`],
    describe: ([region], nameOf) => say.cards.baker.dropMove({ where: nameOf(region) }),
    warning: (_, { view }) => view.last_seat === null ? undefined : say.cards.baker.dropIsLast,
  }],
  events: {
    baker: {
      describe: ({ cubes }, { who }) => say.cards.baker.log({ who, count: total(cubes) }),
      duration: 650,
      flights: (
        { seat },
      ) => [{ from: `seat:${seat}`, to: "card:baker", piece: { seat, cubes: 1 } }],
    },
    drop: {
      describe: ({ region, cubes }, { who, names, nameOf }) =>
        say.cards.baker.dropLog({ who, where: nameOf(region), owners: cubesBySeat(cubes, names) }),
      duration: 800,
      flights: ({ region, cubes }) =>
        cubes.flatMap((count, seat) =>
          count ? { from: "card:baker", to: `region:${region}`, piece: { seat, cubes: count } } : []
        ),
    },
    last_drop: { describe: (_, { who }) => say.cards.baker.lastDropLog({ who }), duration: 1200 },
  },
  prompt: (_, { view }) => say.cards.baker.chooseRegion({ count: total(view.baker!) }),
  status: ({ view, names }) =>
    total(view.baker!) > 0 && say.cards.baker.holds({ owners: cubesBySeat(view.baker!, names) }),
  cubes: (view) => view.baker!,
  Figure: () => (
    <>
      <path fill="#b5552b" d={SHOULDERS} />
      <path fill={IVORY} d="M33 72 38 70 40 81H60L62 70 67 72 69 102H31Z" />
      <path fill="#6b4423" d="M34 36Q30 45 33 53H67Q70 45 66 36Z" />
      <Head>
        <path
          fill="#6b4423"
          stroke-width=".8"
          d="M50 56Q45 54 42 57 39 58 38 55 38 62 45 60L50 58 55 60Q62 62 62 55 61 58 58 57 55 54 50 56Z"
        />
        <path stroke-width="1.1" d="M46.5 62.5Q50 65 53.5 62.5" />
      </Head>
      <path
        fill="#fff"
        d="M35 31Q23 27 28 18 32 12 39 15 43 7 52 9 59 9 62 15 71 13 74 20 76 28 65 31Z"
      />
      <path fill={IVORY} d="M34 29Q50 25 66 29V38Q50 34 34 38Z" />
      <path fill="#d9973f" d="M25 98Q22 85 48 83 76 80 77 93 77 100 52 102 27 104 25 98Z" />
      <path stroke={IVORY} stroke-width="2" d="M36 94 41 88M48 93 53 87M60 92 65 86" />
    </>
  ),
} satisfies ClassCard;
