/** The numbers of a set that a sweep or a tuning can move. */

import { cardName, isPaid } from "../../cards.ts";
import { deckName } from "../../decks/deck.ts";
import { roleName } from "../../roles.ts";
import { lookUp } from "../../terms.ts";
import type { Ability, DuelSet } from "../../wire.ts";
import { changed, type Path } from "../draft.ts";
import { NUMBERS } from "../forms/rules.tsx";
import { say as forms } from "../forms/texts/index.ts";
import { say } from "./texts/index.ts";

export interface Movable {
  /** As the server names it: `cards.snap.steps.1.times`, with the items of a list from 1. */
  key: string;
  path: Path;
  value: number;
  name: string;
}

const FIXED = ["ability", "if", "unless", "width"];

function leaves(tree: unknown, path: Path = []): [Path, number][] {
  if (typeof tree === "number") return [[path, tree]];
  if (typeof tree !== "object" || !tree) return [];
  return Object.entries(tree).filter(([key]) => !FIXED.includes(key))
    .flatMap(([key, inner]) => leaves(inner, [...path, Array.isArray(tree) ? Number(key) : key]));
}

function trail(path: Path): string[] {
  const numbered = { triggers: forms.trigger.numbered, options: forms.step.option };
  return path.flatMap((key, index) => {
    if (typeof key === "string") return lookUp<string>(say.keys, key) ?? [];
    return (lookUp(numbered, `${path[index - 1]}`) ?? forms.step.numbered)({ number: key + 1 });
  });
}

export function movables(set: DuelSet): Movable[] {
  const one = (path: Path, value: number, names: string[]): Movable => ({
    key: path.map((key) => typeof key === "number" ? key + 1 : key).join("."),
    path,
    value,
    name: say.numbers.name({ names }),
  });
  const under = (base: Path, name: string, tree: object) =>
    leaves(tree).map(([path, value]) => one([...base, ...path], value, [name, ...trail(path)]));
  const priced = (card: Ability) => ({ ...isPaid(card) && { cost: 0 }, ...card });
  return [
    ...Object.entries(set.cards ?? {}).flatMap(([id, card]) =>
      under(["cards", id], cardName(set, id), priced(card))
    ),
    ...Object.entries(set.roles).flatMap(([id, role]) => [
      ...under(["roles", id], roleName(set, id), role),
      ...role.ability
        ? under(["roles", id, "ability"], cardName(set, id), priced(role.ability))
        : [],
    ]),
    ...NUMBERS.map((key) => one([key], set[key] ?? 0, [forms.numbers[key]])),
    ...Object.entries(set.decks ?? {}).flatMap(([id, { cards }]) =>
      Object.entries(cards).map(([card, copies]) =>
        one(["decks", id, "cards", card], copies, [deckName(set, id), cardName(set, card)])
      )
    ),
  ];
}

export const withValues = (set: DuelSet, values: Record<string, number>) =>
  movables(set).filter(({ key }) => key in values)
    .reduce((next, { key, path }) => changed(next, path, values[key]), set);
