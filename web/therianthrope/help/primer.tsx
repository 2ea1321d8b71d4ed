/** The duel in five pictures, made of the table's own pieces. */

import type { ComponentChildren } from "preact";
import type { GamePage } from "../../shell/game.ts";
import { Glyph, type GlyphName } from "../art/glyph.tsx";
import { MoonIcon } from "../art/moon.tsx";
import { Landscape } from "../art/scenery.tsx";
import { Figure } from "../board/figure.tsx";
import { CardFace } from "../faces.tsx";
import type { DuelSet, DuelShapes, Stage } from "../wire.ts";
import lesson from "./lesson.json" with { type: "json" };
import { say } from "./texts/index.ts";

const set = lesson.set as DuelSet;

function Picture({ stage, children }: { stage: Stage; children: ComponentChildren }) {
  return (
    <div class="duel-picture" data-stage={stage} aria-hidden="true">
      <Landscape />
      {stage === "night" && <MoonIcon age="full" />}
      {children}
    </div>
  );
}

interface ActorProps {
  at: number;
  seat?: number;
  role?: string;
  dead?: boolean;
  sign?: GlyphName;
}

function Actor({ at, seat = 1, role, dead, sign }: ActorProps) {
  return (
    <span class="duel-plot">
      <Figure set={set} seat={seat} position={at} role={role} dead={dead} />
      {sign && (
        <span class={`duel-sign duel-stamp-${sign}`}>
          <Glyph name={sign} />
        </span>
      )}
    </span>
  );
}

const ASKING = {
  Picture: () => (
    <Picture stage="day">
      <CardFace brief set={set} id="divination" />
      <Actor at={2} sign="eye" />
    </Picture>
  ),
  text: () => say.primer.day,
};

const CLAIMING = {
  Picture: () => (
    <Picture stage="day">
      <Actor seat={0} at={1} role="villager" sign="speech" />
      <Actor seat={0} at={2} role="seer" sign="speech" />
      <Actor seat={0} at={4} role="wolf" sign="speech" />
    </Picture>
  ),
  text: () => say.primer.claim,
};

const seerComesOut = ({ roles }: DuelSet) => (roles.seer?.ability?.speakers ?? 0) > 1;

export const primer: GamePage<DuelShapes>["primer"] = (setup) => [
  {
    Picture: () => (
      <Picture stage="arrange">
        <Actor seat={0} at={1} role="villager" />
        <Actor seat={0} at={4} role="wolf" />
        <Actor seat={0} at={2} role="seer" />
      </Picture>
    ),
    text: () => say.primer.arrange,
  },
  seerComesOut(setup.set) ? CLAIMING : ASKING,
  {
    Picture: () => (
      <Picture stage="dusk">
        <Actor at={1} />
        <Actor at={2} sign="gallows" />
        <Actor at={3} />
      </Picture>
    ),
    text: () => say.primer.dusk,
  },
  {
    Picture: () => (
      <Picture stage="night">
        <Actor seat={0} at={4} role="wolf" />
        <Actor at={5} sign="claws" />
        <Actor at={6} sign="shield" />
      </Picture>
    ),
    text: () => say.primer.night,
  },
  {
    Picture: () => (
      <Picture stage="day">
        <Actor at={2} role="wolf" dead />
        <Actor at={5} role="wolf" dead />
        <Actor at={7} role="wolf" dead />
      </Picture>
    ),
    text: () => say.primer.victory,
  },
];
