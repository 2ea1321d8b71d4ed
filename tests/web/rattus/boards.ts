/** A small board for unit tests, and a finger to tap it with. */

import "../browser.ts";
import type { Board, Tap } from "../../../web/rattus/cards/kinds.ts";
import { cardsOf } from "../../../web/rattus/mix.ts";
import { choiceAfter } from "../../../web/rattus/play/choice.ts";
import type { RattusSet, RattusView } from "../../../web/rattus/wire.ts";
import { chosenLanguage } from "../../../web/shell/kit/language.ts";

/** Anglia, Gallia and Italia make a triangle, and Scandia is linked to Anglia alone. */
const SET = {
  regions: {
    anglia: { players: 2, en: "Anglia", ja: "アングリア" },
    gallia: { players: 2, en: "Gallia", ja: "ガリア" },
    italia: { players: 2, en: "Italia", ja: "イタリア" },
    scandia: { players: 2, en: "Scandia", ja: "スカンディア" },
  },
  links: [["anglia", "gallia"], ["gallia", "italia"], ["italia", "anglia"], ["anglia", "scandia"]],
  tokens: { starting: ["1 all"], regular: ["3 majority monk"] },
} as unknown as RattusSet;

interface Sketch extends Partial<Omit<Board, "view">> {
  view?: Partial<RattusView>;
  /** By region: a number of unseen tokens, or the tokens. */
  rats?: Record<string, number | (string | null)[]>;
  cubes?: Record<string, number[]>;
  /** The option `cards`. */
  mix?: string;
  cards?: Partial<RattusView["cards"]>;
}

/** Aki's turn against Mio, with the plague in Gallia and whatever the sketch adds. */
export function board({ view, rats = {}, cubes = {}, mix, cards, ...rest }: Sketch = {}): Board {
  const regions = Object.keys(SET.regions).map((region) => {
    const tokens = rats[region] ?? 0;
    const known = typeof tokens === "number" ? Array(tokens).fill(null) : tokens;
    return [region, { cubes: cubes[region] ?? [0, 0], rats: known }];
  });
  return {
    setup: { set: SET, players: 2 },
    names: ["Aki", "Mio"],
    seat: 0,
    moves: [],
    binding: [],
    events: [],
    resignations: [],
    showing: null,
    suggestion: null,
    ...rest,
    view: {
      phase: "actions",
      to_move: 0,
      plague: "gallia",
      supply: 10,
      neutral: 0,
      used: [],
      picks: [],
      active: 0,
      reserve: [9, 9],
      abilities: {},
      last_seat: null,
      regions: Object.fromEntries(regions),
      cards: { ...Object.fromEntries(cardsOf(mix)!.map((card) => [card, null])), ...cards },
      ...view,
    },
  } as Board;
}

/** The choice after these taps, with the regions that are then lit and the moves that were sent. */
export function tapped(board: Board, ...taps: (Tap | "confirm" | "cancel")[]) {
  let made: Tap[] = [];
  const sent: string[] = [];
  const play = (move: string) => void sent.push(move);
  const now = () => choiceAfter(made, { ...board, play }, (kept) => made = kept);
  for (const tap of taps) tap === "confirm" || tap === "cancel" ? now()[tap]() : now().tap(tap);
  const choice = now();
  const lit = Object.keys(board.view.regions).filter((region) => choice.offers(`region:${region}`));
  return { ...choice, lit, sent };
}

export function inJapanese<T>(read: () => T): T {
  chosenLanguage.value = "ja";
  const result = read();
  chosenLanguage.value = "en";
  return result;
}

chosenLanguage.value = "en";
