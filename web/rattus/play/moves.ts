/** Every kind of move: the cards', and those that are no one card's. */

import { CARDS } from "../cards/index.ts";
import { type Board, type MoveKind, SENDING, type Table, type Tap } from "../cards/kinds.ts";
import { cardNames, paragraph, regionName } from "../names.ts";
import { say } from "../texts/index.ts";
import type { Card, Phase, RattusView } from "../wire.ts";

const WITHOUT_A_CARD: MoveKind[] = [{
  form: /^settle /,
  taps: ([region]) => [`region:${region}`],
  describe: ([region], nameOf) => say.moves.settle({ where: nameOf(region) }),
  warning: () => null,
  alwaysConfirmed: true,
}, {
  form: /^take /,
  taps: ([card]) => [`card:${card}`],
  describe: ([card]) => say.moves.take({ card: say.cards[card as Card].name }),
  warning: ([card]) => paragraph(say.cards[card as Card].brief, say.warnings.cardAddsRisk),
  // A tap on a card may only be a question.
  alwaysConfirmed: true,
}, {
  form: /^place none$/,
  taps: () => ["option"],
  describe: () => say.moves.placeNone,
  button: () => say.buttons.placeNone,
}, {
  form: /^place /,
  taps: ([region]) => [`region:${region}`, "option"],
  describe: ([region, count], nameOf) => say.moves.place({ where: nameOf(region), count: +count }),
  button: ([, count]) => say.buttons.place({ count: +count }),
}, {
  form: /^plague \S+$/,
  taps: ([region]) => [`region:${region}`, "option"],
  describe: ([region], nameOf, { view }) =>
    say.moves[region === view.plague ? "plagueStays" : "plague"]({ where: nameOf(region) }),
  button: () => say.buttons.plague,
  ...SENDING,
}, {
  // The final round's, which may begin with a tap on any card that it names.
  form: /^plague /,
  taps: ([region, card]) => [`card:${card}`, `region:${region}`, "option"],
  otherWays: ([region, , ...cards]) =>
    cards.map((card) => [`card:${card}`, `region:${region}`, "option"]),
  describe: ([region, ...cards], nameOf) =>
    say.moves.plagueWith({ where: nameOf(region), cards: cardNames(cards as Card[]) }),
  button: ([, ...cards]) => say.buttons.withCards({ cards: cardNames(cards as Card[]) }),
  warning([region], { view }) {
    const { rats, cubes } = view.regions[region];
    return say.warnings[rats.length && cubes.some(Boolean) ? "turnedAtOnce" : "nothingToTurn"];
  },
  ...SENDING,
}, {
  form: /^spread /,
  taps: ([region]) => [`region:${region}`],
  describe: ([region], nameOf) => say.moves.spread({ where: nameOf(region) }),
}, {
  form: /^reveal /,
  taps: ([slot]) => [`slot:${slot}`],
  describe: ([slot]) => say.moves.reveal({ slot: +slot }),
  // Turning a token that the Crusader has shown teaches nothing, but may still end the turn.
  warning: ([slot], { binding }) =>
    say.warnings[binding.includes(`reveal ${slot}`) ? "revealIsFinal" : "mayGoOn"],
  alwaysConfirmed: true,
}, {
  form: /^done$/,
  taps: () => ["option"],
  describe: () => say.moves.done,
  button: () => say.buttons.done,
  warning: (_, { moves }) => moves.length > 1 ? say.warnings.cardUnused : null,
}];

const KINDS = [...Object.values(CARDS).flatMap((card) => card.moves), ...WITHOUT_A_CARD];

export function readMove(move: string, phase: Phase) {
  const [verb, ...words] = move.split(" ");
  const kind = KINDS.find((kind) => kind.form.test(move) && (kind.phase ?? phase) === phase)!;
  return { verb, words, kind };
}

/** Each row of taps that makes the move, the usual one first. */
export function waysOf(move: string, phase: Phase): Tap[][] {
  const { kind, words } = readMove(move, phase);
  return [kind.taps(words, phase), ...kind.otherWays?.(words) ?? []].map((way) =>
    way.map((tap): Tap => tap === "option" ? `option:${move}` : tap)
  );
}

export function describeMove(move: string, view: RattusView, table: Table): string {
  const { kind, words } = readMove(move, view.phase);
  return kind.describe(words, (region) => regionName(table.setup.set, region), { ...table, view });
}

export function buttonLabel(move: string, { view, setup }: Board): string {
  const { kind, words } = readMove(move, view.phase);
  return kind.button!(words, view, (region) => regionName(setup.set, region));
}
