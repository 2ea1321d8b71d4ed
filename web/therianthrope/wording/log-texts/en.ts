/** The duel's log and its ending in English. */

import { counted, type Slots } from "../../texts/slots.ts";
import type { Moment, Verb } from "../../wire.ts";
import type { Noun } from "../texts/slots.ts";

/** A step of `who`. `whom` is its targets with their owner, and `answer` is in words. */
export interface Outcome extends Slots<"who" | "owner" | "other" | "whom" | "answer" | "card"> {
  amount: number;
  kind: Noun;
  yes: boolean;
}

type Fired = Slots<"power" | "whom" | "who" | "rival">;

export const en = {
  // The log. It names each owner, so that it is true for any reader.
  log: {
    arranged: ({ who }: Slots<"who">) => `${who} arranged the roles.`,
    day: ({ day, moon }: Slots<"day" | "moon">) => `Day ${day}, ${moon}.`,
    first: ({ who }: Slots<"who">) => `${who} goes first.`,
    headStart: ({ resolve }: Slots<"resolve">) => `That comes with ${resolve} resolve.`,
    drew: ({ who, cards }: Slots<"who" | "cards">) => `${who} drew ${cards}.`,
    drewUnseen: ({ who, count }: Slots<"who" | "count">) =>
      `${who} drew ${counted(count, "card")}.`,
    played: ({ who, card }: Slots<"who" | "card">) => `${who} played ${card}.`,
    mayHaveSwapped: ({ pair }: Slots<"pair">) => `${pair} may have swapped roles.`,
    swapped: ({ pair }: Slots<"pair">) => `${pair} secretly swapped roles.`,
    pretended: ({ pair }: Slots<"pair">) => `${pair} only pretended to swap.`,
    endedDay: ({ who }: Slots<"who">) => `${who} ended the day.`,
    executedNobody: ({ who }: Slots<"who">) => `${who} had nobody to execute.`,
    guardedUnseen: ({ who }: Slots<"who">) => `${who} chose a guard in secret.`,
    guarded: ({ whom }: Slots<"whom">) => `${whom} was secretly guarded.`,
    guardedNobody: ({ who }: Slots<"who">) => `${who} guarded nobody.`,
    attacked: ({ who, whom }: Slots<"who" | "whom">) => `${who} attacked ${whom}.`,
    attackedNobody: ({ who }: Slots<"who">) => `${who} attacked nobody.`,
    attackAnswer: {
      guarded: "The hunter was on guard!",
      killed: "A human: killed.",
      wolf: "It was a wolf!",
      unharmed: "Beastfolk, but no wolf: unharmed.",
      stopped: "The attack was stopped!",
    },
    toll: {
      executed: ({ whom, price }: Slots<"whom" | "price">) =>
        `Executing ${whom} has a price: ${price}.`,
      attacked: ({ whom, price }: Slots<"whom" | "price">) =>
        `Attacking ${whom} has a price: ${price}.`,
    },
    damage: ({ who, amount, total }: Slots<"who" | "amount" | "total">) =>
      `${who} took ${amount} damage (${total} in all).`,
    wound: ({ who, total, limit }: Slots<"who" | "total" | "limit">) =>
      `${who}'s hunter took a wound (${total} of ${limit}).`,
    death: {
      executed: ({ who }: Slots<"who">) => `${who} was executed.`,
      killed: ({ who }: Slots<"who">) => `${who} was killed in the night.`,
      divined: ({ who }: Slots<"who">) => `${who} died of being divined.`,
      wounds: ({ who }: Slots<"who">) => `${who} was the hunter, and died of wounds.`,
      lost: ({ who }: Slots<"who">) => `${who} was a wolf, and died of damage.`,
      power: ({ who }: Slots<"who">) => `${who} was struck dead.`,
    },
    lostNobody: ({ who }: Slots<"who">) => `${who} had no wolf left to give up.`,
    wolfless: ({ who }: Slots<"who">) => `${who}'s village has no wolf left.`,
    bothWolfless: "Neither village has a wolf left.",
    won: ({ who }: Slots<"who">) => `${who} won.`,
    drawn: "The duel is drawn.",
    resigned: ({ who }: Slots<"who">) => `${who} resigned.`,
    cameOut: ({ whom, role }: Slots<"whom" | "role" | "claim">) =>
      `${whom} came out as the ${role}.`,
    trusted: ({ who, rival, card }: Slots<"who" | "rival" | "card">) =>
      `${who} did not doubt ${rival}'s ${card}.`,
    doubtedALie: ({ who, rival, card }: Slots<"who" | "rival" | "card">) =>
      `${who} doubted ${rival}'s ${card}. It was a lie, so it does nothing!`,
    doubtedTheTruth: ({ who, rival, card }: Slots<"who" | "rival" | "card">) =>
      `${who} doubted ${rival}'s ${card}, but it was true.`,
    chose: ({ who, whom, kind }: Pick<Outcome, "who" | "whom" | "kind">) =>
      `${who} had to choose ${kind.one}, and chose ${whom}.`,
    choseNobody: ({ who, kind }: Pick<Outcome, "who" | "kind">) =>
      `${who} had no ${kind.many} to choose from.`,
    aimed: ({ whom }: Slots<"whom">) => `It is aimed at ${whom}.`,
    step: ({ source, outcome }: Slots<"source" | "outcome">) => `${source}: ${outcome}`,
    usedAbility: ({ who, role, card }: Slots<"who" | "role" | "card">) =>
      `${who} played the ${role}'s ability, ${card}.`,
    usedNamelessAbility: ({ who, role }: Slots<"who" | "role">) =>
      `${who} played the ${role}'s ability.`,
    condemned: ({ who, whom }: Slots<"who" | "whom">) => `${who} sent ${whom} to the gallows.`,
    guardOf: {
      unseen: ({ who, role }: Slots<"who" | "role">) =>
        `${who} secretly chose whom the ${role} guards.`,
      nobody: ({ who, role }: Slots<"who" | "role">) => `${who} gave the ${role} nobody to guard.`,
      whom: ({ whom, role }: Slots<"whom" | "role">) =>
        `${whom} was secretly guarded by the ${role}.`,
      wound: ({ who, role, total, limit }: Slots<"who" | "role" | "total" | "limit">) =>
        `The ${role} in ${who}'s village took a wound (${total} of ${limit}).`,
      held: "A guard stopped it!",
      fell: ({ who }: Slots<"who">) => `${who} was a guard, and died of wounds.`,
    },
  },

  // What came of each verb. `owner` is the seat that it was done to, and `other` the other one.
  outcomes: {
    divine: ({ whom, answer }: Outcome) => `${whom} reads as ${answer}.`,
    identify: ({ whom, kind }: Outcome) => `${whom} is ${kind.one}.`,
    seance: ({ whom, kind }: Outcome) => `${whom} was ${kind.one}.`,
    check: ({ whom, kind, yes }: Outcome) => `${whom} is ${yes ? "" : "not "}${kind.one}.`,
    guess: ({ who, whom, kind, yes }: Outcome) =>
      `${who} guessed that ${whom} is ${kind.one}: ${yes ? "right!" : "wrong."}`,
    survey: ({ whom, kind, amount, answer }: Outcome) =>
      amount === 3
        ? `Living ${kind.many} among ${whom} and both neighbours: ${answer}.`
        : `Living ${kind.many} in the row of ${amount} around ${whom}: ${answer}.`,
    kill: ({ whom }: Outcome) => `${whom} died.`,
    execute: ({ who, whom }: Slots<"who" | "whom">) => `${who} executed ${whom}.`,
    revive: ({ whom }: Outcome) => `${whom} came back to life.`,
    transform: ({ whom, kind }: Outcome) => `${whom} became ${kind.one}.`,
    shelter: ({ whom }: Outcome) => `${whom} cannot be executed today.`,
    disguise: ({ whom }: Outcome) => `${whom} may swap roles.`,
    count: ({ owner, kind, answer }: Outcome) =>
      `${owner} has ${answer} ${answer === 1 ? kind.one.replace(/\ban? /g, "") : kind.many} left.`,
    spy: ({ owner, answer }: Outcome) => `${owner} held ${answer || "no cards"}.`,
    gain: ({ owner, amount }: Outcome) => `${owner} gained ${amount || "no"} resolve.`,
    drain: ({ owner, amount }: Outcome) => `${owner} lost ${amount || "no"} resolve.`,
    steal: ({ owner, other, amount }: Outcome) =>
      `${other} took ${amount || "no"} resolve from ${owner}.`,
    damage: ({ owner, amount }: Outcome) => `${owner} took ${amount || "no"} damage.`,
    heal: ({ owner, amount }: Outcome) => `${owner} healed ${amount || "no"} damage.`,
    mend: ({ owner, amount }: Outcome) =>
      amount
        ? `${owner}'s guard healed ${counted(amount, "wound")}.`
        : `${owner} had no wound to heal.`,
    draw: ({ owner, amount }: Outcome) =>
      `${owner} drew ${amount ? counted(amount, "card") : "no cards"}.`,
    discard: ({ owner, card }: Outcome) => `${owner} discarded ${card}.`,
    search: ({ owner, card }: Outcome) => `${owner} took ${card || "a card"} from the deck.`,
    recover: ({ owner, card }: Outcome) => `${owner} took ${card} back from the discards.`,
    extra_execution: ({ owner }: Slots<"owner">) => `${owner} has one more execution today.`,
    extra_attack: ({ owner }: Slots<"owner">) => `${owner} has one more attack tonight.`,
    extra_guard: ({ owner }: Slots<"owner">) => `${owner} guards one more tonight.`,
    stealth: ({ owner }: Slots<"owner">) => `${owner}'s attacks tonight ignore the guard.`,
    toughen: ({ owner }: Slots<"owner">) => `${owner} takes no damage from attacking tonight.`,
    lie_low: ({ owner }: Slots<"owner">) => `${owner} need not attack tonight.`,
    moon: ({ amount }: Outcome) => `The moon moved on by ${counted(amount, "step")}.`,
    win: ({ owner }: Slots<"owner">) => `${owner} wins at once.`,
    either: ({ owner }: Slots<"owner">) => `${owner} made a choice.`,
  } satisfies Record<Verb, (slots: Outcome) => string>,
  // The same, in a set where a role fools the verb
  seeming: {
    identify: ({ whom, kind }: Outcome) => `${whom} reads as ${kind.one}.`,
    seance: ({ whom, kind }: Outcome) => `${whom} reads as ${kind.one}.`,
    check: ({ whom, kind, yes }: Outcome) =>
      `${whom} ${yes ? "reads" : "does not read"} as ${kind.one}.`,
  },
  resolveNow: ({ owner, resolve }: Slots<"owner" | "resolve">) =>
    `${owner} now has ${resolve} resolve.`,

  // An answer that only one seat learns
  secret: {
    known: ({ who, outcome }: Slots<"who" | "outcome">) => `${outcome} (Only ${who} was told.)`,
    about: ({ who, whom }: Slots<"who" | "whom">) => `${who} got a secret answer about ${whom}.`,
    row: ({ who, whom, kind, amount }: Outcome) =>
      `${who} secretly counted the ${kind.many} in the row of ${amount} around ${whom}.`,
    guess: ({ who, whom, kind }: Outcome) => `${who} secretly learnt if ${whom} is ${kind.one}.`,
    count: ({ who, owner, kind }: Outcome) => `${who} secretly counted ${owner}'s ${kind.many}.`,
    spy: ({ who, owner }: Outcome) => `${who} secretly saw ${owner}'s hand.`,
  },

  // Cards in play
  laid: {
    on: ({ who, card, whom }: Slots<"who" | "card" | "whom">) => `${who} laid ${card} on ${whom}.`,
    faceDownOn: ({ who, card, whom }: Slots<"who" | "card" | "whom">) =>
      `${who} laid ${card || "a card"} face down on ${whom}.`,
    faceDown: ({ who, card }: Slots<"who" | "card">) =>
      `${who} laid ${card || "a card"} face down.`,
    cost: ({ cost }: Slots<"cost">) => `It cost ${cost} resolve.`,
  },
  left: {
    time: ({ card }: Slots<"card">) => `${card} ran out.`,
    role: ({ card, who, role }: Slots<"card" | "who" | "role">) =>
      `${card} left play, since ${who}'s village has no living ${role}.`,
    death: ({ card, whom }: Slots<"card" | "whom">) => `${card} left play, since ${whom} died.`,
    fired: ({ card }: Slots<"card">) => `${card} was used up.`,
  },

  // Triggers. `power` is one of `powers`.
  powers: {
    card: ({ who, name }: Slots<"who" | "name">) => `${who}'s ${name}`,
    faceDown: ({ who, name }: Slots<"who" | "name">) => `${who}'s face-down ${name}`,
    role: ({ who, name }: Slots<"who" | "name">) => `${who}'s ${name} power`,
  },
  fired: {
    attacked: ({ power, whom }: Fired) => `The attack on ${whom} set off ${power}.`,
    executed: ({ power, whom }: Fired) => `The execution of ${whom} set off ${power}.`,
    divined: ({ power, whom }: Fired) => `Divining ${whom} set off ${power}.`,
    dies: ({ power, whom }: Fired) => `The death of ${whom} set off ${power}.`,
    enemy_dies: ({ power, whom }: Fired) => `The death of ${whom} set off ${power}.`,
    dawn: ({ power }: Fired) => `At dawn, ${power} took effect.`,
    day: ({ power }: Fired) => `As the day began, ${power} took effect.`,
    dusk: ({ power }: Fired) => `As dusk fell, ${power} took effect.`,
    night: ({ power }: Fired) => `As night fell, ${power} took effect.`,
    own_card: ({ power, who }: Fired) => `${who}'s card set off ${power}.`,
    enemy_card: ({ power, rival }: Fired) => `${rival}'s card set off ${power}.`,
  } satisfies Record<Moment, (slots: Fired) => string>,
  hasRole: ({ whom, kind }: Pick<Outcome, "whom" | "kind">) => `${whom} is ${kind.one}.`,
  stopped: { executed: "The execution was stopped!", enemy_card: "The card was cancelled!" },

  // The end screen
  ending: {
    wolves: ({ loser, day }: Slots<"loser" | "day">) => `${loser}'s last wolf died on day ${day}.`,
    bothWolfless: "Both villages lost their last wolf.",
    damage: ({ winner, fewer, more }: Slots<"winner" | "fewer" | "more">) =>
      `${winner} took less damage: ${fewer} against ${more}.`,
    survivors: ({ winner, more, fewer }: Slots<"winner" | "more" | "fewer">) =>
      `Damage is equal, and ${winner} has more left alive: ${more} against ${fewer}.`,
    draw: "Damage and survivors are equal too.",
    power: ({ winner, source, day }: Slots<"winner" | "source" | "day">) =>
      `${source} gave ${winner} the win on day ${day}.`,
    time: ({ day }: Slots<"day">) => `Nobody had won by day ${day}, so time ran out.`,
    standing: ({ living, damage }: Slots<"living" | "damage">) =>
      `${living} alive, ${damage} damage`,
    dead: "dead",
  },
};
