/** The tips of a first game. Each holds only while the player has the choice that it is about. */

import { cardOf } from "../cards.ts";
import type { DuelSet, DuelView, Village } from "../wire.ts";
import { say } from "./texts/index.ts";

interface Situation {
  set: DuelSet;
  moves: string[];
  own: Village;
  enemy: Village;
}

type Holds = (situation: Situation) => boolean;

const offers = (pattern: RegExp): Holds => ({ moves }) => moves.some((move) => pattern.test(move));
const all = (...each: Holds[]): Holds => (situation) => each.every((holds) => holds(situation));

/** The claims whose power lasts while their true speaker lives. */
const standing = ({ claims, in_play }: Village) =>
  claims.filter((claim) => in_play.some(({ card }) => card === claim.card));

/** The first that holds is shown, so the particular come before the general. */
const TIPS: [DuelView["phase"], keyof typeof say.tips, Holds][] = [
  // Both seats arrange at once, so a seat may be doing it without a move of its own.
  ["arrange", "arrange", ({ own }) => own.assigned === 0],
  [
    "day",
    "comeOut",
    ({ set, own, moves }) =>
      own.abilities.some((id) => cardOf(set, id).speakers > 1 && moves.includes(`play ${id}`)),
  ],
  ["day", "day", offers(/^play /)],
  [
    "dusk",
    "faceDown",
    all(offers(/^execute \d/), ({ enemy }) => enemy.in_play.some((card) => card.face_down)),
  ],
  [
    "dusk",
    "spareSpeakers",
    all(
      offers(/^execute \d/),
      ({ set, enemy }) => standing(enemy).some(({ role }) => set.roles[role].when_executed),
    ),
  ],
  ["dusk", "dusk", offers(/^execute \d/)],
  ["guard", "guardSpeakers", all(offers(/^guard \d/), ({ own }) => standing(own).length > 0)],
  ["guard", "guard", offers(/^guard \d/)],
  [
    "night",
    "brink",
    all(
      offers(/^attack \d/),
      offers(/^attack none/),
      ({ set, own }) => !own.toughen && (own.damage + 1) % set.damage_per_wolf === 0,
    ),
  ],
  ["night", "huntSpeakers", all(offers(/^attack \d/), ({ enemy }) => standing(enemy).length > 0)],
  ["night", "night", offers(/^attack \d/)],
  ["disguise", "disguise", offers(/^keep$/)],
  ["lose", "lose", ({ moves }) => moves.length > 1],
  ["speak", "speak", offers(/^speak /)],
  ["doubt", "doubt", offers(/^doubt$/)],
];

export function tip({ phase, seat, villages }: DuelView, moves: string[], set: DuelSet) {
  if (seat === null) return null;
  const situation = { set, moves, own: villages[seat], enemy: villages[1 - seat] };
  const [, name] = TIPS.find(([when, , holds]) => when === phase && holds(situation)) ?? [];
  return name ? { id: `duel-${name}`, text: say.tips[name] } : null;
}
