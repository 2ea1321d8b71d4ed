/** The set being designed. It is kept in this browser, and only the server judges it. */

import { stored } from "../../shell/storage.ts";
import { hasDecks } from "../cards.ts";
import { lookUp } from "../terms.ts";
import type { DuelSet } from "../wire.ts";
import type { Fault, Shelved } from "./wire.ts";

export type Path = (string | number)[];
export type Group = "roles" | "cards";
type Tree = Record<string, unknown>;

/** Empty until the built-in set is first changed. */
export const storedDraft = stored<Partial<DuelSet>>("duel-draft", {});

export const draftOr = (unchanged: DuelSet) =>
  storedDraft.value.roles ? storedDraft.value as DuelSet : unchanged;

export interface Origin {
  /** The text of the file that the draft began as, for its comments. */
  source?: string;
  /** The built-in set that it began as, until it is on the shelf. */
  builtIn?: string;
  /** The version that it was last saved as or opened from, and its JSON then. */
  place?: Shelved;
  saved?: string;
}

export const origin = stored<Origin>("duel-origin", {});

export interface Draft {
  set: DuelSet;
  faults: Fault[];
  warnings: Fault[];
}

export const read = (set: DuelSet, path: Path): unknown =>
  path.reduce<unknown>((tree, key) => lookUp(tree as Tree | undefined, String(key)), set);

/** With `value` at `path`. `undefined` takes a key, or an item of a list, away. */
export function changed<T>(tree: T, [key, ...rest]: Path, value: unknown): T {
  const inner = rest.length ? changed(lookUp(tree as Tree, String(key)) ?? {}, rest, value) : value;
  if (Array.isArray(tree)) {
    return tree.map((item, index) => index === key ? inner : item)
      .filter((item) => item !== undefined) as T;
  }
  const next: Tree = { ...tree, [key]: inner };
  if (inner === undefined) delete next[key];
  return next as T;
}

export function write(set: DuelSet, path: Path, value: unknown): void {
  storedDraft.value = changed(set, path, value);
}

export const within = (faults: Fault[], path: Path) =>
  faults.filter((fault) => path.every((key, index) => fault.path[index] === key));

/** What a designer typed for a number. Anything else stays as typed, and comes back as a fault. */
export function typedNumber(text: string): number | string | undefined {
  const plain = text.normalize("NFKC").trim();
  return /^-?\d{1,9}$/.test(plain) ? Number(plain) : plain || undefined;
}

const sum = (counts: unknown[]) =>
  counts.reduce<number>((all, count) => all + (Number(count) || 0), 0);

export const total = (entries: Record<string, { count?: number }> = {}) =>
  sum(Object.values(entries).map(({ count }) => count));

/** That of the deck which a seat gets unless it chooses. */
export const deckSize = (set: DuelSet) =>
  hasDecks(set) ? sum(Object.values(Object.values(set.decks!)[0].cards)) : total(set.cards);

export const picturesOf = (
  { roles = {}, cards = {}, characters = [] }: Partial<DuelSet>,
): string[] =>
  [
    ...Object.values(roles).flatMap((role) => [role, role.ability]),
    ...Object.values(cards),
    ...characters.flat(),
  ].flatMap((holder) => holder?.picture ?? []);
