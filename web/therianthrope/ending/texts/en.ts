/** The end screen's account of a duel, in English. It is true for any reader. */

import { counted, type Slots } from "../../texts/slots.ts";

type Rivals = Slots<"winner" | "loser">;
type Counts = Rivals & { won: number; lost: number };
/** `whom` is a character with their owner, and `enemy` the other player. */
type Met = Slots<"whom" | "enemy">;
type Unmasked = Met & Slots<"role">;

export const en = {
  wolvesLeft: ({ winner, count, whom }: Slots<"winner" | "count" | "whom">) =>
    `${winner} still had ${count === 1 ? "one" : count}: ${whom}.`,

  edges: {
    heading: ({ winner }: Slots<"winner">) => `Where ${winner} was ahead`,
    roleOnDay: ({ role, day }: Slots<"role" | "day">) => `the ${role} on day ${day}`,
    gifted: ({ loser, roles }: Rivals & Slots<"roles">) => `${loser} lost ${roles}.`,
    questions: ({ winner, loser, won, lost }: Counts) =>
      `${winner}'s cards and powers gave ${won} answers, and ${loser}'s ${lost}.`,
    hits: ({ hits, tries }: Slots<"hits" | "tries">) => `${hits} of ${tries}`,
    executions: ({ winner, loser, won, lost }: Rivals & Slots<"won" | "lost">) =>
      `Wolves among the hanged: ${won} for ${winner}, ${lost} for ${loser}.`,
    guards: ({ winner, loser, won, lost }: Counts) =>
      `${winner}'s guards stopped ${counted(won, "attack")}, and ${loser}'s ${lost || "none"}.`,
    damage: ({ winner, loser, won, lost }: Counts) =>
      `Damage killed ${lost} of ${loser}'s wolves, and ${won || "none"} of ${winner}'s.`,
  },

  story: {
    heading: "What really happened",
    claim: ({ who, claim, real }: Slots<"who" | "claim" | "real">) =>
      `${who}'s ${claim} was true of ${real}.`,
    lie: ({ who, claim }: Slots<"who" | "claim">) => `${who}'s ${claim} was true of nobody.`,
    decoys: ({ decoys }: Slots<"decoys">) => `It was a bluff by ${decoys}.`,
    guarded: ({ whom, enemy }: Met) => `A guard guessed right, and kept ${enemy} from ${whom}.`,
    wolfDecoy: ({ whom, enemy }: Met) =>
      `${enemy} attacked a false speaker, and met a wolf: ${whom}.`,
    wolfMet: ({ whom, enemy }: Met) => `${enemy}'s attack met a wolf: ${whom}.`,
    decoyKilled: ({ whom, enemy, role }: Unmasked) =>
      `${enemy} killed a false speaker: ${whom} (${role}).`,
    spared: ({ whom, enemy }: Met) => `${enemy} sent ${whom} to the gallows in vain.`,
    fooled: ({ whom, enemy, role }: Unmasked) =>
      `After a disguise, ${enemy} hanged no wolf but ${whom} (${role}).`,
    died: {
      executed: ({ whom, enemy, role }: Unmasked) => `${enemy} hanged ${whom} (${role}).`,
      killed: ({ whom, enemy, role }: Unmasked) => `${enemy}'s wolves killed ${whom} (${role}).`,
      divined: ({ whom, role }: Unmasked) => `A divination killed ${whom} (${role}).`,
      wounds: ({ whom, role }: Unmasked) => `Wounds killed ${whom} (${role}).`,
      lost: ({ whom, role }: Unmasked) => `Damage killed ${whom} (${role}).`,
      power: ({ whom, role }: Unmasked) => `A card or a power killed ${whom} (${role}).`,
    },
  },
};
