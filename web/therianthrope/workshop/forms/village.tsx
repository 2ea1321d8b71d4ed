/** The form in which a circle puts its own members into the two villages. */

import { useState } from "preact/hooks";
import { Choice } from "../../../shell/parts/forms.tsx";
import { Figure } from "../../board/figure.tsx";
import { type DuelSet, LIMITS } from "../../wire.ts";
import { type Draft, total } from "../draft.ts";
import { inside, Words } from "./fields.tsx";
import { PictureField } from "./looks.tsx";
import { say } from "./texts/index.ts";

const sizeOf = (set: DuelSet) => Math.min(total(set.roles), LIMITS.characters[1]);

/** With a place for each character, named or not. */
function withPlaces(set: DuelSet): DuelSet {
  const village = (known: object[] = []) =>
    Array.from({ length: Math.max(sizeOf(set), known.length) }, (_, index) => known[index] ?? {});
  return { ...set, characters: [village(set.characters?.[0]), village(set.characters?.[1])] };
}

export function VillageForm({ draft }: { draft: Draft }) {
  const [seat, setSeat] = useState(0);
  const set = withPlaces(draft.set);
  const at = inside({ draft: { ...draft, set }, path: ["characters", seat] });
  const limit = LIMITS.character_name[1];
  return (
    <section class="panel stack">
      <p>{say.village.about}</p>
      <Choice
        label={say.village.which}
        value={seat}
        options={[0, 1].map((each) => [each, say.village.numbered({ number: each + 1 })])}
        onChange={setSeat}
      />
      <ol class="duel-residents">
        {set.characters![seat].slice(0, sizeOf(set)).map((_, index) => (
          <li key={`${seat} ${index}`}>
            <span class="duel-resident">
              <Figure set={set} seat={seat} position={index + 1} />
            </span>
            <div class="duel-form">
              <Words {...at(index, "ja")} limit={limit} label={say.village.japanese} />
              <Words {...at(index, "en")} limit={limit} label={say.village.english} />
              <PictureField
                {...at(index, "picture")}
                label={say.form.picture}
                prepare={withPlaces}
              />
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
