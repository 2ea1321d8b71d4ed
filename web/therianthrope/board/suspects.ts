/** The roles that the board's own marks leave open. The notebook, which may be off, knows more. */

import { cardOf } from "../cards.ts";
import { possibleRoles, usesVerb } from "../contents.ts";
import { DISGUISED } from "../marks.ts";
import { type Pin, provedRole } from "../pins.ts";
import type { Table } from "../shapes.ts";
import { mayBeALie, standInsFor } from "../wording/cards.ts";

/** The roles with one character, who is among the speakers of a claim that this one had no part in. */
function claimedByOthers({ view, setup: { set } }: Table, seat: number, position: number) {
  if (usesVerb(set, "transform")) return [];
  return view.villages[seat].claims.filter(({ card: id, role, speakers }) => {
    const card = cardOf(set, id);
    const alone = card.needs.length === 1 && !standInsFor(set, card).length;
    return alone && set.roles[role].count === 1 && !mayBeALie(set, card) &&
      !speakers.includes(position);
  }).map(({ role }) => role);
}

export function rolesOpenTo(table: Table, pins: Pin[], seat: number, position: number): string[] {
  const { set } = table.setup;
  const proved = provedRole(pins, seat, position);
  if (proved) return [proved];
  const own = pins.filter((pin) => pin.seat === seat && pin.span[0] === position && !pin.doubtful);
  const disguised = own.some(({ mark }) => mark === DISGUISED);
  const elsewhere = disguised ? [] : claimedByOthers(table, seat, position);
  return possibleRoles(set).filter((id) =>
    !elsewhere.includes(id) &&
    own.every(({ mark }) => mark?.natures?.includes(set.roles[id].nature) ?? true)
  );
}
