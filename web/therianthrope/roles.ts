/** How a set's roles look, and what they are called. */

import type { GlyphName } from "./art/glyph.tsx";
import { asList, lookUp, nameOf } from "./terms.ts";
import { say } from "./texts/index.ts";
import type { DuelSet } from "./wire.ts";

/** Pictures for the roles that werewolf players know. Any other role gets one by its nature. */
const EMBLEMS: Record<string, GlyphName> = {
  fox: "fox",
  seer: "orb",
  medium: "candle",
  baker: "bread",
  mason: "rings",
  madman: "jester",
  knight: "shield",
  villager: "house",
};
const SPARE_EMBLEMS: GlyphName[] = ["star", "person", "bell", "keyhole", "sun"];
const HUMAN_TONES = 6;

export const roleName = (set: DuelSet, id: string) => nameOf(id, lookUp(set.roles, id));

/** A coming-out as werewolf players write it. */
export const claimName = (set: DuelSet, ids: string | string[]) =>
  say.claim({ roles: asList(ids).map((id) => roleName(set, id)) });

export const guardRoles = (set: DuelSet) => rolesInPlay(set).filter((id) => set.roles[id].guards);
export const hasHunter = (set: DuelSet) => guardRoles(set).length > 0;
export const woundLimit = (set: DuelSet, id: string) =>
  lookUp(set.roles, id)?.wounds ?? set.hunter_wounds;

/** The roles that anyone has. */
export const rolesInPlay = (set: DuelSet) =>
  Object.keys(set.roles).filter((id) => set.roles[id].count > 0);

/** One of each character of a village, in the set's order. */
export const villageRoles = (set: DuelSet): string[] =>
  Object.entries(set.roles).flatMap(([id, role]) => Array(role.count).fill(id));

/** A role's emblem, and the class that sets `--tone` to its colour. */
export function roleLook(set: DuelSet, id: string): { glyph: GlyphName; tone: string } {
  const role = lookUp(set.roles, id);
  const emblem = lookUp(EMBLEMS, id);
  if (role?.nature === "wolf") return { glyph: "wolf", tone: "duel-wolf" };
  if (role?.nature === "beast") return { glyph: emblem ?? "paw", tone: "duel-beast" };
  if (role?.guards) return { glyph: emblem ?? "bow", tone: "duel-hunter" };
  if (!role || emblem === "house") return { glyph: "house", tone: "duel-plain" };
  const index = Object.entries(set.roles)
    .filter(([, other]) => other.nature === "human" && !other.guards)
    .findIndex(([other]) => other === id);
  return {
    glyph: emblem ?? SPARE_EMBLEMS[index % SPARE_EMBLEMS.length],
    tone: `duel-gift-${index % HUMAN_TONES}`,
  };
}
