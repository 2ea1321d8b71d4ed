/** A finished duel's events, with what its open secrets add to them. */

import type { EndingProps } from "../../shell/game.ts";
import type { EventOf } from "../shapes.ts";
import type { DuelEvent, DuelShapes } from "../wire.ts";

export type Finished = EndingProps<DuelShapes>;

export function byDay(events: DuelEvent[]): [DuelEvent, number][] {
  let day = 0;
  return events.map((event) => [event, day = event.type === "day" ? event.day : day]);
}

export interface Death {
  event: EventOf<"death">;
  day: number;
  role: string;
  isWolf: boolean;
}

/** Those who stayed dead. Nothing changes the roles of these, so the last ones are true of then. */
export function deathsOf({ events, view, secrets, setup: { set } }: Finished): Death[] {
  const all = byDay(events).flatMap(([event, day]) => event.type === "death" ? { event, day } : []);
  return all.flatMap(({ event, day }, index) => {
    const { seat, position } = event;
    const again = all.slice(index + 1)
      .some((later) => later.event.seat === seat && later.event.position === position);
    if (again || view.villages[seat].alive[position - 1]) return [];
    const role = secrets.villages[seat].roles[position - 1];
    return { event, day, role, isWolf: set.roles[role].nature === "wolf" };
  });
}

/** Whether a role's death ended a power that it had, or could have had, every day. */
export const hasStandingPower = ({ setup: { set } }: Finished, role: string) =>
  set.roles[role].ability?.lasts === "life";
