import { GOLD, IVORY } from "../art/palette.ts";
import { Head, SHOULDERS } from "../art/portraits.tsx";
import { withPotions } from "../names.ts";
import { say } from "../texts/index.ts";
import type { ClassCard } from "./kinds.ts";

export const merchant = {
  moves: [{
    form: /^merchant /,
    taps: ([from, to]) => ["card:merchant", `region:${from}`, `region:${to}`, "option"],
    describe: ([from, to, count], nameOf) =>
      say.cards.merchant.move({ from: nameOf(from), to: nameOf(to), count: +count }),
    button: ([, , count]) => say.cards.merchant.button({ count: +count }),
  }],
  events: {
    merchant: {
      describe: ({ from, to, count, potions }, { who, nameOf }) =>
        withPotions(
          say.cards.merchant.log({ who, count, from: nameOf(from), to: nameOf(to) }),
          potions,
        ),
      duration: 700,
      flights: (
        { seat, from, to, count },
      ) => [{ from: `region:${from}`, to: `region:${to}`, piece: { seat, cubes: count } }],
    },
  },
  prompt({ regions, step }) {
    if (step === "option") return say.cards.merchant.chooseCount;
    return regions.length ? say.cards.merchant.chooseGoal : say.cards.merchant.chooseSource;
  },
  followsLinks: true,
  Figure: () => (
    <>
      <path fill="#2f6147" d={SHOULDERS} />
      <path fill={IVORY} d="M40 70H60L56 102H44Z" />
      <path
        fill="#7a4e2a"
        d="M39 68Q27 71 27 79L42 102H48Q40 84 42 70ZM61 68Q73 71 73 79L58 102H52Q60 84 58 70Z"
      />
      <path fill="#4a2c18" d="M34 36Q29 50 32 61H68Q71 50 66 36Z" />
      <Head>
        <path
          fill="#4a2c18"
          stroke-width=".8"
          d="M50 56Q44 56 41 59 46 61 50 58 54 61 59 59 56 56 50 56ZM46 65H54L50 74Z"
        />
        <path stroke-width="1.1" d="M47 62Q50 63.5 53 62" />
      </Head>
      <path fill="#8e2420" d="M65 28Q78 34 75 66L67 62Q70 46 62 36Z" />
      <path fill="#b5352b" d="M33 30Q28 14 48 14 66 10 70 28Z" />
      <path
        fill="#c9473a"
        d="M29 35Q26 25 50 23 74 25 71 35 70 41 64 39 50 34 36 39 30 41 29 35Z"
      />
      <path
        stroke-width=".9"
        d="M38 26Q35 31 37 38M48 24Q45 30 47 36M58 24Q55 30 57 36M66 27Q63 32 65 38"
      />
      <g fill={GOLD}>
        <circle cx="50" cy="88" r="6.5" />
        <circle cx="50" cy="88" r="3.4" stroke-width=".8" />
      </g>
    </>
  ),
} satisfies ClassCard;
