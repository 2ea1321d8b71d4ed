/** What differs between two versions of a set, in words. */

import { listed } from "../../../shell/kit/index.ts";
import { cardName, cardOf, hasDecks, moonsOf } from "../../cards.ts";
import { characterName } from "../../characters.ts";
import { penaltyOf } from "../../contents.ts";
import { deckName } from "../../decks/deck.ts";
import { roleName, villageRoles } from "../../roles.ts";
import type { Texts } from "../../shapes.ts";
import { lookUp, sentences, term } from "../../terms.ts";
import type { Ability, DuelSet } from "../../wire.ts";
import { cardText, roleParagraphs, stepsText } from "../../wording/index.ts";
import { NUMBERS } from "../forms/rules.tsx";
import { say as forms } from "../forms/texts/index.ts";
import { say } from "./texts/index.ts";

/** `hidden` values are compared, but are too long or too dull to show. */
type Fact = [label: string, value: string | number, hidden?: true];

/** Something that a version has or lacks, with its facts by key. */
type Part = [name: string, facts: Record<string, Fact>];

const looks = (it: Texts & { picture?: string }): Record<string, Fact> => ({
  ja: [forms.form.japaneseName, it.ja ?? ""],
  en: [forms.form.englishName, it.en ?? ""],
  flavour: [forms.form.flavour, JSON.stringify([it.flavour_ja, it.flavour_en]), true],
  picture: [say.changes.picture, it.picture ?? "", true],
});

function playable(set: DuelSet, id: string, written: Ability): Part {
  const card = cardOf(set, id);
  return [cardName(set, id), {
    ...looks(written),
    cost: [forms.card.cost, card.cost],
    phases: [forms.card.phases, listed(card.phases.map(term))],
    moons: [forms.card.moons, listed(moonsOf(card).map(term))],
    needs: [say.changes.needs, listed(card.needs.map((role) => roleName(set, role)))],
    text: [say.changes.text, cardText(set, card)],
    count: [forms.card.count, hasDecks(set) ? "" : lookUp(set.cards, id)?.count ?? ""],
  }];
}

function rules(set: DuelSet): Part {
  const { lies, deck_limits: limits } = set;
  const onOrOff = (on: unknown) => on ? say.changes.on : say.changes.off;
  const penalty = (payer: "liar" | "doubter"): Fact => [
    forms.lies[payer],
    lies ? stepsText(set, penaltyOf(set, payer)) : "",
  ];
  const limit = (
    key: keyof NonNullable<typeof limits>,
  ): Fact => [forms.decks[key], limits?.[key] ?? ""];
  return [say.changes.rules, {
    name: [forms.numbers.name, set.name ?? ""],
    ...Object.fromEntries(NUMBERS.map((key) => [key, [forms.numbers[key], set[key] ?? 0]])),
    optional_attack: [forms.numbers.optional_attack, onOrOff(set.optional_attack)],
    lies: [
      forms.lies.cards,
      lies ? listed(lies.cards?.map((id) => cardName(set, id)) ?? [forms.lies.all]) : "",
    ],
    liar: penalty("liar"),
    doubter: penalty("doubter"),
    min_size: limit("min_size"),
    max_size: limit("max_size"),
    copies: limit("copies"),
  }];
}

/** `cards` are those of both versions, whose copies in a deck can be compared. */
function partsOf(set: DuelSet, cards: string[]): Map<string, Part> {
  const parts = new Map([["rules", rules(set)]]);
  for (const [id, role] of Object.entries(set.roles)) {
    const alone = {
      ...set,
      cards: {},
      roles: { ...set.roles, [id]: { ...role, ability: undefined } },
    };
    parts.set(`role ${id}`, [roleName(set, id), {
      ...looks(role),
      count: [forms.role.count, role.count],
      text: [say.changes.text, sentences(...roleParagraphs(alone, id))],
    }]);
    if (role.ability) parts.set(`ability ${id}`, playable(set, id, role.ability));
  }
  for (const [id, card] of Object.entries(set.cards ?? {})) {
    parts.set(`card ${id}`, playable(set, id, card));
  }
  for (const [id, deck] of Object.entries(set.decks ?? {})) {
    const copies = cards.map((
      card,
    ) => [`card ${card}`, [cardName(set, card), lookUp(deck.cards, card) ?? 0]]);
    parts.set(`deck ${id}`, [deckName(set, id), { ...looks(deck), ...Object.fromEntries(copies) }]);
  }
  for (const seat of [0, 1]) {
    villageRoles(set).forEach((_, index) => {
      const name = characterName(set, seat, index + 1);
      parts.set(`character ${seat} ${index}`, [name, looks(set.characters?.[seat]?.[index] ?? {})]);
    });
  }
  return parts;
}

export function changesBetween(before: DuelSet, after: DuelSet): string[] {
  const cards = Object.keys(after.cards ?? {}).filter((id) => lookUp(before.cards, id));
  const [old, now] = [partsOf(before, cards), partsOf(after, cards)];
  // Characters come and go with the roles' counts, which say so.
  const only = (one: typeof old, other: typeof old) =>
    [...one].filter(([key]) => !other.has(key) && !key.startsWith("character"))
      .map(([, [name]]) => ({ name }));
  const altered = [...now].flatMap(([key, [name, facts]]) =>
    Object.entries(facts).flatMap(([fact, [label, to, hidden]]) => {
      const from = old.get(key)?.[1][fact][1] ?? to;
      if (from === to) return [];
      if (hidden) return say.changes.redone({ name, label });
      return say.changes.altered({ name, label, from: `${from}` || "–", to: `${to}` || "–" });
    })
  );
  return [
    ...only(now, old).map(say.changes.added),
    ...only(old, now).map(say.changes.removed),
    ...altered,
  ];
}
