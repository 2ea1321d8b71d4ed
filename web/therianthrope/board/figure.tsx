import { pick } from "../../shell/kit/index.ts";
import { Glyph } from "../art/glyph.tsx";
import { Portrait } from "../art/portrait.tsx";
import { House } from "../art/scenery.tsx";
import { person } from "../folk.ts";
import { roleLook, roleName } from "../roles.ts";
import { capital } from "../terms.ts";
import type { DuelSet } from "../wire.ts";

interface Props {
  set: DuelSet;
  seat: number;
  position: number;
  role?: string;
  dead?: boolean;
}

/** A character at their door, with their role if it is known. */
export function Figure({ set, seat, position, role, dead }: Props) {
  const who = person(seat, position);
  const look = role ? roleLook(set, role) : null;
  return (
    <span class={`duel-figure ${look?.tone ?? "duel-unknown"} ${dead ? "duel-dead" : ""}`}>
      <House quirk={who.quirk} />
      <span class="duel-door">
        <Portrait who={who} nature={role ? set.roles[role].nature : undefined} dead={dead} />
        {dead && <Glyph name="grave" />}
      </span>
      {look && (
        <span class="duel-emblem">
          <Glyph name={look.glyph} />
        </span>
      )}
      <span class="duel-name">{capital(pick(who.name))}</span>
      {role && <span class="duel-ribbon">{roleName(set, role)}</span>}
    </span>
  );
}
