/** Who lives in the two villages. A character's name and face follow its place, never its role. */

import type { Looks } from "./art/portrait.tsx";
import type { Feature, Hair, Hat } from "./art/wardrobe.tsx";
import type { Context } from "./shapes.ts";
import { nameOf } from "./terms.ts";
import { say } from "./texts/index.ts";
import type { DuelSet } from "./wire.ts";

type Trade = keyof typeof say.characters;
type Row = [trade: Trade, hair: Hair, hat: Hat | null, dye: string, ...Feature[]];

const VILLAGES: Row[][] = [[
  ["pieman", "short", "toque", "#efe6d2", "moustache", "scarf"],
  ["florist", "long", "flowers", "#5f9463", "freckles"],
  ["smith", "bald", "band", "#8c3f2b", "beard", "apron"],
  ["nun", "bald", "veil", "#343a56", "lashes"],
  ["farmer", "short", "straw", "#4f7aa3", "apron", "freckles"],
  ["tailor", "bun", null, "#9b4a78", "glasses", "lace"],
  ["mayor", "grey", "topHat", "#6e2b3a", "moustache", "chain"],
  ["painter", "bob", "beret", "#c8503c", "scarf"],
  ["fisher", "grey", "beanie", "#2f6f80", "beard"],
  ["maid", "braids", "bonnet", "#46527a", "lace", "lashes"],
  ["doctor", "fringe", null, "#e3e0d6", "glasses", "bow"],
  ["bard", "long", "plume", "#3f7d55", "goatee"],
  ["cook", "curls", "kerchief", "#d98a32", "apron", "lashes"],
  ["sentry", "short", "helmet", "#a33a35", "patch"],
  ["herder", "bob", "hood", "#8a9a4b", "freckles"],
  ["cooper", "curls", "cap", "#7a5a3a", "beard"],
  ["dyer", "long", "turban", "#3d55a5", "earrings"],
  ["clerk", "short", null, "#4b5563", "glasses", "bow"],
  ["nurse", "bun", "bonnet", "#7fa9c4", "apron"],
  ["carter", "long", "brim", "#5b4636", "moustache"],
  ["grocer", "fringe", "band", "#4f8f4a", "apron"],
  ["piper", "bob", "plume", "#c69a2e", "freckles"],
  ["roofer", "short", "kerchief", "#9a5340", "goatee"],
  ["lady", "curls", "brim", "#8d4f9e", "earrings", "lace"],
  ["sexton", "grey", "hood", "#474552", "beard"],
  ["tanner", "bald", null, "#8b6134", "moustache", "apron"],
  ["pupil", "braids", "beret", "#2f4f7f", "bow"],
  ["ostler", "short", "beanie", "#77803f", "patch"],
  ["furrier", "long", "beanie", "#a98467", "chain"],
  ["vintner", "grey", "straw", "#7c2d4d", "goatee"],
], [
  ["miller", "short", "cap", "#b79b6c", "beard"],
  ["dancer", "long", "band", "#c23f6b", "earrings", "lashes"],
  ["priest", "fringe", null, "#2f2f3f", "chain", "glasses"],
  ["weaver", "braids", "kerchief", "#3f78a8", "freckles"],
  ["butcher", "bald", null, "#b5483f", "moustache", "apron"],
  ["teacher", "bob", null, "#3d7a6a", "glasses", "bow"],
  ["sailor", "short", "sailor", "#2c4c86", "scarf", "goatee"],
  ["midwife", "grey", "bonnet", "#7d5f92", "glasses", "lace"],
  ["logger", "curls", "beanie", "#b04a2f", "beard"],
  ["singer", "curls", "flowers", "#8455a8", "lashes", "chain"],
  ["trader", "short", "turban", "#d19a35", "moustache", "earrings"],
  ["potter", "bun", "band", "#b06f45", "apron"],
  ["ranger", "long", "hood", "#356345", "patch"],
  ["barber", "short", "topHat", "#3d6f94", "moustache", "bow"],
  ["pilgrim", "bob", "brim", "#7b6a4f", "scarf", "lashes"],
  ["brewer", "bald", "beret", "#a1702a", "beard"],
  ["actor", "curls", "plume", "#a3324f", "lace"],
  ["miner", "short", "helmet", "#5a5f66", "beard"],
  ["joiner", "short", "band", "#3a5f8f", "apron"],
  ["nanny", "braids", null, "#d0808c", "lace", "freckles"],
  ["judge", "grey", "beret", "#33303f", "lace"],
  ["diver", "bob", "kerchief", "#e4e4dc", "lashes"],
  ["tinker", "fringe", "cap", "#6f7a52", "goatee"],
  ["scholar", "grey", null, "#4a3f7a", "glasses", "beard"],
  ["cobbler", "curls", null, "#7d4f35", "glasses", "apron"],
  ["glazier", "bun", "cap", "#4b9aa0", "earrings"],
  ["courier", "short", "sailor", "#b9472f", "freckles"],
  ["hermit", "bald", "hood", "#7a6a58", "beard"],
  ["hatter", "long", "topHat", "#3f7f5f", "bow", "lashes"],
  ["reaper", "braids", "straw", "#c28a3a", "scarf"],
]];

export function person(seat: number, position: number): Looks & { trade: Trade } {
  const [trade, hair, hat, dye, ...features] = VILLAGES[seat][position - 1];
  return { trade, hair, hat, dye, features, variant: position + seat * 31 };
}

/** What a set says of a character, if anything. */
export const resident = (set: DuelSet, seat: number, position: number) =>
  set.characters?.[seat]?.[position - 1];

export const characterName = (set: DuelSet, seat: number, position: number) =>
  nameOf(say.characters[person(seat, position).trade], resident(set, seat, position));

/** "the pieman and the nun", but "Aki". */
export const characterNames = (set: DuelSet, seat: number, positions: number[]) =>
  say.both({
    names: positions.map((at) =>
      nameOf(say.character({ name: characterName(set, seat, at) }), resident(set, seat, at))
    ),
  });

/** "Mio's pieman and nun". */
export const namesWithOwner = (
  { names, setup: { set } }: Pick<Context, "names" | "setup">,
  seat: number,
  positions: number[],
) =>
  say.charactersOf({
    owner: names[seat],
    names: say.both({ names: positions.map((at) => characterName(set, seat, at)) }),
  });
