import { GOLD, IVORY } from "../art/palette.ts";
import { Head, SHOULDERS } from "../art/portraits.tsx";
import { faceText } from "../names.ts";
import { faceOf } from "../set.ts";
import type { RattusSet } from "../wire.ts";
import { say } from "../texts/index.ts";
import type { ClassCard } from "./kinds.ts";

const faces = (tokens: string[], set: RattusSet) =>
  tokens.map((token) => faceText(faceOf(set, token)));

export const crusader = {
  moves: [{
    form: /^crusader$/,
    taps: () => ["option"],
    otherWays: () => [["card:crusader"]],
    describe: (_, nameOf, { view }) => say.cards.crusader.move({ where: nameOf(view.plague) }),
    button: () => say.cards.crusader.button,
    warning: () => say.cards.crusader.warning,
    alwaysConfirmed: true,
  }],
  events: {
    crusader: {
      describe: ({ region, tokens }, { who, nameOf, setup }) =>
        say.cards.crusader.log({ who, where: nameOf(region), faces: faces(tokens, setup.set) }),
      duration: ({ tokens }) => 1100 + 400 * tokens.length,
      spots: ({ region, tokens }) =>
        tokens.map((token, index) => ({ region, slot: index + 1, token })),
    },
    discard: {
      describe: ({ region, tokens }, { nameOf, setup }) =>
        say.cards.crusader.discardLog({ where: nameOf(region), faces: faces(tokens, setup.set) }),
      duration: 900,
      flights: ({ region }) => [{ from: `region:${region}`, to: "card:crusader", piece: "rat" }],
    },
  },
  prompt: ({ step }) => step === "option" ? say.prompt.whichCards : say.cards.crusader.chooseRegion,
  howToUse: () => say.cards.crusader.howToUse,
  Figure: () => (
    <>
      <path fill="#8d99a5" d={SHOULDERS} />
      <path fill={IVORY} d="M27 74 38 70H62L73 74 76 102H24Z" />
      <path fill="#c0281e" d="M46 80H54V87H65V94H54V102H46V94H35V87H46Z" />
      <path fill="#aab4be" d="M30 44Q30 19 50 19T70 44V60L68 73Q50 83 32 73L30 60Z" />
      <Head skin="#dba575">
        <path
          fill="#5a3820"
          stroke-width=".8"
          d="M50 56Q42 55 40 62 46 61 50 59 54 61 60 62 58 55 50 56Z"
        />
      </Head>
      <path fill="#aab4be" d="M33 52Q37 65 50 65T67 52L68 73Q50 83 32 73Z" />
      <path stroke-width=".8" stroke-dasharray="1 2.4" d="M35 65Q50 74 65 65M35 70Q50 79 65 70" />
      <path fill="#c5ced6" d="M30 39Q31 20 50 11 69 20 70 39Z" />
      <path fill="#c0281e" stroke-width=".9" d="M48 18H52V23H57V27H52V34H48V27H43V23H48Z" />
      <path fill={GOLD} d="M29 35H71V40H52V51H48V40H29Z" />
    </>
  ),
} satisfies ClassCard;
