/** What else must change in a card, a step or a trigger when one of its keys does. */

import { isPaid } from "../../cards.ts";
import {
  type Ability,
  type CardPhase,
  type DuelSet,
  MOONS,
  type Step,
  STEPS,
  type Verb,
  VERBS,
} from "../../wire.ts";
import { changed, type Group, read } from "../draft.ts";

export const phasesFor = ({ effect }: Ability): readonly CardPhase[] =>
  effect ? VERBS[effect].phases : ["day", "dusk", "night"];

export const takes = (verb: Verb, key: string) => STEPS[verb].keys.some((each) => each === key);

export const takesAmount = ({ effect }: Ability) => !!effect && takes(effect, "amount");

/** The card with this change, and with what its effect and phases then ask for. */
export function changedCard<T extends Ability>(card: T, change: Partial<Ability>): T {
  const { amount, ...next } = { ...card, ...change };
  if (change.effect) {
    const allowed = phasesFor(next as T);
    const phases = next.phases.filter((phase) => allowed.includes(phase));
    next.phases = phases.length ? phases : [allowed[0]];
  }
  if (next.phases.includes("night") && !next.only_moons) next.moons ??= [...MOONS];
  const hasAmount = takesAmount(next as T) && (change.effect || amount !== undefined);
  return { ...next, ...hasAmount && { amount: amount ?? 2 } } as T;
}

/** A cost and moons stay while a form is open, so that trying another phase loses nothing. */
export function withoutIdleKeys(set: DuelSet, group: Group, id: string): DuelSet {
  const path = group === "cards" ? [group, id] : [group, id, "ability"];
  const card = read(set, path) as Ability | undefined;
  if (!card?.phases.length) return set;
  const idle = [...isPaid(card) ? [] : ["cost"], ...card.phases.includes("night") ? [] : ["moons"]];
  return idle.reduce((next, key) => changed(next, [...path, key], undefined), set);
}

/** `effect` written out, so that more can be said of it. */
export function withSteps<T extends Ability>(card: T): T {
  const { effect, amount, ...rest } = card;
  const step = { do: effect, ...takesAmount(card) && amount !== undefined && { amount } };
  return { ...rest, steps: [step] } as T;
}

/** The step with another verb, and with those of its keys that mean the same to it. */
export function withVerb(set: DuelSet, { target, ...step }: Step, verb: Verb): Step {
  const kept = Object.entries(step).filter(([key]) => takes(verb, key));
  const [before, now] = [VERBS[step.do], VERBS[verb]];
  const aimsAlike = before.takes === now.takes && STEPS[verb].targets.some((it) => it === target);
  return {
    ...verb === "either" && { options: [{ do: "gain" }, { do: "draw" }] },
    ...verb === "transform" && { into: Object.keys(set.roles)[0] },
    ...Object.fromEntries(kept),
    ...aimsAlike && { target },
    do: verb,
  };
}
