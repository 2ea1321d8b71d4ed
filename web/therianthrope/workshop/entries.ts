/** New roles, cards and decks, and their ids. */

import { hasDecks } from "../cards.ts";
import { lookUp } from "../terms.ts";
import type { Card, DuelSet, Role } from "../wire.ts";
import { changed, type Group } from "./draft.ts";

type Holder = Group | "decks";

/** Part of a set, as a recipe gives it. */
export type Template = Partial<Pick<DuelSet, Group>>;

const LONGEST_ID = 28;

/** Words of the card language count too, and so does a deleted role that a card still needs. */
const isTaken = (set: DuelSet, id: string) =>
  ["none", "human", "beast", "beastfolk", "anyone"].includes(id) ||
  JSON.stringify(set).includes(`"${id}"`);

function firstFree(set: DuelSet, stem: string, from: number): string {
  let number = from;
  while (isTaken(set, `${stem}_${number}`)) number++;
  return `${stem}_${number}`;
}

/** Stands for an entry's id until it has a name to make one of. */
export const standIn = (set: DuelSet, holder: Holder) => firstFree(set, holder.slice(0, -1), 1);
export const isStandIn = (id: string) => /^(role|card|deck)_\d+$/.test(id);

/** Empty if the name has no Latin letter. */
export function idFor(set: DuelSet, name = ""): string {
  const id = name.normalize("NFKD").toLowerCase().replace(/[\u0300-\u036f']/g, "")
    .replace(/[^a-z0-9]+/g, "_").replace(/^[^a-z]+/, "").slice(0, LONGEST_ID).replace(/_$/, "");
  return id && isTaken(set, id) ? firstFree(set, id, 2) : id;
}

/** Only for an id that is no other word where it stands. */
export const renamed = <T>(tree: T, from: string, to: string): T =>
  JSON.parse(JSON.stringify(tree).replaceAll(`"${from}"`, `"${to}"`));

/** With the id that `wish` or the entry's English name gives, in place of a stand-in. */
export function settled(set: DuelSet, holder: Holder, id: string, wish = ""): DuelSet {
  const { en } = lookUp<{ en?: string }>(set[holder], id)!;
  const better = isStandIn(id) && (idFor(set, wish) || idFor(set, en));
  return better ? renamed(set, id, better) : set;
}

function withEntry(set: DuelSet, group: Group, id: string, entry: Role | Card): DuelSet {
  if (group === "roles") return changed(set, [group, id], entry);
  const { count = 1, ...card } = entry;
  if (!hasDecks(set)) return changed(set, [group, id], { ...card, count });
  return Object.keys(set.decks!).reduce(
    (next, deck) => changed(next, ["decks", deck, "cards", id], 1),
    changed(set, [group, id], card),
  );
}

/** Names that another entry has get a number. */
function apart<T extends Role | Card>(set: DuelSet, group: Group, entry: T): T {
  const names = Object.values<Role | Card>(set[group] ?? {}).flatMap(({ en, ja }) => [en, ja]);
  const numbered = (name: string, number: number) =>
    number > 1 ? `${name.replace(/ \d+$/, "")} ${number}` : name;
  const keys = (["en", "ja"] as const).filter((key) => entry[key]);
  let number = 1;
  while (keys.some((key) => names.includes(numbered(entry[key]!, number)))) number++;
  return keys.reduce((next, key) => changed(next, [key], numbered(entry[key]!, number)), entry);
}

export type Added = [group: Group, id: string];

/** The set with a template's entries, and those, a role first. */
export function withTemplate(set: DuelSet, group: Group, template: Template): [DuelSet, Added[]] {
  const added: Added[] = [];
  for (const each of ["roles", "cards"] as const) {
    for (const [given, entry] of Object.entries<Role | Card>(template[each] ?? {})) {
      const id = each === group ? standIn(set, each) : idFor(set, given);
      added.push([each, id]);
      set = withEntry(set, each, id, apart(set, each, given ? renamed(entry, given, id) : entry));
    }
  }
  return [set, added];
}

/** An entry as a template, which refers to the same roles as it does. */
export const templateOf = (group: Group, entry: Role | Card): Template => ({
  [group]: { "": entry },
});
