/** Moves as words: on a button, in a hint, and as the question that confirms them. */

import { aimedAt, cardName, cardOf, sourceName } from "./cards.ts";
import { characterNames, namesWithOwner } from "./characters.ts";
import { claimName, roleName } from "./roles.ts";
import type { Context } from "./shapes.ts";
import { say } from "./texts/index.ts";
import type { DuelSet, DuelView } from "./wire.ts";
import { anyRole } from "./wording/kinds.ts";

type Bare = "swap" | "keep" | "done" | "doubt" | "trust";
type Aimed = "execute" | "guard" | "attack" | "lose" | "speak" | "choose";

export type Move =
  & { text: string; targets: number[] }
  & (
    | { verb: "play" | "pick"; card: string }
    | { verb: "assign" | "name"; role: string; card?: undefined }
    | { verb: "option"; option: number; card?: undefined }
    | { verb: Bare | Aimed; card?: undefined }
  );

/** `none` is no target. Of a whole arrangement, one move a line, this reads the first. */
export function parseMove(text: string): Move {
  const [verb, ...words] = text.split(/\s/);
  if (verb === "assign" || verb === "name") return { text, verb, role: words[0], targets: [] };
  if (verb === "option") return { text, verb, option: Number(words[0]), targets: [] };
  const card = verb === "play" || verb === "pick" ? words.shift() : undefined;
  return { text, verb, card, targets: words.map(Number).filter(Number.isInteger) } as Move;
}

/** The village in which a move of the seat that is to move finds its targets. */
export function targetVillage(move: Move, view: DuelView, set: DuelSet): number {
  const seat = view.to_move ?? 0;
  if (move.verb === "play") return aimedAt(cardOf(set, move.card), seat);
  if (move.verb === "choose") return view.prompt!.village;
  return move.verb === "execute" || move.verb === "attack" ? 1 - seat : seat;
}

/** Characters by name. Only the seat that is to move reads of its own without an owner. */
export const called = (village: number, positions: number[], view: DuelView, context: Context) =>
  village === view.to_move && village === context.seat
    ? characterNames(context.setup.set, village, positions)
    : namesWithOwner(context, village, positions);

/** How a card's speakers come out, in the words of either language. */
export function claimSlots(set: DuelSet, card: string) {
  const { needs } = cardOf(set, card);
  return { role: anyRole(set, needs), claim: claimName(set, needs) };
}

/** A move of the seat that is to move in `view`. */
function phrase(entries: typeof say.move, text: string, view: DuelView, context: Context): string {
  const { set } = context.setup;
  const { prompt } = view;
  const move = parseMove(text);
  const whom = called(targetVillage(move, view, set), move.targets, view, context);
  switch (move.verb) {
    case "assign":
      return entries.assign({ role: roleName(set, move.role) });
    case "play": {
      const card = cardName(set, move.card);
      const { face_down, lies_on } = cardOf(set, move.card);
      if (!move.targets.length) return (face_down ? entries.layFaceDown : entries.play)({ card });
      const entry = face_down ? entries.layFaceDownOn : lies_on ? entries.layOn : entries.playOn;
      return entry({ card, whom });
    }
    case "speak":
      return entries.speak({ whom, ...claimSlots(set, prompt!.source.id) });
    case "doubt":
    case "trust":
      return entries[move.verb]({ card: sourceName(set, prompt!.source) });
    case "choose":
      if (!move.targets.length) return entries.nobody.choose;
      return entries.choose({ whom, source: sourceName(set, prompt!.source) });
    case "name": {
      const { village, position } = prompt!.target!;
      const role = roleName(set, move.role);
      return entries.name({ whom: called(village, [position], view, context), role });
    }
    case "pick":
      return entries[prompt!.do === "discard" ? "discard" : "take"]({
        card: cardName(set, move.card),
      });
    case "option":
      return entries.option({ number: move.option });
    case "swap":
    case "keep":
    case "done":
      return entries[move.verb];
    default:
      if (move.targets.length) return entries[move.verb]({ whom });
      return entries.nobody[move.verb === "guard" && guardsAlready(view) ? "guardMore" : move.verb];
  }
}

/** Whether the mover guards someone tonight, as far as the reader knows. */
const guardsAlready = ({ villages, to_move }: DuelView) =>
  villages[to_move!].guards.some(({ targets }) => targets?.length);

export const describeMove = (move: string, view: DuelView, context: Context) =>
  phrase(say.move, move, view, context);

export const askMove = (move: string, view: DuelView, context: Context) =>
  phrase(say.askMove, move, view, context);
