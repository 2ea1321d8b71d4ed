/** The form for what holds for a whole set. */

import { cardIds, cardName, cardOf } from "../../cards.ts";
import type { Lies } from "../../wire.ts";
import type { Draft } from "../draft.ts";
import { Amount, Flag, inside, Optional, Remarks, SomeOf, Words } from "./fields.tsx";
import { Steps } from "./steps.tsx";
import { say } from "./texts/index.ts";

export const NUMBERS = [
  "hand",
  "draw",
  "resolve_cap",
  "damage_per_wolf",
  "hunter_wounds",
  "first_resolve",
] as const;

const FRESH_LIES: Lies = {
  liar: [{ do: "damage", target: "own" }],
  doubter: [{ do: "damage", target: "own" }],
};

export function RulesForm({ draft }: { draft: Draft }) {
  const { set } = draft;
  const at = inside({ draft, path: [] });
  const faceUp = cardIds(set).filter((id) => !cardOf(set, id).face_down);
  return (
    <div class="duel-form panel">
      <div class="duel-wide">
        <Words {...at("name")} label={say.numbers.name} />
      </div>
      {NUMBERS.map((key) => <Amount key={key} {...at(key)} range={key} label={say.numbers[key]} />)}
      <Flag {...at("optional_attack")} label={say.numbers.optional_attack} />
      <Optional {...at("lies")} label={say.lies.allowed} fresh={FRESH_LIES}>
        <SomeOf
          {...at("lies", "cards")}
          none={say.lies.all}
          label={say.lies.cards}
          options={faceUp.map((id) => [id, cardName(set, id)])}
        />
        <Steps {...at("lies", "liar")} required label={say.lies.liar} />
        <Steps {...at("lies", "doubter")} required label={say.lies.doubter} />
      </Optional>
      <Remarks {...at()} exact />
    </div>
  );
}
