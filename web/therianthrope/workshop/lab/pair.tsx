/** Choosing two versions to compare. */

import { useState } from "preact/hooks";
import { Select } from "../../../shell/parts/forms.tsx";
import { useLoad } from "../../../shell/parts/loading.tsx";
import type { DuelSet } from "../../wire.ts";
import { origin, storedDraft } from "../draft.ts";
import { type DuelVersion, keep, readDesign, savedAs, useShelf } from "../shelf/keeping.ts";
import { spineOptions } from "../shelf/shelf.tsx";
import { say } from "./texts/index.ts";

const versionOptions = (versions: DuelVersion[]) =>
  versions.map(({ number, note }): [number, string] => [number, `v${number} ${note}`.trim()]);

/** By default the draft, and the version that it was made from. */
export function usePair(draft: DuelSet) {
  const { place, builtIn } = origin.value;
  const { spines, design } = useShelf(place?.design);
  const own = design && design.spine.id === place?.design ? design.versions : [];
  const [first, setFirst] = useState(0);
  const [otherSet, setOtherSet] = useState("");
  const [second, setSecond] = useState(0);

  // Until it is saved, a draft of a built-in set has no shelf; that set will be its v1.
  const unsaved = !place && !!builtIn && !!storedDraft.value.roles;
  const chosen =
    useLoad(async () => otherSet ? await readDesign(otherSet) : null, [otherSet]).value;
  const otherId = otherSet || (unsaved ? undefined : design?.spine.id);
  const others = otherId && (otherSet ? chosen : design)?.versions || [];
  const one = own.find(({ number }) => number === first);
  const itself = otherId === place?.design ? first || savedAs(draft)?.version : undefined;
  const offered = others.filter(({ number }) => number !== itself);
  const usual = itself ? own.find(({ number }) => number === itself)?.parent : place?.version;
  const other = offered.find(({ number }) => number === (second || usual)) ?? offered.at(0);
  const ready = !!other || unsaved && !otherId;

  const fields = (
    <div class="duel-form">
      <div class="duel-field">
        <b>{say.compare.this}</b>
        <Select
          label={say.compare.this}
          value={one ? first : 0}
          options={[[0, say.compare.draft], ...versionOptions(own)]}
          onChange={setFirst}
        />
      </div>
      <div class="duel-field">
        <b>{say.compare.other}</b>
        {spines.length > (place ? 1 : 0) && (
          <Select
            label={say.compare.otherSet}
            value={otherId ?? ""}
            options={[
              ...unsaved ? [["", say.compare.builtIn] as [string, string]] : [],
              ...spineOptions(spines),
            ]}
            onChange={setOtherSet}
          />
        )}
        {other && (
          <Select
            label={say.compare.other}
            value={other.number}
            options={versionOptions(offered)}
            onChange={setSecond}
          />
        )}
        {!other && <p class="muted">{ready ? say.compare.builtIn : say.compare.nothing}</p>}
      </div>
    </div>
  );

  /** Saves the draft, if it is one of the two. */
  async function settle() {
    const of = one ? { design: place!.design, version: one.number } : await keep(draft);
    const against = { design: otherId ?? of.design, version: other?.number ?? 1 };
    return { of, against, measured: one?.set ?? draft };
  }

  return { fields, ready, settle };
}
