/** What else in a set names a role or a card, so that deleting one breaks nothing unseen. */

import { namesRole } from "../cards.ts";
import { nested, playables, stepsOf } from "../contents.ts";
import type { Reactions } from "../shapes.ts";
import { asList } from "../terms.ts";
import { type DuelSet, NATURES, type Source, type Step } from "../wire.ts";
import type { Group } from "./draft.ts";

/** In a kind, these are never a role. */
const NO_ROLES: string[] = [...NATURES, "beastfolk", "anyone"];

function rolesInSteps(steps: Step[]): unknown[] {
  const kinds = steps.flatMap((step) => [...asList(step.who), ...asList(step.is)]);
  const answers = steps.some((step) => namesRole(step.do))
    ? steps.flatMap((step) => [step.if?.answer, step.unless?.answer].flat())
    : [];
  return [
    ...kinds.filter((kind) => !NO_ROLES.includes(kind)),
    ...answers,
    ...steps.map((step) => step.into),
  ];
}

const rolesIn = (actor: Reactions) => [
  ...rolesInSteps(stepsOf(actor)),
  ...(actor.triggers ?? []).flatMap(({ who }) => asList(who)).filter((kind) =>
    !NO_ROLES.includes(kind)
  ),
];

/** Whose rules name this role, and would mean something else without it. */
export function boundTo(set: DuelSet, id: string): Source[] {
  const roles = Object.entries(set.roles).filter(([other, role]) => {
    const { reads_as, fools = [] } = role;
    const seemsRole = !NO_ROLES.includes(reads_as ?? "") ||
      fools.some((verb) => namesRole(verb) || verb === "guess");
    const named = [...rolesIn(role), ...asList(role.speaks_for), seemsRole && reads_as];
    return other !== id && named.includes(id);
  });
  const cards = playables(set).filter((card) =>
    !(card.isAbility && card.id === id) && rolesIn(card).includes(id)
  );
  return [
    ...roles.map(([other]) => ({ kind: "role" as const, id: other })),
    ...cards.map((card) => ({ kind: "card" as const, id: card.id })),
    ...(["liar", "doubter"] as const)
      .filter((payer) => rolesInSteps(nested(set.lies?.[payer])).includes(id))
      .map((payer) => ({ kind: "lies" as const, id: payer })),
  ];
}

/** The cards that need a role. Their forms can choose another. */
export const needing = (set: DuelSet, id: string) =>
  playables(set).filter((card) => !card.isAbility && card.needs.includes(id)).map(({ id }) => id);

const without = <T>(record: Record<string, T>, id: string) =>
  Object.fromEntries(Object.entries(record).filter(([key]) => key !== id));

/** The set without a role or a card, which also leaves the decks and the list of lies. */
export function withoutEntry(set: DuelSet, group: Group, id: string): DuelSet {
  const next: DuelSet = { ...set, [group]: without<unknown>(set[group] ?? {}, id) };
  if (group === "cards" && set.decks) {
    next.decks = Object.fromEntries(
      Object.entries(set.decks).map((
        [name, deck],
      ) => [name, { ...deck, cards: without(deck.cards, id) }]),
    );
  }
  const isPlayed = group === "cards" || set.roles[id].ability;
  if (isPlayed && set.lies?.cards?.includes(id)) {
    const cards = set.lies.cards.filter((card) => card !== id);
    // With no list, every card could be lied about.
    if (cards.length) next.lies = { ...set.lies, cards };
    else delete next.lies;
  }
  return next;
}
