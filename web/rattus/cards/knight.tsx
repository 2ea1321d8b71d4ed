import { GOLD, IVORY } from "../art/palette.ts";
import { SHOULDERS } from "../art/portraits.tsx";
import { say } from "../texts/index.ts";
import { type ClassCard, SENDING } from "./kinds.ts";

const STEEL = "#c5ced6";

/** The neutral cubes that a move brings to its region. */
export const neutralOf = (move: string): number => /^plague \S+ knight/.test(move) ? 2 : 0;

export const knight = {
  moves: [{
    form: /^plague \S+ knight$/,
    taps: (
      [region],
      phase,
    ) => [...phase === "final" ? ["card:knight" as const] : [], `region:${region}`, "option"],
    describe: ([region], nameOf) => say.cards.knight.move({ where: nameOf(region) }),
    button: (_, { phase }) => phase === "final" ? say.cards.knight.name : say.cards.knight.button,
    ...SENDING,
  }],
  events: {},
  prompt: ({ step }) => step === "option" ? say.prompt.whichCards : say.cards.knight.chooseRegion,
  howToUse: () => say.cards.knight.howToUse,
  causes: (event) => event.type === "plague" && event.neutral > 0,
  Figure: () => (
    <>
      <path fill="#c8402e" d="M49 22Q47 5 63 6 78 8 79 27 74 19 69 20 72 25 70 31 64 17 53 23Z" />
      <path fill="#8d99a5" d={SHOULDERS} />
      <path fill={IVORY} d="M33 73H67L70 102H30Z" />
      <path fill="#2f5a8f" d="M31 93 50 81 69 93 70 102 50 91 30 102Z" />
      <path fill={STEEL} d="M11 94Q11 74 33 72 37 84 29 91ZM89 94Q89 74 67 72 63 84 71 91Z" />
      <path fill="#8d99a5" d="M38 62H62L66 74Q50 82 34 74Z" />
      <path fill={STEEL} d="M33 42Q33 24 50 20 67 24 67 42V62L50 71 33 62Z" />
      <path fill="#9eabb7" stroke="none" d="M50 21Q66 25 66 42V61.500L50 70Z" />
      <path
        fill={GOLD}
        d="M47.5 21H52.500V38L67 37V48L52.5 49V70L50 71 47.5 70V49L33 48V37L47.5 38Z"
      />
      <path stroke-width="3" d="M37 42.5 46 43.500M54 43.5 63 42.5" />
      <path
        stroke-width="1.6"
        d="M38 54V55M42 55V56M38 59V60M42 60V61M62 54V55M58 55V56M62 59V60M58 60V61"
      />
    </>
  ),
} satisfies ClassCard;
