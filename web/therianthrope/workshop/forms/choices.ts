/** What several forms offer to choose from. */

import { roleName } from "../../roles.ts";
import { capital, term } from "../../terms.ts";
import { type DuelSet, MOONS, NATURES, type Verb } from "../../wire.ts";
import { verbName } from "../../wording/index.ts";
import type { Options } from "./fields.tsx";
import { say } from "./texts/index.ts";

export const termOptions = (terms: readonly Parameters<typeof term>[0][]): Options =>
  terms.map((each) => [each, capital(term(each))]);

export const moonOptions = () => termOptions(MOONS);

export const verbOptions = (verbs: Verb[]): Options => verbs.map((verb) => [verb, verbName(verb)]);

export const roleOptions = (set: DuelSet): Options =>
  Object.keys(set.roles).map((id) => [id, roleName(set, id)]);

/** In a kind, a nature hides a role of the same id. */
export function kindOptions(set: DuelSet): Options {
  const broad = [...NATURES, "beastfolk" as const];
  return [
    ...broad.map((kind): Options[0] => [kind, say.kinds[kind]]),
    ...roleOptions(set).filter(([id]) => !broad.some((kind) => kind === id)),
  ];
}
