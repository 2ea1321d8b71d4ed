/**
 * The card language in English. A step is a clause in lower case and without its full stop, so that
 * it can stand alone, after a condition or in a trigger.
 */

import { listed } from "../../../shell/kit/language.ts";
import { counted, type Slots } from "../../texts/slots.ts";
import type { Moment, Verb } from "../../wire.ts";
import { oneOf, ordinal, plural, spelt, timesOver, withArticle } from "./english.ts";
import type { Bounds, Chosen, Done, Measured, Noun } from "./slots.ts";

type Amount = Measured["amount"];
type Names = { names: string[] };
type Clauses = { clauses: string[] };

const upper = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
const much = (amount: Amount, stuff: string) =>
  amount === "answer" ? `${stuff} equal to the answer` : `${amount} ${stuff}`;
const many = (amount: Amount, thing: string) =>
  amount === "answer" ? `as many ${thing}s as the answer` : counted(amount, thing);
const some = (amount: Amount) => amount === 1 ? "a card" : many(amount, "card");
const more = (amount: Amount) => `${spelt(Number(amount))} more`;
const again = (amount: Amount) => `${timesOver(Number(amount))} more`;
const enemies = (state: string, count: number) =>
  count === 1 ? `a ${state} enemy` : `${spelt(count)} ${state} enemies`;

export const en = {
  // How clauses make sentences
  sentence: ({ clause }: { clause: string }) => `${upper(clause)}.`,
  or: ({ names }: Names) => oneOf(names),
  anyMoon: ({ names }: Names) => oneOf(names),
  and: ({ names }: Names) => listed(names),
  allOf: ({ clauses }: Clauses) => clauses.join(" and "),
  inOrder: ({ clauses }: Clauses) => clauses.join(", then "),
  if: ({ condition, steps }: Slots<"condition" | "steps">) => `if ${condition}, ${steps}`,
  unless: ({ condition, steps }: Slots<"condition" | "steps">) => `unless ${condition}, ${steps}`,
  unlessAll: ({ condition, steps }: Slots<"condition" | "steps">) =>
    `unless ${condition}, ${steps}`,
  otherwise: ({ steps }: Slots<"steps">) => `otherwise, ${steps}`,
  regardless: ({ steps }: Slots<"steps">) => `either way, ${steps}`,
  repeated: ({ step, times }: { step: string; times: number }) => `${step} (${timesOver(times)})`,
  secretly: ({ step }: Slots<"step">) => `${step} (only you see the answer)`,
  option: ({ clauses }: Clauses) => `“${clauses.map(upper).join(". ")}”`,
  nothing: "nothing happens",
  either: {
    own: ({ names }: Names) => `choose ${oneOf(names)}`,
    enemy: ({ names }: Names) => `the enemy chooses for you: ${oneOf(names)}`,
  },

  // A short name for each verb
  verbs: {
    divine: "Divine",
    identify: "Learn a living role",
    seance: "Learn a dead role",
    check: "Test a character",
    guess: "Guess a role",
    survey: "Survey a row",
    kill: "Kill",
    execute: "Execute",
    revive: "Revive",
    transform: "Change a role",
    shelter: "Give an alibi",
    disguise: "Swap two roles in secret",
    count: "Count the living",
    spy: "See the hand",
    gain: "Gain resolve",
    drain: "Drain resolve",
    steal: "Steal resolve",
    damage: "Deal damage",
    heal: "Heal damage",
    mend: "Heal a wound",
    draw: "Draw",
    discard: "Discard",
    search: "Search the deck",
    recover: "Take back a discard",
    extra_execution: "One more execution",
    extra_attack: "One more attack",
    extra_guard: "One more guard",
    stealth: "Ignore the guard",
    toughen: "Take no damage",
    lie_low: "Lie low",
    moon: "Move the moon on",
    win: "Win",
    either: "Choose one",
  } satisfies Record<Verb, string>,

  // Kinds of character
  natures: {
    human: { one: "a human", many: "humans" },
    wolf: { one: "a wolf", many: "wolves" },
    beast: { one: "non-wolf beastfolk", many: "non-wolf beastfolk" },
    beastfolk: { one: "beastfolk", many: "beastfolk" },
  },
  roleNoun: ({ role }: { role: string }): Noun => ({ one: withArticle(role), many: plural(role) }),

  // Whom a step is done to
  chosen: {
    enemy: ({ count, kind }: Chosen) =>
      kind
        ? `${spelt(count)} of the enemy's ${kind.many} (their choice)`
        : enemies("living", count),
    own: ({ count, kind }: Chosen) => `${spelt(count)} of your ${kind?.many ?? "own"}`,
    dead_enemy: ({ count, kind }: Chosen) =>
      kind
        ? `${spelt(count)} of the enemy's dead ${kind.many} (their choice)`
        : enemies("dead", count),
    dead_own: ({ count, kind }: Chosen) =>
      `${spelt(count)} of your ${kind ? `dead ${kind.many}` : "dead"}`,
  },
  given: {
    same: "that character",
    lastOfThem: "the last of them",
    role: "this character",
    bearer: "the bearer",
    executed: "the enemy you last executed",
  },
  it: {
    attacked: "the one attacked",
    executed: "the one executed",
    divined: "the one divined",
    dies: "the one who died",
  },

  // Steps done to a character
  done: {
    divine: ({ whom }: Done) => `learn if ${whom} is human or beastfolk`,
    identify: ({ whom }: Done) => `learn the role of ${whom}`,
    seance: ({ whom }: Done) => `learn the role of ${whom}`,
    check: ({ whom, kind }: Done) => `learn if ${whom} is ${kind.one}`,
    guess: ({ whom }: Done) => `guess the role of ${whom}`,
    survey: ({ whom, kind, width }: Done) =>
      `count the living ${kind.many} in the row of ${spelt(width)} around ${whom}`,
    kill: ({ whom }: Done) => `kill ${whom}`,
    execute: ({ whom }: Done) => `execute ${whom}`,
    revive: ({ whom }: Done) => `bring ${whom} back to life`,
    transform: ({ whom, into }: Done) => `turn ${whom} into ${into.one}`,
    shelter: ({ whom }: Done) => `${whom} cannot be executed today`,
    disguise: ({ whom }: Done) => `secretly swap the roles of ${whom}, or pretend to`,
  },
  // The same, where it is done to several
  doneToEach: {
    divine: ({ whom }: Done) => `learn if each of ${whom} is human or beastfolk`,
    identify: ({ whom }: Done) => `learn the roles of ${whom}`,
    seance: ({ whom }: Done) => `learn the roles of ${whom}`,
    check: ({ whom, kind }: Done) => `learn if each of ${whom} is ${kind.one}`,
    guess: ({ whom }: Done) => `guess the roles of ${whom}`,
    transform: ({ whom, into }: Done) => `turn ${whom} into ${into.many}`,
    shelter: ({ whom }: Done) => `${whom} cannot be executed today`,
  },
  // The same, where nobody chooses the character
  doneToGiven: {
    kill: ({ whom }: Done) => `${whom} dies`,
    revive: ({ whom }: Done) => `${whom} comes back to life`,
    transform: ({ whom, into }: Done) => `${whom} becomes ${into.one}`,
    shelter: ({ whom }: Done) => `${whom} cannot be executed today`,
  },
  // The same, where the own village gives the answer
  shown: {
    divine: ({ whom }: Done) => `divine ${whom} for all to see`,
    identify: ({ whom }: Done) => `reveal ${whom}`,
    seance: ({ whom }: Done) => `reveal ${whom}`,
    check: ({ whom, kind }: Done) => `test ${whom} for being ${kind.one}, for all to see`,
  },
  row: {
    enemy: ({ kind, width }: Done) =>
      `count the living ${kind.many} among ${
        width === 1 ? "a single enemy" : `${spelt(width)} enemies in a row`
      }`,
    own: ({ kind, width }: Done) =>
      `count the living ${kind.many} among ${spelt(width)} of your own${
        width === 1 ? "" : " in a row"
      }`,
  },

  // Steps done to a seat
  own: {
    count: ({ kind }: Measured) => `reveal how many of your ${kind.many} live`,
    spy: () => "show your hand",
    gain: ({ amount }: Measured) => `gain ${much(amount, "resolve")}`,
    drain: ({ amount }: Measured) => `lose ${much(amount, "resolve")}`,
    steal: ({ amount }: Measured) => `the enemy takes ${much(amount, "resolve")} from you`,
    damage: ({ amount }: Measured) => `take ${much(amount, "damage")}`,
    heal: ({ amount }: Measured) => `heal ${much(amount, "damage")}`,
    mend: ({ amount }: Measured) => `your wounded guard heals ${many(amount, "wound")}`,
    draw: ({ amount }: Measured) => `draw ${many(amount, "card")}`,
    discard: ({ amount }: Measured) => `discard ${some(amount)}`,
    search: ({ amount }: Measured) => `take ${some(amount)} of your choice from your deck`,
    recover: ({ amount }: Measured) => `take back ${some(amount)} from your discards`,
    extra_execution: ({ amount }: Measured) => `execute ${more(amount)} this dusk`,
    extra_attack: ({ amount }: Measured) => `attack ${again(amount)} tonight`,
    extra_guard: ({ amount }: Measured) => `guard ${more(amount)} tonight`,
    stealth: () => "your attacks tonight ignore the guard",
    toughen: () => "your attacks tonight bring you no damage",
    lie_low: () => "you need not attack tonight",
    moon: ({ amount }: Measured) => `move the moon on by ${many(amount, "step")}`,
    win: () => "you win the duel",
  },
  enemy: {
    count: ({ kind }: Measured) => `learn how many enemy ${kind.many} live`,
    spy: () => "see the enemy's hand",
    gain: ({ amount }: Measured) => `the enemy gains ${much(amount, "resolve")}`,
    drain: ({ amount }: Measured) => `the enemy loses ${much(amount, "resolve")}`,
    steal: ({ amount }: Measured) => `take ${much(amount, "resolve")} from the enemy`,
    damage: ({ amount }: Measured) => `the enemy takes ${much(amount, "damage")}`,
    heal: ({ amount }: Measured) => `the enemy heals ${much(amount, "damage")}`,
    mend: ({ amount }: Measured) => `the enemy's wounded guard heals ${many(amount, "wound")}`,
    draw: ({ amount }: Measured) => `the enemy draws ${many(amount, "card")}`,
    discard: ({ amount }: Measured) => `the enemy discards ${some(amount)} of their choice`,
    search: ({ amount }: Measured) =>
      `the enemy takes ${some(amount)} of their choice from their deck`,
    recover: ({ amount }: Measured) => `the enemy takes back ${some(amount)} from their discards`,
    extra_execution: ({ amount }: Measured) => `the enemy executes ${more(amount)} this dusk`,
    extra_attack: ({ amount }: Measured) => `the enemy attacks ${again(amount)} tonight`,
    extra_guard: ({ amount }: Measured) => `the enemy guards ${more(amount)} tonight`,
    stealth: () => "the enemy's attacks tonight ignore the guard",
    toughen: () => "the enemy's attacks tonight bring them no damage",
    lie_low: () => "the enemy need not attack tonight",
    moon: ({ amount }: Measured) => `move the moon on by ${many(amount, "step")}`,
    win: () => "you lose the duel",
  },

  // A step that a card takes every day, as the rule that it makes
  standing: {
    shelter: "the bearer cannot be executed",
    extra_execution: "execute one more each dusk",
    extra_attack: "attack once more each night",
    extra_guard: "guard one more each night",
    stealth: "your attacks ignore the guard",
    toughen: "your attacks bring you no damage",
    lie_low: "you need not attack",
  },

  // Conditions
  range: {
    least: ({ least }: Bounds) => `${least} or more`,
    most: ({ most }: Bounds) => `${most} or less`,
    between: ({ least, most }: Bounds) => `${least} to ${most}`,
  },
  answers: { yes: "yes", no: "no" },
  verdicts: {
    check: {
      yes: ({ kind }: { kind: Noun }) => `it is ${kind.one}`,
      no: ({ kind }: { kind: Noun }) => `it is not ${kind.one}`,
    },
    guess: { yes: () => "you are right", no: () => "you are wrong" },
  },
  holds: {
    answer: ({ value }: Slots<"value">) => `the answer is ${value}`,
    nthAnswer: ({ value, times }: { value: string; times: number }) =>
      `the ${ordinal(times)} answer is ${value}`,
    lastAnswer: ({ value }: Slots<"value">) => `the last answer is ${value}`,
    moon: ({ value }: Slots<"value">) => `it is ${value}`,
    resolve: ({ value }: Slots<"value">) => `your resolve is ${value}`,
    damage: ({ value }: Slots<"value">) => `your damage is ${value}`,
    living: ({ value }: Slots<"value">) => `you have ${value} alive`,
    hand: ({ value }: Slots<"value">) => `you have ${value} in hand`,
    enemy_resolve: ({ value }: Slots<"value">) => `the enemy's resolve is ${value}`,
    enemy_damage: ({ value }: Slots<"value">) => `the enemy's damage is ${value}`,
    enemy_living: ({ value }: Slots<"value">) => `the enemy has ${value} alive`,
    enemy_hand: ({ value }: Slots<"value">) => `the enemy has ${value} in hand`,
  },
  days: {
    exactly: ({ least }: Bounds) => `it is day ${least}`,
    least: ({ least }: Bounds) => `it is day ${least} or later`,
    most: ({ most }: Bounds) => `it is day ${most} or earlier`,
    between: ({ least, most }: Bounds) => `it is day ${least} to ${most}`,
  },

  // Triggers
  trigger: ({ when, clauses }: { when: string; clauses: string[] }) =>
    clauses.length === 1 && !/^(if|unless) /.test(clauses[0])
      ? `${upper(when)}, ${clauses[0]}.`
      : `${upper(when)}: ${clauses.map(upper).join(". ")}.`,
  when: {
    attacked: ({ whom }: Slots<"whom">) => `when ${whom} is attacked`,
    executed: ({ whom }: Slots<"whom">) => `when ${whom} is executed`,
    divined: ({ whom }: Slots<"whom">) => `when ${whom} is divined`,
    dies: ({ whom }: Slots<"whom">) => `when ${whom} dies`,
    enemy_dies: () => "when an enemy dies",
    dawn: () => "each dawn",
    day: () => "as your day begins",
    dusk: () => "as your dusk begins",
    night: () => "as your night begins",
    own_card: () => "when you play an ability card",
    enemy_card: () => "when the enemy plays an ability card",
  } satisfies Record<Moment, unknown>,
  whenItself: {
    attacked: "when it is attacked",
    executed: "when it is executed",
    divined: "when it is divined",
    dies: "when it dies",
  },
  anyOf: ({ kind }: { kind?: Noun }) => `one of your ${kind?.many ?? "own"}`,
  whenLastDies: ({ kind }: { kind?: Noun }) => `when the last of your ${kind?.many ?? "own"} dies`,
  nextDawn: "at the next dawn",
  nowAndDaily: "now and each dawn",
  whileItLives: ({ when }: Slots<"when">) => `${when} while this role lives`,
  limited: ({ when, limits }: { when: string; limits: string[] }) =>
    `${when} (${limits.join(", ")})`,
  onceAGame: "once a game",
  onlyAt: ({ moons }: Slots<"moons">) => `only at ${moons}`,
  stops: {
    attacked: "stop the attack",
    executed: "stop the execution",
    enemy_card: "cancel that card",
  },
  thenDiscard: "then discard this",

  // What any card may add to its steps
  card: {
    onlyAt: ({ moons }: Slots<"moons">) => `Only at ${moons}.`,
    speakers: ({ count, role }: { count: number; role: string; claim: string }) =>
      count === 1
        ? `Come out as the ${role}.`
        : `${upper(spelt(count))} speakers come out as the ${role}.`,
    laid: { own: "Lay this on one of your own.", enemy: "Lay this on a living enemy." },
    laidFaceDown: {
      own: "Lay this face down on one of your own; it fires once.",
      enemy: "Lay this face down on a living enemy; it fires once.",
      nobody: "Lay this face down; it fires once.",
    },
    stays: "Stays in play.",
    staysToday: "Lasts for today.",
    staysForDays: ({ days }: Slots<"days">) => `Lasts ${days} days, today included.`,
    staysForLife: ({ role }: Slots<"role">) => `Lasts while your ${role} lives.`,
    onceAGame: "Once a game",
    faceDown: "Face down",
  },

  // When a card may be played, and what it takes
  terms: {
    phases: ({ phases }: Slots<"phases">) => `Played in the ${phases} phase.`,
    needs: ({ role }: Slots<"role">) => `Needs a living ${role}.`,
    needsToFire: ({ role }: Slots<"role">) => `Needs a living ${role} when it fires.`,
    needsAsSpeaker: ({ role }: Slots<"role">) => `Needs a living ${role} among its speakers.`,
    standIns: ({ roles }: Slots<"roles">) => `Your ${roles} may stand in.`,
    mayBeALie: "It may be played as a lie.",
    cost: ({ cost }: Slots<"cost">) => `Costs ${cost} resolve.`,
    moons: ({ moons }: Slots<"moons">) => `At night, only at ${moons}.`,
    onceADay: "One resolve card a day.",
    onceAGame: "A role's own ability: once a game.",
  },

  // What a role is and does
  role: {
    human: "A human.",
    wolf: "A wolf. A village loses when its last wolf dies.",
    beast: "Beastfolk, but no wolf. Attacks do not harm it.",
    guards: "Guards one other character each night.",
    wounds: ({ wounds }: Slots<"wounds">) => `Dies of ${counted(wounds, "wound")}.`,
    readsAs: ({ reading }: Slots<"reading">) => `Reads as ${reading} when divined.`,
    seems: ({ kind, looks }: { kind: Noun; looks: string }) =>
      `Passes for ${kind.one} in ${looks}.`,
    speaksFor: ({ roles }: Slots<"roles">) => `May come out in place of the ${roles}.`,
    diesWhenDivined: "Dies when divined.",
    executed: ({ price }: Slots<"price">) => `Executing it has a price: ${price}.`,
    attacked: ({ price }: Slots<"price">) => `Attacking it has a price: ${price}.`,
    hasAbility: ({ ability }: Slots<"ability">) => `Once a game it can play ${ability}.`,
    ability: ({ ability, text }: Slots<"ability" | "text">) => `${ability}, once a game: ${text}`,
    hasNamelessAbility: "It has an ability that it can play once a game.",
    namelessAbility: ({ text }: Slots<"text">) => `Its ability, once a game: ${text}`,
    neededFor: ({ cards }: Slots<"cards">) => `Needed for ${cards}.`,
  },
  // The verbs that a role may fool
  looks: {
    divine: "divinations",
    identify: "role checks",
    seance: "seances",
    check: "yes-or-no tests",
    guess: "guesses",
    survey: "surveys",
    count: "counts",
  },
  // The parts of a role's toll
  price: {
    damage: ({ amount }: Slots<"amount">) => `${amount} damage`,
    resolve: ({ amount }: Slots<"amount">) => `${amount} resolve`,
  },
};
