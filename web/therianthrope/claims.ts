/** Who has come out as what. A claim stays with those who made it, whatever becomes of their roles. */

import { cardOf } from "./cards.ts";
import { describe } from "./log.ts";
import type { Context } from "./shapes.ts";
import { sentences } from "./terms.ts";
import type { DuelEvent } from "./wire.ts";

export interface Claim {
  seat: number;
  speakers: number[];
  /** One of these is claimed. */
  roles: string[];
  day: number;
  text: string;
  /** Whether a doubt showed it to be a lie. */
  exposed: boolean;
  card: string;
  /** Whether the power that it gave has ended with its role. */
  over: boolean;
}

export function claimsOf(events: DuelEvent[], context: Context): Claim[] {
  const claims: Claim[] = [];
  let day = 0;
  for (const event of events) {
    if (event.type === "day") day = event.day;
    else if (event.type === "speak" && event.last) {
      const { seat, speakers, card } = event;
      const roles = cardOf(context.setup.set, card).needs;
      const text = describe(event, context)!;
      claims.push({ seat, speakers, roles, day, text, card, exposed: false, over: false });
    } else if (event.type === "leave" && event.cause === "role") {
      for (const claim of claims) {
        claim.over ||= claim.seat === event.seat && claim.card === event.card;
      }
    } else if (event.type === "doubt" && event.speakers.length && event.lied !== null) {
      const claim = claims.at(-1)!;
      claim.exposed = event.lied;
      claim.text = sentences(claim.text, describe(event, context));
    }
  }
  return claims;
}

/** The claims to draw on one character: the latest for each role, while it matters. */
export const shownClaims = (claims: Claim[]) =>
  claims.filter((claim) =>
    !claim.over && claims.findLast(({ roles }) => `${roles}` === `${claim.roles}`) === claim
  );
