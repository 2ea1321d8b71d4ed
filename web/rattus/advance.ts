/** Applies what an event says to the view, so that the board keeps step with its animations. */

import type { RattusEvent, RattusView, Spot } from "./wire.ts";

export function advance(before: RattusView, event: RattusEvent): RattusView {
  const view = structuredClone(before);
  const lift = ({ region, slot }: Spot) => ({
    rat: view.regions[region].rats.splice(slot - 1, 1)[0],
    trace: view.traces[region].splice(slot - 1, 1)[0],
  });
  const lay = ({ region, slot }: Spot, { rat, trace }: ReturnType<typeof lift>) => {
    view.regions[region].rats.splice(slot - 1, 0, rat);
    view.traces[region].splice(slot - 1, 0, trace);
  };
  switch (event.type) {
    case "settle":
    case "place":
      if (event.region) view.regions[event.region].cubes[event.seat] += event.count;
      view.reserve[event.seat] -= event.count;
      view.scores[event.seat] += event.count;
      break;
    case "turn":
    case "go":
      Object.assign(view, { active: event.seat, to_move: event.seat, used: [] });
      Object.assign(
        view,
        event.type === "turn" ? { phase: "actions", neutral: 0 } : { phase: "final" },
      );
      break;
    case "take":
      view.cards[event.card] = event.seat;
      break;
    case "king":
      view.regions[event.region].cubes[event.seat] -= 1;
      view.palace[event.seat] += 1;
      break;
    case "merchant":
      view.regions[event.from].cubes[event.seat] -= event.count;
      view.regions[event.to].cubes[event.seat] += event.count;
      break;
    case "monk":
      lay(
        { region: event.to, slot: event.to_slot },
        lift({ region: event.from, slot: event.slot }),
      );
      break;
    case "witch":
      if (event.token) view.regions[event.region].rats[event.slot - 1] = event.token;
      break;
    case "swap": {
      const [first, second] = event.picks.toSorted((a, b) => a.slot - b.slot);
      const [later, earlier] = [lift(second), lift(first)];
      lay(first, later);
      lay(second, earlier);
      view.picks = [];
      break;
    }
    case "keep":
      view.picks = [];
      break;
    case "plague":
      Object.assign(view, { plague: event.to, neutral: event.neutral });
      break;
    case "spread":
      lay(event, { rat: null, trace: { original: false, seen_by: [] } });
      view.supply = event.supply;
      break;
    case "reveal":
      lift(event);
      view.regions[event.region].cubes = event.cubes;
      event.lost.forEach((lost, seat) => {
        view.reserve[seat] += lost;
        view.scores[seat] -= lost;
      });
      break;
    case "final":
      view.neutral = 0;
      break;
  }
  return view;
}

const DURATIONS: Partial<Record<RattusEvent["type"], number>> = {
  settle: 550,
  take: 700,
  place: 600,
  king: 700,
  merchant: 700,
  monk: 700,
  witch: 700,
  swap: 800,
  keep: 500,
  plague: 750,
  spread: 550,
  final: 2000,
  last_outbreak: 1500,
};

export function duration(event: RattusEvent): number {
  if (event.type === "witch" && event.token) return 1500;
  if (event.type !== "reveal") return DURATIONS[event.type] ?? 0;
  // The last outbreak turns many tokens in a row.
  const pause = event.seat === null ? 1200 : 1700;
  return event.outbreak ? pause + 600 + 150 * Math.min(event.hits.length, 7) : pause;
}
