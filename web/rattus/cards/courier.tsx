import { GOLD, IVORY } from "../art/palette.ts";
import { Head, SHOULDERS, Smile } from "../art/portraits.tsx";
import { regionName, withPotions } from "../names.ts";
import { say } from "../texts/index.ts";
import type { ClassCard, Tap } from "./kinds.ts";

const cube = (region: string, seat: string): Tap[] => [`region:${region}`, `seat:${seat}`];

export const courier = {
  moves: [{
    form: /^courier /,
    taps: ([a, ofA, b, ofB]) => ["card:courier", ...cube(a, ofA), ...cube(b, ofB)],
    otherWays: ([a, ofA, b, ofB]) => [["card:courier", ...cube(b, ofB), ...cube(a, ofA)]],
    describe: ([a, ofA, b, ofB], nameOf, { names }) =>
      say.cards.courier.move({
        first: { who: names[+ofA], where: nameOf(a) },
        second: { who: names[+ofB], where: nameOf(b) },
      }),
  }],
  events: {
    courier: {
      describe({ cubes }, { who, names, nameOf }) {
        const [first, second] = cubes.map(({ seat, region }) => ({
          who: names[seat],
          where: nameOf(region),
        }));
        return withPotions(
          say.cards.courier.log({ who, first, second }),
          cubes.filter(({ potion }) => potion).length,
        );
      },
      duration: 800,
      flights: ({ cubes }) =>
        cubes.map(({ seat, region }, index) => ({
          from: `region:${region}`,
          to: `region:${cubes[1 - index].region}`,
          piece: { seat, cubes: 1 },
        })),
    },
  },
  prompt({ regions, seats, step }, { names, setup }) {
    const words = say.cards.courier;
    if (step === "seat") return seats.length ? words.chooseOther : words.chooseOwner;
    return seats.length
      ? words.chooseSecond({ who: names[seats[0]], where: regionName(setup.set, regions[0]) })
      : words.chooseFirst;
  },
  whyUnlit(region, [first], { view }) {
    if (!view.regions[region].cubes.some(Boolean)) return say.cards.courier.nobodyHere;
    return region === first ? say.cards.courier.sameRegion : say.cards.courier.sameOwner;
  },
  Figure: () => (
    <>
      <path fill="#2f5a8f" d={SHOULDERS} />
      <path fill={GOLD} d="M33 71 50 79 67 71 72 75 66 84 58 81 50 89 42 81 34 84 28 75Z" />
      <path fill="#8a4a22" d="M35 35Q26 44 22 54L29 53 27 60 36 57H65Q70 48 66 36Z" />
      <Head>
        <Smile />
      </Head>
      <path fill={IVORY} d="M42 26Q32 8 15 12 22 16 21 19 28 20 28 25 36 25 38 31Z" />
      <path fill="#2f5a8f" d="M34 33Q38 15 52 17 62 20 66 32Z" />
      <path fill="#4377b5" d="M31 40 33 27Q52 33 78 34 66 40 54 37 42 36 31 40Z" />
      <path fill={IVORY} d="M56 80 84 73 89 92 61 99Z" />
      <path stroke-width="1" d="M56 80 73 88 84 73" />
      <circle cx="73" cy="88" r="3.6" fill="#b02f2a" stroke-width="1" />
    </>
  ),
} satisfies ClassCard;
