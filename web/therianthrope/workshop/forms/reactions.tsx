/** The `daily` and `triggers` of a role or a card. */

import { IconButton } from "../../../shell/kit/icon.tsx";
import { LIMITS, type Trigger } from "../../wire.ts";
import { kindOptions, moonOptions } from "./choices.ts";
import {
  Flag,
  Folded,
  inside,
  OneOf,
  type Place,
  put,
  Remarks,
  SomeOf,
  Tick,
  valueAt,
} from "./fields.tsx";
import { AddButton, Steps } from "./steps.tsx";
import { say } from "./texts/index.ts";

const OF_A_CHARACTER = ["attacked", "executed", "divined", "dies"];
const STOPPABLE = ["attacked", "executed", "enemy_card"];

export const OnlyMoons = (place: Place) => (
  <SomeOf
    {...place}
    none={say.card.anyMoon}
    label={say.card.onlyMoons}
    options={moonOptions()}
  />
);

function TriggerForm(place: Place) {
  const trigger = valueAt<Trigger>(place)!;
  const at = inside(place);
  // A key that no longer fits stays in sight, with its fault.
  const has = (key: keyof Trigger, fitting: boolean) => fitting || key in trigger;
  const ofAnyone = trigger.who === "anyone";
  return (
    <>
      <div class="duel-wide">
        <OneOf {...at("on")} label={say.trigger.on} options={Object.entries(say.trigger.moments)} />
      </div>
      {has("stops", STOPPABLE.includes(trigger.on)) && (
        <Flag {...at("stops")} label={say.trigger.stops} />
      )}
      <Flag {...at("once")} label={say.trigger.once} />
      <Steps {...at("steps")} label={say.trigger.steps} />
      <Folded label={say.trigger.more} places={[at("who"), at("last"), at("only_moons")]}>
        {has("who", OF_A_CHARACTER.includes(trigger.on)) && (
          <div class="duel-wide duel-field">
            <Tick
              name="anyone"
              label={say.trigger.anyone}
              on={ofAnyone}
              onChange={(on) => put(at("who"), on ? "anyone" : undefined)}
            />
            {ofAnyone ? <Remarks {...at("who")} /> : (
              <SomeOf
                {...at("who")}
                bare
                none={say.trigger.itsOwn}
                label={say.trigger.who}
                options={kindOptions(place.draft.set)}
              />
            )}
          </div>
        )}
        {has("last", trigger.on === "dies" && !!trigger.who && !ofAnyone) && (
          <Flag {...at("last")} label={say.trigger.last} />
        )}
        <OnlyMoons {...at("only_moons")} />
      </Folded>
      <Remarks {...place} exact />
    </>
  );
}

export function Reactions(place: Place) {
  const at = inside(place);
  const triggers = valueAt<Trigger[]>(at("triggers")) ?? [];
  const fresh: Trigger = { on: "day", steps: [{ do: "gain" }] };
  return (
    <>
      <Steps {...at("daily")} label={say.trigger.daily} />
      <fieldset class="duel-wide duel-field" name="triggers">
        <legend>{say.trigger.heading}</legend>
        {triggers.map((_, index) => {
          const name = say.trigger.numbered({ number: index + 1 });
          const removed = triggers.length > 1 ? at("triggers", index) : at("triggers");
          return (
            <div key={index} class="duel-form duel-block" role="group" aria-label={name}>
              <div class="duel-block-head duel-wide">
                <b>{name}</b>
                <IconButton
                  icon="close"
                  label={say.form.remove({ name })}
                  onClick={() => put(removed, undefined)}
                />
              </div>
              <TriggerForm {...at("triggers", index)} />
            </div>
          );
        })}
        {triggers.length < LIMITS.triggers[1] && (
          <AddButton
            label={say.trigger.add}
            onClick={() => put(at("triggers"), [...triggers, fresh])}
          />
        )}
        <Remarks {...at("triggers")} exact />
      </fieldset>
    </>
  );
}
