import type { ComponentChildren } from "preact";
import { Glyph } from "../art/glyph.tsx";
import { Photo } from "../art/photo.tsx";
import { Portrait } from "../art/portrait.tsx";
import { House } from "../art/scenery.tsx";
import { characterName, person, resident } from "../characters.ts";
import { roleLook, roleName } from "../roles.ts";
import { capital, percent, term } from "../terms.ts";
import { say } from "../texts/index.ts";
import type { DuelSet } from "../wire.ts";
import { classNames } from "./class-names.ts";

interface Props {
  set: DuelSet;
  seat: number;
  position: number;
  role?: string;
  /** The notebook's chance that this is a wolf. */
  wolf?: number;
  /** Whether that chance comes from samples. */
  rough?: boolean;
  dead?: boolean;
  /** What lies on the figure. */
  children?: ComponentChildren;
}

/** The strip under the name: the role, or else the chance of a wolf, or else a question mark. */
function Ribbon({ set, role, wolf, rough }: Props) {
  if (role) return <span class="duel-ribbon">{roleName(set, role)}</span>;
  if (wolf === undefined) {
    return <span class="duel-secret" aria-hidden="true">{say.about.unknown}</span>;
  }
  return (
    <span
      class={classNames("duel-odds", wolf >= 0.5 && "duel-likely")}
      style={{ "--chance": wolf }}
    >
      <small>{rough ? say.about.roughly : capital(term("wolf"))}</small>
      {percent(wolf)}
    </span>
  );
}

/** A character's face: the set's own picture of them, or the drawn one. */
export function Likeness({ set, seat, position, role, dead }: Props) {
  const nature = role ? set.roles[role].nature : undefined;
  return (
    <>
      <Portrait who={person(seat, position)} nature={nature} dead={dead} />
      <Photo id={resident(set, seat, position)?.picture} />
    </>
  );
}

/** A character at their door. */
export function Figure(props: Props) {
  const { set, seat, position, role, dead, children } = props;
  const tone = role ? roleLook(set, role).tone : "duel-unknown";
  return (
    <span class={classNames("duel-figure", tone, dead && "duel-dead")}>
      <House variant={person(seat, position).variant} />
      <span class="duel-door">
        <Likeness {...props} />
        {dead && <Glyph name="grave" />}
      </span>
      <span class="duel-name">{capital(characterName(set, seat, position))}</span>
      <Ribbon {...props} />
      {children}
    </span>
  );
}
