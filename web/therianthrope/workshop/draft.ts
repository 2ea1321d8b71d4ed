/** The set being designed. It is kept in this browser, and only the server judges it. */

import { stored } from "../../shell/storage.ts";
import { own } from "../terms.ts";
import type { DuelSet } from "../wire.ts";
import type { Fault } from "./wire.ts";

export type Path = string[];
type Tree = Record<string, unknown>;

/** Empty until the built-in set is first changed. */
export const kept = stored<Partial<DuelSet>>("duel-draft", {});

export interface Draft {
  set: DuelSet;
  faults: Fault[];
  warnings: Fault[];
}

export const read = (set: DuelSet, path: Path): unknown =>
  path.reduce<unknown>((tree, key) => own(tree as Tree | undefined, key), set);

function changed(tree: Tree, [key, ...rest]: Path, value: unknown): Tree {
  const next = {
    ...tree,
    [key]: rest.length ? changed(own(tree, key) as Tree ?? {}, rest, value) : value,
  };
  if (next[key] === undefined) delete next[key];
  return next;
}

/** Sets the value at `path`, or with `undefined` takes it away. */
export function write(set: DuelSet, path: Path, value: unknown): void {
  kept.value = changed({ ...set }, path, value);
}

export const within = (faults: Fault[], path: Path) =>
  faults.filter((fault) => path.every((key, index) => fault.path[index] === key));

/** Adds a role or a card under an id of its own, which a designer never needs to see. */
export function add(set: DuelSet, group: "roles" | "cards", entry: object): string {
  // A card may still need a role that was deleted, and must not get this one instead.
  const taken = [
    ...Object.keys(set[group] ?? {}),
    ...Object.values(set.cards ?? {}).map((card) => card.needs),
  ];
  let number = 1;
  while (taken.includes(`${group.slice(0, -1)}_${number}`)) number++;
  const id = `${group.slice(0, -1)}_${number}`;
  write(set, [group, id], entry);
  return id;
}

export const total = (entries: Record<string, { count: number }> = {}) =>
  Object.values(entries).reduce((sum, { count }) => sum + (Number(count) || 0), 0);
