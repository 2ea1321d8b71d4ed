import { type Ability, NATURES, type Verb, VERBS } from "../../wire.ts";
import { verbName } from "../../wording/index.ts";
import type { Draft } from "../draft.ts";
import { PlayableForm } from "./card.tsx";
import { kindOptions, roleOptions, termOptions, verbOptions } from "./choices.ts";
import { Amount, Flag, Folded, inside, OneOf, Optional, SomeOf } from "./fields.tsx";
import { Flavour, Names } from "./looks.tsx";
import { Reactions } from "./reactions.tsx";
import { say } from "./texts/index.ts";

const ABOUT_ROLES = (Object.keys(VERBS) as Verb[]).filter((verb) =>
  VERBS[verb].answers && VERBS[verb].answers !== "hand"
);
const TOLLS = ["when_executed", "when_attacked"] as const;
const FRESH_ABILITY: Ability = { phases: ["day"], effect: "divine" };

export function RoleForm({ draft, id }: { draft: Draft; id: string }) {
  const { set } = draft;
  const role = set.roles[id];
  const place = { draft, path: ["roles", id] };
  const at = inside(place);
  return (
    <div class="duel-form">
      <Names {...place} />
      <Amount {...at("count")} range="role_count" label={say.role.count} />
      <OneOf {...at("nature")} label={say.role.nature} options={termOptions(NATURES)} />
      <Flag {...at("dies_when_divined")} label={say.role.diesWhenDivined} />
      <Flag {...at("guards")} label={say.role.guards} />
      {(role.guards || "wounds" in role) && (
        <Amount
          {...at("wounds")}
          range="hunter_wounds"
          usual={set.hunter_wounds}
          label={say.role.wounds}
        />
      )}
      {TOLLS.map((key) => (
        <fieldset key={key} class="duel-form duel-wide">
          <legend>{say.role[key]}</legend>
          <Amount {...at(key, "damage")} range="toll" label={say.role.takesDamage} />
          <Amount {...at(key, "resolve")} range="toll" label={say.role.losesResolve} />
        </fieldset>
      ))}
      <Optional {...at("ability")} label={say.role.ability} fresh={FRESH_ABILITY}>
        <PlayableForm {...at("ability")} />
      </Optional>
      <Folded label={say.role.reactions} places={[at("daily"), at("triggers")]}>
        <Reactions {...place} />
      </Folded>
      <Folded label={say.role.deceit} places={[at("reads_as"), at("fools"), at("speaks_for")]}>
        <OneOf
          {...at("reads_as")}
          label={say.role.readsAs}
          options={[
            ["", say.role.readsTrue],
            ...kindOptions(set).filter(([kind]) => kind !== "beastfolk"),
          ]}
        />
        {(role.reads_as || role.fools) && (
          <SomeOf
            {...at("fools")}
            none={verbName("divine")}
            label={say.role.fools}
            options={verbOptions(ABOUT_ROLES)}
          />
        )}
        <SomeOf
          {...at("speaks_for")}
          bare
          none={say.card.nobody}
          label={say.role.speaksFor}
          options={roleOptions(set).filter(([other]) => other !== id)}
        />
      </Folded>
      <Flavour {...place} pictured />
    </div>
  );
}
