/** Events as sentences. They name each owner, so that they are true for any reader. */

import { aimedAt, cardName, cardNames, cardOf, sourceName } from "./cards.ts";
import { namesWithOwner } from "./characters.ts";
import { stopsExecutions } from "./contents.ts";
import { claimName, guardRoles, roleName, woundLimit } from "./roles.ts";
import type { Context, EventOf } from "./shapes.ts";
import { sentences, term } from "./terms.ts";
import type { AttackAnswer, DuelEvent, DuelSet } from "./wire.ts";
import { priceText } from "./wording/index.ts";
import { anyRole, kindNoun } from "./wording/kinds.ts";
import { tell } from "./wording/log-texts/index.ts";
import {
  characterText,
  chosenText,
  executionText,
  outcomeText,
  powerName,
  triggerText,
} from "./wording/outcomes.ts";

export { outcomeText, standingText } from "./wording/outcomes.ts";

/** Whether a `disguise`, a `damage` or a `draw` event follows, and says the same. */
const isToldNext = (step: EventOf<"step">) =>
  step.do === "disguise" || (step.amount > 0 && (step.do === "damage" || step.do === "draw"));

/** The steps of a card's `daily` name it, so a line of its own would only repeat that. */
const isDaily = ({ on, source }: EventOf<"trigger">, set: DuelSet) =>
  on === "dawn" && source.kind === "card" && !cardOf(set, source.id).triggers.length;

const hasSeveralGuards = (set: DuelSet) => guardRoles(set).length > 1;

export function deathText({ seat, position, cause }: EventOf<"death">, context: Context): string {
  const who = namesWithOwner(context, seat, [position]);
  const ofSeveral = cause === "wounds" && hasSeveralGuards(context.setup.set);
  return ofSeveral ? tell.log.guardOf.fell({ who }) : tell.log.death[cause]({ who });
}

export const attackAnswerText = (answer: AttackAnswer, set?: DuelSet) =>
  answer === "guarded" && set && hasSeveralGuards(set)
    ? tell.log.guardOf.held
    : tell.log.attackAnswer[answer];

function playText(event: EventOf<"play">, context: Context): string {
  const { names, setup: { set } } = context;
  const slots = { who: names[event.seat], card: cardName(set, event.card) };
  const card = cardOf(set, event.card);
  const role = card.isAbility && roleName(set, event.card);
  const played = !role
    ? tell.log.played(slots)
    : tell.log[role === slots.card ? "usedNamelessAbility" : "usedAbility"]({ ...slots, role });
  // A doubt or a trigger may come before the step that would name the target.
  const { targets, pending, seat } = event;
  const whom = namesWithOwner(context, aimedAt(card, seat), targets);
  const aimed = pending && targets.length && tell.log.aimed({ whom });
  return sentences(played, aimed, outcomeText(event, context));
}

function guardText({ seat, target, role: id }: EventOf<"guard">, context: Context): string {
  const { names, setup: { set } } = context;
  const { guardOf, guardedUnseen, guardedNobody, guarded } = tell.log;
  const role = id ? roleName(set, id) : "";
  const slots = { who: names[seat], role };
  if (target === undefined) return (role ? guardOf.unseen : guardedUnseen)(slots);
  if (target === null) return (role ? guardOf.nobody : guardedNobody)(slots);
  return (role ? guardOf.whom : guarded)({ whom: namesWithOwner(context, seat, [target]), role });
}

function woundText({ seat, total, role }: EventOf<"wound">, { names, setup: { set } }: Context) {
  const limit = woundLimit(set, role ?? guardRoles(set)[0]);
  const slots = { who: names[seat], total, limit };
  return role
    ? tell.log.guardOf.wound({ ...slots, role: roleName(set, role) })
    : tell.log.wound(slots);
}

function layText(event: EventOf<"lay">, context: Context): string {
  const { laid } = tell;
  const slots = {
    who: context.names[event.seat],
    card: event.card ? cardName(context.setup.set, event.card) : "",
    whom: characterText(event.on, context),
  };
  if (!event.face_down) return laid.on(slots);
  return sentences(
    (event.on ? laid.faceDownOn : laid.faceDown)(slots),
    event.cost && laid.cost({ cost: event.cost }),
  );
}

function leaveText({ seat, card, on, cause }: EventOf<"leave">, context: Context): string {
  const { names, setup: { set } } = context;
  return tell.left[cause]({
    card: powerName({ kind: "card", id: card }, seat, context),
    who: names[seat],
    whom: characterText(on, context),
    role: anyRole(set, cardOf(set, card).needs),
  });
}

export function describe(event: DuelEvent, context: Context): string | null {
  const { names, setup: { set } } = context;
  const { log } = tell;
  const headStart = Math.min(set.first_resolve ?? 0, set.resolve_cap);
  const seat = "seat" in event ? event.seat : 0;
  const who = names[seat];
  const enemy = (position: number) => namesWithOwner(context, 1 - seat, [position]);
  switch (event.type) {
    case "assign":
      return event.position === 1 ? log.arranged({ who }) : null;
    case "day":
      return sentences(
        log.day({ day: event.day, moon: term(event.moon) }),
        event.day === 1 && log.first({ who: names[event.first] }),
        event.day === 1 && headStart && log.headStart({ resolve: headStart }),
      );
    case "draw":
      if (!event.count) return null;
      return event.cards
        ? log.drew({ who, cards: cardNames(set, event.cards) })
        : log.drewUnseen({ who, count: event.count });
    case "play":
      return playText(event, context);
    case "speak": {
      if (!event.last) return null;
      const { needs } = cardOf(set, event.card);
      const whom = namesWithOwner(context, seat, event.speakers);
      return log.cameOut({ whom, role: anyRole(set, needs), claim: claimName(set, needs) });
    }
    case "doubt": {
      const slots = { who, rival: names[1 - seat], card: cardName(set, event.card) };
      if (event.lied === null) return log.trusted(slots);
      return event.lied ? log.doubtedALie(slots) : log.doubtedTheTruth(slots);
    }
    case "choose":
      // Any other choice shows in the step that it leads to.
      if (!event.who.length || !event.among.length) return null;
      return event.targets.length
        ? chosenText(event.village, event.targets, event.who, context)
        : log.choseNobody({ who, kind: kindNoun(set, event.who) });
    case "moment":
      return null;
    case "step":
      if (isToldNext(event)) return null;
      return log.step({
        source: sourceName(set, event.source),
        outcome: outcomeText(event, context),
      });
    case "lay":
      return event.on || event.face_down ? layText(event, context) : null;
    case "leave":
      return leaveText(event, context);
    case "trigger":
      return isDaily(event, set) ? null : triggerText(event, context);
    case "disguise": {
      const pair = namesWithOwner(context, seat, event.targets);
      if (event.swapped === undefined) return log.mayHaveSwapped({ pair });
      return event.swapped ? log.swapped({ pair }) : log.pretended({ pair });
    }
    case "done":
      return log.endedDay({ who });
    case "execute":
      if (event.target === null) return log.executedNobody({ who });
      return executionText(set, { who, whom: enemy(event.target) });
    case "guard":
      return guardText(event, context);
    case "attack":
      if (event.target === null) return log.attackedNobody({ who });
      return sentences(
        log.attacked({ who, whom: enemy(event.target) }),
        event.answer && attackAnswerText(event.answer, set),
      );
    case "toll": {
      // The event has the role's whole toll, of which the seat may be spared a part.
      const price = priceText(event);
      return price && log.toll[event.cause]({ whom: enemy(event.target), price });
    }
    case "damage":
      return log.damage({ who, amount: event.amount, total: event.total });
    case "wound":
      return woundText(event, context);
    case "death": {
      const told = event.cause === "killed" || event.cause === "power" ||
        (event.cause === "executed" && !stopsExecutions(set));
      return told ? null : deathText(event, context);
    }
    case "lose":
      return event.target === null ? log.lostNobody({ who }) : null;
    case "check": {
      const wolfless = names.filter((_, each) => !event.wolves[each]);
      if (!wolfless.length) return null;
      return wolfless.length === 1 ? log.wolfless({ who: wolfless[0] }) : log.bothWolfless;
    }
    case "end":
      return event.winners.length ? log.won({ who: names[event.winners[0]] }) : log.drawn;
    case "resign":
      return log.resigned({ who });
  }
}
