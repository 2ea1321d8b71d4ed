/** What the prompt line says: whose move it is, and what is asked of the seat to move. */

import { listed } from "../../shell/kit/index.ts";
import { aimedStep, cardName, cardOf, sourceName } from "../cards.ts";
import { characterNames, namesWithOwner } from "../characters.ts";
import { called, claimSlots, parseMove } from "../moves.ts";
import { guardRoles, roleName } from "../roles.ts";
import type { Table } from "../shapes.ts";
import { capital, sentences } from "../terms.ts";
import { say } from "../texts/index.ts";
import type { Prompt, Step } from "../wire.ts";
import { mayBeALie } from "../wording/cards.ts";
import { cardText, kindName, stepsText } from "../wording/index.ts";
import { powerName } from "../wording/outcomes.ts";
import { type Choice, playedOn, type Speaking } from "./choice.ts";
import { backers, textBesidesSpeakers } from "./speakers.ts";

/** The question of the moment, and the small print under it. */
type Question = [string, string?];

/** It names the seat, since the reader may be a spectator or watching a replay. */
export function waitingText({ view, names, waiting, result, setup: { set } }: Table): string {
  if (result || view.phase === "over") return say.waiting.over;
  const who = listed((waiting.length ? waiting : [view.to_move ?? 0]).map((seat) => names[seat]));
  const source = view.prompt ? sourceName(set, view.prompt.source) : "";
  return say.waiting[view.phase]({ who, source });
}

/** What the step that asks does, this once. Its words are its owner's, so others get a quotation. */
export function stepText({ view, seat, names, setup: { set } }: Table): string {
  const { step, owner } = view.prompt!;
  const text = stepsText(set, [{ ...step!, if: undefined, unless: undefined, times: 1 }]);
  return owner === seat ? text : say.prompt.asReadBy({ who: names[owner], text });
}

function tapText(step: Step | null | undefined, { chosen }: Choice): string {
  if (step?.do === "disguise") return chosen.length ? say.prompt.tapSecond : say.prompt.tapFirst;
  return step?.do === "survey" ? say.prompt.tapMiddle : say.prompt.tapTarget;
}

function aiming({ setup: { set } }: Table, choice: Choice): Question {
  const card = cardOf(set, choice.card!);
  return [cardName(set, card.id), sentences(cardText(set, card), tapText(aimedStep(card), choice))];
}

function naming(table: Table, { card: id, speakers, missing, again }: Speaking): Question {
  const { seat, setup: { set } } = table;
  const card = cardOf(set, id);
  const slots = { ...claimSlots(set, id), count: missing };
  const real = backers(table, card);
  const text = speakers.length ? say.prompt.moreSpeakers(slots) : say.prompt.speakers(slots);
  const need = mayBeALie(set, card) ? say.prompt.lieWithout : say.prompt.mustInclude;
  const whom = say.either({ names: real.map((at) => characterNames(set, seat!, [at])) });
  return [
    text,
    sentences(
      // With a target, the text was read while that was chosen.
      !aimedStep(card) && !card.lies_on && !speakers.length && !again.length &&
        textBesidesSpeakers(set, card),
      again.length > 0 && say.prompt.lastClaim({ whom: characterNames(set, seat!, again) }),
      !real.length ? say.prompt.anyoneLies : !real.some((at) => speakers.includes(at)) &&
        need({ whom }),
    ),
  ];
}

function guarding({ view, seat, setup: { set } }: Table, anyone: boolean): Question {
  const { guards, extra_guards, posted } = view.villages[seat!];
  const role = guardRoles(set).length > 1 && roleName(set, view.guarding!);
  if (!anyone) {
    const text = role ? say.prompt.roleCannotGuard({ role }) : say.prompt.cannotGuard;
    return [text, say.prompt.cannotGuardInSecret];
  }
  const isFirst = guards.find(({ shown }) => shown === null)?.role === view.guarding;
  const left = isFirst ? extra_guards + 1 - posted : 1;
  const already = guards.flatMap(({ targets }) => targets ?? []);
  return [
    role ? say.prompt.roleGuards({ role }) : say.prompt.guard,
    sentences(
      left > 1 && say.prompt.turnsLeft({ count: left }),
      already.length &&
        say.prompt.guardedSoFar({ whom: characterNames(set, seat!, [...new Set(already)]) }),
    ),
  ];
}

function doubting(table: Table, { source, owner, speakers }: Prompt): Question {
  const { names, setup: { set } } = table;
  const { village, targets } = playedOn(table);
  const slots = { who: names[owner], card: sourceName(set, source), ...claimSlots(set, source.id) };
  const whom = namesWithOwner(table, owner, speakers);
  return [
    say.prompt.doubt(slots),
    sentences(
      targets.length && say.prompt.playedOn({ whom: namesWithOwner(table, village, targets) }),
      speakers.length ? say.prompt.claimed({ ...slots, whom }) : say.prompt.claimedAlive(slots),
    ),
  ];
}

function choosing(table: Table, prompt: Prompt, choice: Choice): Question {
  const { view, seat, names, setup: { set } } = table;
  const { source, owner, step, target } = prompt;
  const name = owner === seat ? sourceName(set, source) : powerName(source, owner, table);
  const asks = (question: string) => say.prompt.asks({ source: name, question });
  switch (prompt.asks) {
    case "role": {
      const whom = called(target!.village, [target!.position], view, table);
      return [asks(say.prompt.role({ whom }))];
    }
    case "card":
      return [asks(say.prompt.card[prompt.do as keyof typeof say.prompt.card])];
    case "option":
      return [
        asks(say.prompt.option),
        owner === seat ? "" : say.prompt.optionsOf({ who: names[owner] }),
      ];
    default: {
      const kind = step!.who && kindName(set, step!.who);
      if (!choice.targets.length) {
        return [asks(say.prompt.noneOfKind({ kind: kind! })), say.prompt.noneIsShown];
      }
      const question = kind ? say.prompt.oneOfKind({ kind }) : tapText(step, choice);
      return [asks(question), stepText(table)];
    }
  }
}

export function question(table: Table, choice: Choice): Question {
  const { view, seat, moves, setup: { set } } = table;
  if (choice.speaking) return naming(table, choice.speaking);
  if (choice.card) return aiming(table, choice);
  const village = view.villages[seat!];
  const cards = moves.some((move) => parseMove(move).verb === "play");
  const before = (left: number) =>
    sentences(left > 1 && say.prompt.turnsLeft({ count: left }), cards && say.prompt.cardsFirst);
  const anyone = choice.targets.length > 0;
  switch (view.phase) {
    case "dusk":
      return [anyone ? say.prompt.execute : say.prompt.nobodyToExecute, before(village.executions)];
    case "guard":
      return guarding(table, anyone);
    case "night":
      return [anyone ? say.prompt.attack : say.prompt.nobodyToAttack, before(village.attacks)];
    case "lose":
      return anyone ? [say.prompt.lose, say.prompt.whyLose] : [say.prompt.nobodyToLose];
    case "disguise": {
      const [one, other] = view.disguise!.targets.map((at) => {
        const role = roleName(set, village.roles![at - 1]);
        return say.withRole({ name: characterNames(set, seat!, [at]), role });
      });
      return [say.prompt.swap, `${capital(one)} ⇄ ${other}`];
    }
    case "doubt":
      return doubting(table, view.prompt!);
    case "choose":
      return choosing(table, view.prompt!, choice);
    default:
      return [cards ? say.prompt.day : say.prompt.dayWithoutCards];
  }
}
