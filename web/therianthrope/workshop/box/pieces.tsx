/** All that a game at a real table needs, each piece the size of a card. */

import type { VNode } from "preact";
import { Glyph, type GlyphName } from "../../art/glyph.tsx";
import { MoonIcon } from "../../art/moon.tsx";
import { Likeness } from "../../board/figure.tsx";
import { copiesOf, dealtCards } from "../../cards.ts";
import { characterName } from "../../characters.ts";
import { playables, possibleAbilities, possibleRoles } from "../../contents.ts";
import { COUNTER_GLYPHS } from "../../counters.ts";
import { CardFace, CardName, RoleFace } from "../../faces.tsx";
import { guardRoles, roleLook, roleName, villageRoles, woundLimit } from "../../roles.ts";
import { capital, term } from "../../terms.ts";
import { type DuelSet, MOONS } from "../../wire.ts";
import { say } from "./texts/index.ts";

export type Piece = [front: VNode, back: VNode];

type Chip = { glyph: GlyphName; label: string; tone: string; number?: number };

const CHIPS_IN_A_ROW = 3;
const CHIPS_ON_A_CARD = 12;
/** Of one kind, however high a set's limits are. */
const MOST_CHIPS = 24;

export const inGroups = <T,>(items: T[], size: number): T[][] =>
  Array.from(
    { length: Math.ceil(items.length / size) },
    (_, n) => items.slice(n * size, n * size + size),
  );

/** All have one colour, up to the edge, so that a printer's drift marks none. */
const Back = ({ kind, glyph }: { kind: "role" | "card" | "ability"; glyph: GlyphName }) => (
  <div class={`duel-back duel-back-${kind}`}>
    <Glyph name={glyph} />
    {say.backs[kind]}
  </div>
);

function Character({ set, seat, position, dead }: Parameters<typeof Likeness>[0]) {
  return (
    <span class="duel-card">
      <span
        class={`duel-card-face duel-resident-card duel-village-${seat}${dead ? " duel-dead" : ""}`}
      >
        <b class="duel-place">{position}</b>
        <span class="duel-door">
          <Likeness set={set} seat={seat} position={position} dead={dead} />
          {dead && <Glyph name="grave" />}
        </span>
        <CardName name={capital(characterName(set, seat, position))} />
      </span>
    </span>
  );
}

/** A chip's number is on its front alone, since a guard's choice is laid face down. */
function Chips({ chips, back }: { chips: Chip[]; back?: boolean }) {
  return (
    <div class="duel-chips" dir={back ? "rtl" : "ltr"} style={{ "--across": CHIPS_IN_A_ROW }}>
      {chips.map(({ glyph, label, tone, number }, index) => (
        <span key={index} class={tone} dir="ltr">
          {number !== undefined && !back ? <b>{number || "×"}</b> : <Glyph name={glyph} />}
          <small>{label}</small>
        </span>
      ))}
    </div>
  );
}

const Dial = () => (
  <div class="duel-dial">
    <b>{capital(term("moon"))}</b>
    <div>
      {MOONS.map((age, index) => (
        <span key={age} style={{ "--quarter": index }}>
          <MoonIcon age={age} />
          <b>{capital(term(age))}</b>
        </span>
      ))}
      <i>↻</i>
    </div>
    <small>{say.dial}</small>
  </div>
);

function chipsOf(set: DuelSet): Chip[] {
  const several = (count: number, chip: Chip) =>
    Array<Chip>(Math.min(count, MOST_CHIPS)).fill(chip);
  const counter = (name: keyof typeof COUNTER_GLYPHS, count: number) =>
    several(count, {
      glyph: COUNTER_GLYPHS[name],
      label: capital(term(name)),
      tone: `duel-chip-${name}`,
    });
  const village = villageRoles(set);
  const wolves = village.filter((id) => set.roles[id].nature === "wolf").length;
  const claims = playables(set).filter((card) => card.speakers).flatMap((
    { needs: [id], speakers },
  ) =>
    several(speakers, { glyph: "speech", label: roleName(set, id), tone: roleLook(set, id).tone })
  );
  // 0 stands for guarding nobody.
  const posts = guardRoles(set).flatMap((id) =>
    [0, ...village.map((_, index) => index + 1)].map((number): Chip => ({
      ...roleLook(set, id),
      label: roleName(set, id),
      number,
    }))
  );
  return [
    ...counter("resolve", set.resolve_cap),
    ...counter("damage", wolves * set.damage_per_wolf),
    ...counter("wounds", guardRoles(set).reduce((sum, id) => sum + woundLimit(set, id), 0)),
    ...claims,
    ...posts,
  ];
}

function piecesOfSeat(set: DuelSet, seat: number): Piece[] {
  const village = villageRoles(set);
  // Enough for any named deck, and one of whatever else may turn up.
  const roles = [...village, ...possibleRoles(set).filter((id) => !set.roles[id].count)];
  const deck = dealtCards(set).flatMap((id) =>
    Array<string>(Math.max(1, set.deck_limits?.copies ?? 0, ...copiesOf(set, id))).fill(id)
  );
  const piece = (front: VNode, back: VNode): Piece => [front, back];
  return [
    ...village.map((_, index) => {
      const who = { set, seat, position: index + 1 };
      return piece(<Character {...who} />, <Character {...who} dead />);
    }),
    ...roles.map((id) => piece(<RoleFace set={set} id={id} />, <Back kind="role" glyph="mask" />)),
    ...possibleAbilities(set).map((id) =>
      piece(<CardFace set={set} id={id} />, <Back kind="ability" glyph="hourglass" />)
    ),
    ...deck.map((id) =>
      piece(<CardFace set={set} id={id} />, <Back kind="card" glyph="crescent" />)
    ),
  ];
}

export function piecesOf(set: DuelSet): Piece[] {
  const markers: Chip[] = [
    { glyph: "crescent", label: capital(term("moon")), tone: "duel-chip-marker" },
    { glyph: "crown", label: say.first, tone: "duel-chip-marker" },
  ];
  const chips = inGroups([...markers, ...chipsOf(set), ...chipsOf(set)], CHIPS_ON_A_CARD);
  return [
    ...piecesOfSeat(set, 0),
    ...piecesOfSeat(set, 1),
    [<Dial key="front" />, <Dial key="back" />],
    ...chips.map((
      each,
    ): Piece => [<Chips key="front" chips={each} />, <Chips key="back" chips={each} back />]),
  ];
}
