/** A move in the making: taps add words to it until it is one of the legal moves. */

import { useState } from "preact/hooks";
import { aimedAt, aimedStep, cardOf, rowAround, surveyWidth } from "../cards.ts";
import { type Move, parseMove, targetVillage } from "../moves.ts";
import type { Table } from "../shapes.ts";
import type { Character } from "../wire.ts";
import { afterTap, type Wanted } from "./selection.ts";
import { lastClaim, speakersWanted } from "./speakers.ts";

/** The naming of a card's speakers, once it has its targets. */
export interface Speaking {
  card: string;
  /** All so far, in order. */
  speakers: number[];
  missing: number;
  /** The last claim's speakers, while they are on offer. */
  again: number[];
  repeat(): void;
}

export interface Choice {
  /** The card that was picked up. */
  card: string | null;
  /** The village that the next tap aims at. */
  village: number | null;
  /** The positions that can be tapped, and those that were. */
  targets: number[];
  chosen: number[];
  /** Those whom the card takes in besides the chosen. */
  neighbours: number[];
  /** Those whom the choice is about, but who are no longer to be chosen. */
  marked: Character[];
  speaking: Speaking | null;
  /** The whole move, waiting for its confirming tap. Several speakers make one `speak` here. */
  move: string | null;
  /** What to tap next for the suggested move. */
  pointer: { card?: string; position?: number; move?: string };
  canPlay(card: string): boolean;
  /** What a tap on one who is no target would have played, if the rules can say why it cannot. */
  attempt(position: number): string | undefined;
  pickCard(card: string): void;
  pickTarget(position: number): void;
  /** Plays a move that has a button, after a confirming tap if it cannot be taken back. */
  press(move: string): void;
  confirm(): void;
  cancel(): void;
}

export interface Taps {
  card?: string;
  chosen?: number[];
  speakers?: number[];
  /** A move with a button of its own, which waits to be confirmed. */
  pressed?: string;
}

/** Taps count only at the prompt at which they were made. */
export function useChoice(table: Table): Choice {
  const prompt = [table.seat, table.events.length, table.moves].join();
  const [last, setLast] = useState({ prompt, taps: {} });
  return choiceAfter(
    last.prompt === prompt ? last.taps : {},
    table,
    (taps) => setLast({ prompt, taps }),
  );
}

const ascending = (positions: number[]) => [...positions].sort((a, b) => a - b);
const takesIn = (move: Move, chosen: number[]) => chosen.every((at) => move.targets.includes(at));
const inVillage = (village: number, positions: number[]): Character[] =>
  positions.map((position) => ({ village, position }));

const targetsWanted = (moves: Move[]): Wanted => ({
  count: moves[0]?.targets.length ?? 0,
  among: [...new Set(moves.flatMap((move) => move.targets))],
  fits: (chosen) => moves.some((move) => takesIn(move, chosen)),
});

/** The targets of the card that waits for its speakers, or for a doubt. */
export function playedOn({ view: { prompt }, events, setup: { set } }: Table) {
  const targets = events.findLast((event) => event.type === "play")?.targets ?? [];
  return { village: aimedAt(cardOf(set, prompt!.source.id), prompt!.owner), targets };
}

/** Whom the prompt is about, for whoever reads it. */
function subjects(table: Table): Character[] {
  const { prompt, disguise } = table.view;
  if (!prompt || table.showing) return [];
  if (disguise) return inVillage(prompt.village, disguise.targets);
  if (prompt.asks === "role") return [prompt.target!];
  if (prompt.asks !== "speaker" && prompt.asks !== "doubt") return [];
  const { village, targets } = playedOn(table);
  return [...inVillage(village, targets), ...inVillage(prompt.owner, prompt.speakers)];
}

/** The speakers that are asked for: by the prompt, or by a `play` that is otherwise whole. */
function speakersAsked(table: Table, aimed?: Move) {
  const { view: { prompt }, moves, setup: { set } } = table;
  const asked = moves.length && prompt?.asks === "speaker" ? prompt : undefined;
  const id = asked?.source.id ?? (aimed?.verb === "play" ? aimed.card : undefined);
  if (!id) return undefined;
  const [card, named] = [cardOf(set, id), asked?.speakers ?? []];
  const wanted = speakersWanted(table, card, named);
  return wanted.count ? { card, named, wanted } : undefined;
}

/** What these taps have chosen. A further tap hands all that then stand to `tap`. */
export function choiceAfter(taps: Taps, table: Table, tap: (taps: Taps) => void): Choice {
  const { card, chosen: aims = [], speakers = [], pressed } = taps;
  const { moves, view, seat, suggestion, setup: { set } } = table;
  const legal = moves.map(parseMove);
  const [advised, ...advisedSpeakers] = suggestion?.split("\n").map(parseMove) ?? [];
  const suggested = legal.find((each) => each.text === advised?.text);

  const open = legal.filter((each) =>
    each.card === card && each.verb !== "speak" && (card || each.targets.length)
  );
  const aimed = open.find((each) => each.targets.length === aims.length && takesIn(each, aims));
  const aimedVillage = open[0]?.targets.length ? targetVillage(open[0], view, set) : null;
  const step = card ? aimedStep(cardOf(set, card)) : view.prompt?.step;

  const asked = speakersAsked(table, aimed);
  const [wanted, chosen] = asked ? [asked.wanted, speakers] : [targetsWanted(open), aims];
  const choose = (positions: number[]) =>
    tap(asked ? { card, chosen: aims, speakers: positions } : { card, chosen: positions });
  const whole = chosen.length === wanted.count
    ? aimed?.text ?? (asked && `speak ${ascending(speakers).join(" ")}`)
    : undefined;
  const move = pressed ?? whole ?? null;
  const advisedTargets = asked && aimed
    ? advisedSpeakers.flatMap(({ targets }) => targets)
    : suggested?.targets ?? [];

  function speaking(): Speaking | null {
    if (!asked) return null;
    const { card, named } = asked;
    const again = named.length || speakers.length ? [] : lastClaim(table, card, wanted);
    return {
      card: card.id,
      speakers: [...named, ...ascending(speakers)],
      missing: wanted.count - speakers.length,
      again,
      repeat: () => choose(again),
    };
  }

  function pointer(): Choice["pointer"] {
    if (!suggested) return {};
    if (suggested.card !== card) return { card: suggested.card };
    const position = advisedTargets.find((at) => !chosen.includes(at));
    if (position) return { position };
    // A hint says nothing of a card's speakers.
    return asked && aimed && !move ? {} : { move: suggested.text };
  }

  /** Passing gives the turn away, and the undo with it, as soon as the other seat moves. */
  const isFinal = (text: string) =>
    table.binding.includes(text) || moves.length > 1 && view.phase !== "disguise";

  function send(...texts: string[]) {
    tap({});
    table.play(...texts);
  }

  function confirm() {
    if (!move) return;
    if (pressed) return send(pressed);
    send(...aimed ? [aimed.text] : [], ...ascending(speakers).map((at) => `speak ${at}`));
  }

  function pickTarget(at: number) {
    const keep = advisedTargets.includes(at) ? advisedTargets : [];
    choose(afterTap(wanted, chosen, at, keep) ?? chosen);
  }

  function attempt(at: number) {
    if (asked || !open.length) return undefined;
    return card ? `play ${card} ${at}` : `${open[0].verb} ${at}`;
  }

  return {
    card: card ?? null,
    village: asked ? seat : aimedVillage,
    targets: wanted.among.filter((at) => afterTap(wanted, chosen, at)),
    chosen,
    neighbours: !asked && step?.do === "survey"
      ? aims.flatMap((at) => rowAround(at, surveyWidth(step)))
      : [],
    // A target at home would pass for a speaker.
    marked: asked && aimed && aimedVillage !== seat
      ? inVillage(aimedVillage!, aims)
      : subjects(table),
    speaking: speaking(),
    move,
    pointer: pointer(),
    canPlay: (id) => legal.some((each) => each.card === id),
    attempt,
    pickCard: (id) => tap(id === card ? {} : { card: id }),
    pickTarget,
    press: (text) => isFinal(text) ? tap({ pressed: text }) : send(text),
    confirm,
    cancel: () => tap({}),
  };
}
