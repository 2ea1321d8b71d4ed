import { Head, SHOULDERS } from "../art/portraits.tsx";
import { regionName } from "../names.ts";
import { say } from "../texts/index.ts";
import { type ClassCard, fromReserve } from "./kinds.ts";

export const serf = {
  moves: [{
    form: /^serf$/,
    taps: () => ["option"],
    describe: (_, nameOf, { view }) => say.cards.serf.move({ where: nameOf(view.plague) }),
    button: () => say.buttons.place({ count: 1 }),
    warning: () => say.warnings.mayGoOn,
    alwaysConfirmed: true,
  }, {
    form: /^pass$/,
    phase: "serf",
    taps: () => ["option"],
    describe: () => say.cards.serf.passMove,
    button: () => say.buttons.placeNone,
    warning: () => say.warnings.mayGoOn,
    alwaysConfirmed: true,
  }],
  events: {
    serf: {
      describe: ({ region }, { who, nameOf }) => say.cards.serf.log({ who, where: nameOf(region) }),
      duration: 650,
      flights: ({ seat, region }) => [fromReserve(seat, region, 1)],
    },
  },
  prompt({ step }, { view, setup }) {
    if (view.phase === "serf") {
      return say.cards.serf.choose({ where: regionName(setup.set, view.plague) });
    }
    return step === "option" ? say.prompt.whichCards : say.cards.serf.chooseRegion;
  },
  howToUse: () => say.cards.serf.howToUse,
  Figure: () => (
    <>
      <path fill="#8c8468" d={SHOULDERS} />
      <path fill="#b98a48" stroke-width="1" d="M58 89 69 87 71 98 60 100Z" />
      <path stroke-width=".8" d="M57 92 61 91M58 97 62 96M68 90 72 89M69 95 73 94" />
      <path
        fill="#6f5236"
        d="M50 17Q60 14 70 12 66 20 68 30 73 44 69 62L76 77 67 78 63 85 56 81 50 88 44 81 37 85 33 78 24 77 31 62Q25 28 50 17Z"
      />
      <path fill="#3f2a19" d="M33 46Q33 26 50 26T67 46Q67 70 50 75 33 70 33 46Z" />
      <Head skin="#dba575">
        <path stroke-width="1.1" d="M45.5 61Q50 59.5 54.5 61" />
        <path stroke-width=".8" stroke-dasharray=".1 2.2" d="M39 58Q43 65 50 65T61 58" />
      </Head>
      <path fill="#8a6a3a" d="M35 42Q33 26 50 26T65 42L60 35 56 39 51 34 45 39 41 35Z" />
      <path fill="#a9743c" d="M17 30H21L25 102H21Z" />
      <path stroke="#c5ced6" stroke-width="2.6" d="M11 13Q10 30 19 30T26 12M18.5 11 19 30" />
    </>
  ),
} satisfies ClassCard;
