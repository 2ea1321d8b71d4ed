/** Which tokens are drawn face up, and which stand out. */

import type { Board } from "../cards/kinds.ts";
import { type Face, faceOf } from "../set.ts";
import type { Spot } from "../wire.ts";
import { spotsOf } from "./events.ts";

/** The token in this slot, if the event that is being shown gives this seat its face. */
export const lookAt = ({ region, slot }: Spot, { showing }: Board): string | undefined =>
  spotsOf(showing).find((spot) => spot.region === region && spot.slot === slot)?.token;

/** The faces that may be shown, in slot order. */
export function facesIn(region: string, board: Board): (Face | null)[] {
  const known = board.view.regions[region].rats;
  const open = board.secrets?.rats[region];
  // While events are shown, the secrets are already those of the position after them.
  const tokens = open?.length === known.length ? open : known;
  return tokens.map((token, index) => {
    const id = token ?? lookAt({ region, slot: index + 1 }, board);
    return id ? faceOf(board.setup.set, id) : null;
  });
}

/** The slots of the tokens here that have been picked, or that an event concerns. */
export const markedSlots = (region: string, { view, showing }: Board): number[] =>
  [...view.picks, ...spotsOf(showing)].flatMap((spot) => spot.region === region ? spot.slot : []);
