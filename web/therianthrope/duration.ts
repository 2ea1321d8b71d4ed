/** How long each event is shown. */

import type { EventOf } from "./shapes.ts";
import { type DuelEvent, VERBS } from "./wire.ts";

/** A trigger that comes every day needs no more than a glance. */
export const isRoutine = ({ on }: EventOf<"trigger">) =>
  ["dawn", "day", "dusk", "night"].includes(on);

function stepDuration({ do: verb }: EventOf<"step">): number {
  if (VERBS[verb].answers) return 1700;
  return VERBS[verb].takes === "character" ? 1100 : 800;
}

export function duration(event: DuelEvent): number {
  switch (event.type) {
    case "play":
      return event.answer === null ? 1000 : 1700;
    case "step":
      return stepDuration(event);
    case "trigger":
      return isRoutine(event) ? 600 : 1700;
    case "speak":
      return event.last ? 1600 : 0;
    case "doubt":
      return event.lied === null ? 700 : 1700;
    case "choose":
      return event.who.length && event.among.length ? 1200 : 0;
    case "lay":
      return event.face_down ? 1200 : event.on ? 600 : 0;
    case "leave":
      return event.cause === "fired" ? 0 : 1200;
    case "attack":
      return 1400;
    case "day":
    case "toll":
    case "disguise":
      return 1100;
    case "execute":
      return 800;
    case "death":
      return ["executed", "killed", "power"].includes(event.cause) ? 450 : 1200;
    case "damage":
    case "wound":
      return 700;
    case "guard":
      return 500;
    case "draw":
      return event.count ? 300 : 0;
    case "check":
      return event.wolves.includes(false) ? 1000 : 0;
    default:
      return 0;
  }
}
