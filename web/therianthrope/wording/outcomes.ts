/** What came of a step or a trigger, in words that are true for any reader. */

import { cardName, cardNames, cardOf, namesRole, sourceName } from "../cards.ts";
import { namesWithOwner } from "../characters.ts";
import { foolersOf, stopsExecutions } from "../contents.ts";
import { type Deed, deedOf } from "../deeds.ts";
import type { Context, EventOf } from "../shapes.ts";
import { lookUp, sentences } from "../terms.ts";
import type { Answer, Character, DuelSet, Source, Verb } from "../wire.ts";
import { kindNoun, readingName, roleNoun, usualKind } from "./kinds.ts";
import type { Outcome } from "./log-texts/en.ts";
import { tell } from "./log-texts/index.ts";

function answerInWords(set: DuelSet, answer?: Answer | null): string | number {
  if (Array.isArray(answer)) return cardNames(set, answer);
  if (typeof answer !== "string") return answer ?? "";
  return readingName(answer);
}

function slotsOf(done: Deed, context: Context): Outcome {
  const { names, setup: { set } } = context;
  const { seat, village, kind, do: verb } = done;
  const role = namesRole(verb)
    ? done.answer as string
    : ["guess", "transform"].includes(verb) && kind[0];
  return {
    who: names[seat],
    owner: names[village],
    other: names[1 - village],
    whom: namesWithOwner(context, village, done.targets),
    amount: done.amount,
    kind: role ? roleNoun(set, role) : kindNoun(set, kind.length ? kind : usualKind(verb)),
    answer: answerInWords(set, done.answer),
    yes: done.answer === "yes",
    card: done.card ? cardName(set, done.card) : "",
  };
}

/** An answer that a role may have falsified is not told as a fact. */
function deedText(deed: Deed, context: Context): string {
  const seeming = foolersOf(context.setup.set, deed.do).length && lookUp(tell.seeming, deed.do);
  return (seeming || tell.outcomes[deed.do])(slotsOf(deed, context));
}

/** What a reader is told of an answer that they do not get. */
const UNTOLD: Partial<
  Record<Verb, keyof typeof tell.secret & ("row" | "guess" | "count" | "spy")>
> = { survey: "row", check: "guess", guess: "guess", count: "count", spy: "spy" };

/** Where an execution can be stopped, being chosen for it and dying of it are two lines. */
export const executionText = (set: DuelSet, slots: Pick<Outcome, "who" | "whom">) =>
  stopsExecutions(set) ? tell.log.condemned(slots) : tell.outcomes.execute(slots);

function stepOutcome(event: EventOf<"step">, context: Context): string {
  const slots = slotsOf(event, context);
  if (event.secret && event.answer === undefined) {
    return tell.secret[UNTOLD[event.do] ?? "about"](slots);
  }
  if (event.do === "execute") return executionText(context.setup.set, slots);
  const outcome = deedText(event, context);
  return event.secret ? tell.secret.known({ who: slots.who, outcome }) : outcome;
}

/** Empty if `step` events tell of it. */
function playOutcome(event: EventOf<"play">, context: Context): string {
  const deed = deedOf(event, context.setup.set);
  if (!deed) return "";
  const { village } = deed;
  return deed.do === "gain" || deed.do === "drain"
    ? tell.resolveNow({ owner: context.names[village], resolve: event.resolve[village] })
    : deedText(deed, context);
}

/** What came of a card or a step. */
export const outcomeText = (event: EventOf<"play" | "step">, context: Context) =>
  event.type === "play" ? playOutcome(event, context) : stepOutcome(event, context);

/** What a choice among the characters of a kind proves. */
export const chosenText = (seat: number, targets: number[], kind: string[], context: Context) =>
  tell.log.chose({
    who: context.names[seat],
    whom: namesWithOwner(context, seat, targets),
    kind: kindNoun(context.setup.set, kind),
  });

/** What holds for a seat today, by the verb that brought it about. */
export const standingText = (
  verb: "stealth" | "toughen" | "lie_low" | "extra_guard" | "extra_attack" | "extra_execution",
  owner: string,
) => tell.outcomes[verb]({ owner });

/** "Aki's Trap". */
export function powerName(source: Source, seat: number, { names, setup: { set } }: Context) {
  const slots = { who: names[seat], name: sourceName(set, source) };
  if (source.kind === "role") return tell.powers.role(slots);
  const faceDown = source.kind === "card" && cardOf(set, source.id).face_down;
  return faceDown ? tell.powers.faceDown(slots) : tell.powers.card(slots);
}

export const characterText = (character: Character | null, context: Context) =>
  character ? namesWithOwner(context, character.village, [character.position]) : "";

export function triggerText(event: EventOf<"trigger">, context: Context): string {
  const { names, setup: { set } } = context;
  const { seat, source, on } = event;
  return sentences(
    tell.fired[on]({
      power: powerName(source, seat, context),
      whom: characterText(event.it, context),
      who: names[seat],
      rival: names[1 - seat],
    }),
    source.kind === "role" && event.self &&
      tell.hasRole({ whom: characterText(event.self, context), kind: roleNoun(set, source.id) }),
    // A stopped attack says so itself.
    event.stops && lookUp(tell.stopped, on),
  );
}
