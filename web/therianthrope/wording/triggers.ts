/** A role's or a card's `triggers` and `daily` in words, a paragraph for each. */

import { type Playable, targetOf } from "../cards.ts";
import { asList, lookUp } from "../terms.ts";
import type { DuelSet, Role, Step, Trigger } from "../wire.ts";
import { anyMoon } from "./conditions.ts";
import { kindNoun } from "./kinds.ts";
import { asSentences, type Given, orNothing, type Scene, stepClauses } from "./steps.ts";
import { say } from "./texts/index.ts";

/** Whether the moment happens to an own character. */
const isPersonal = ({ on }: Trigger) => Object.hasOwn(say.whenItself, on);

/** `itself` is the moment's phrase if it is a particular one, such as the bearer's death. */
function momentPhrase(set: DuelSet, trigger: Trigger, itself?: string): string {
  const { on, who } = trigger;
  if (itself) return itself;
  const kind = who && !asList(who).includes("anyone") ? kindNoun(set, who) : undefined;
  return trigger.last ? say.whenLastDies({ kind }) : say.when[on]({ whom: say.anyOf({ kind }) });
}

function limited(when: string, { only_moons }: Trigger, once: boolean): string {
  const limits = [
    ...only_moons ? [say.onlyAt({ moons: anyMoon(only_moons) })] : [],
    ...once ? [say.onceAGame] : [],
  ];
  return limits.length ? say.limited({ when, limits }) : when;
}

function effectClauses(trigger: Trigger, scene: Scene, happensToSelf: boolean): string[] {
  const { on, stops, steps = [] } = trigger;
  const it: Given | undefined = happensToSelf
    ? scene.self
    : on === "enemy_dies"
    ? { whom: say.it.dies, side: "enemy" }
    : { whom: lookUp(say.it, on) ?? say.given.same, side: "own" };
  const stopped = stops && lookUp(say.stops, on);
  return orNothing([...stopped ? [stopped] : [], ...stepClauses(steps, { ...scene, it })]);
}

export function roleReactions(set: DuelSet, { daily, triggers = [] }: Role): string[] {
  const scene: Scene = { set, self: { whom: say.given.role, side: "own" } };
  const dawn: Trigger[] = daily?.length ? [{ on: "dawn", steps: daily }] : [];
  return [...dawn, ...triggers].map((trigger) => {
    const toSelf = isPersonal(trigger) && !trigger.who;
    const moment = momentPhrase(set, trigger, toSelf ? lookUp(say.whenItself, trigger.on) : "");
    const plainlyAlive = toSelf ||
      (!trigger.stops && trigger.steps?.every((step) => step.target === "self"));
    const when = plainlyAlive ? moment : say.whileItLives({ when: moment });
    const clauses = effectClauses(trigger, scene, toSelf);
    return say.trigger({ when: limited(when, trigger, !!trigger.once), clauses });
  });
}

/** The rule that a daily step makes, if it is a plain one. */
function standingRule(step: Step, card: Playable): string | undefined {
  const plain = !step.if && !step.unless && (step.times ?? 1) === 1;
  const usual = step.do === "shelter" ? card.lies_on && "self" : "own";
  return plain && targetOf(step) === usual ? lookUp(say.standing, step.do) : undefined;
}

/** What a card's own steps can refer to. */
export function sceneOf(set: DuelSet, { lies_on, isAbility }: Playable): Scene {
  if (lies_on) return { set, self: { whom: say.given.bearer, side: lies_on } };
  return { set, self: isAbility ? { whom: say.given.role, side: "own" } : undefined };
}

function dailyParagraph(set: DuelSet, card: Playable): string {
  const rules = card.daily.flatMap((step) => standingRule(step, card) ?? []);
  if (rules.length === card.daily.length) return asSentences(rules);
  return say.trigger({
    when: say.nowAndDaily,
    clauses: stepClauses(card.daily, sceneOf(set, card)),
  });
}

export function cardReactions(set: DuelSet, card: Playable): string[] {
  const paragraphs = card.triggers.map((trigger) => {
    const toSelf = isPersonal(trigger) && !trigger.who && !!card.lies_on;
    const atDawn = card.face_down && trigger.on === "dawn" && !trigger.only_moons && say.nextDawn;
    const itself = toSelf ? say.when[trigger.on]({ whom: say.given.bearer }) : atDawn || "";
    const clauses = effectClauses(trigger, sceneOf(set, card), toSelf);
    return say.trigger({
      when: limited(momentPhrase(set, trigger, itself), trigger, false),
      clauses: trigger.once && !card.face_down ? [...clauses, say.thenDiscard] : clauses,
    });
  });
  return [dailyParagraph(set, card), ...paragraphs].filter(Boolean);
}
