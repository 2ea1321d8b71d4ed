/** A role or a card of the draft, as players will see it. */

import { cardOf } from "../cards.ts";
import { CardBack, CardFace, RoleFace } from "../faces.tsx";
import type { DuelSet } from "../wire.ts";
import { cardText, roleText } from "../wording/index.ts";
import type { Group } from "./draft.ts";

interface Props {
  set: DuelSet;
  group: Group;
  id: string;
}

/** A draft may have faults that no text can be made of, and its forms must still open. */
function textOf({ set, group, id }: Props): string | null {
  try {
    return group === "roles" ? roleText(set, id) : cardText(set, cardOf(set, id));
  } catch {
    return null;
  }
}

export function Face(props: Props) {
  const { set, group, id } = props;
  if (textOf(props) === null) return <CardBack />;
  return group === "roles" ? <RoleFace set={set} id={id} /> : <CardFace set={set} id={id} />;
}

/** The text alone, which a phone has room to keep in sight. */
export const Reading = (props: Props) => <p class="duel-reading" tabIndex={0}>{textOf(props)}</p>;
