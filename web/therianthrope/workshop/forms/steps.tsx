/** A list of steps. */

import { Icon } from "../../../shell/kit/index.ts";
import { IconButton } from "../../../shell/kit/icon.tsx";
import { isChosen, targetOf } from "../../cards.ts";
import { asList, lookUp } from "../../terms.ts";
import { LIMITS, type Step, STEPS, type Verb, VERBS } from "../../wire.ts";
import { usualKind } from "../../wording/kinds.ts";
import { kindOptions, roleOptions, verbOptions } from "./choices.ts";
import { ConditionForm } from "./conditions.tsx";
import {
  Amount,
  Flag,
  Folded,
  inside,
  OneOf,
  type Place,
  type Props,
  put,
  Remarks,
  SomeOf,
  Tick,
  valueAt,
} from "./fields.tsx";
import { takes, withVerb } from "./shaping.ts";
import { say } from "./texts/index.ts";

/** The step before these whose answer would be the last one. */
type Asked = { asked?: Step };

export function AddButton({ label, onClick }: { label: string; onClick(): void }) {
  return (
    <button type="button" class="button duel-adder" onClick={onClick}>
      <Icon name="plus" />
      {label}
    </button>
  );
}

function Options({ asked, ...place }: Place & Asked) {
  const options = valueAt<unknown[]>(place) ?? [];
  const [fewest, most] = LIMITS.options;
  return (
    <div class="duel-wide duel-field">
      {options.map((_, index) => (
        <Steps
          key={index}
          {...inside(place)(index)}
          label={say.step.option({ number: index + 1 })}
          asked={asked}
          required={options.length <= fewest}
        />
      ))}
      {options.length < most && (
        <AddButton
          label={say.step.addOption}
          onClick={() => put(place, [...options, { do: "draw" }])}
        />
      )}
      <Remarks {...place} exact />
    </div>
  );
}

function StepForm({ asked, ...place }: Place & Asked) {
  const { set } = place.draft;
  const step = valueAt<Step>(place)!;
  const at = inside(place);
  const grammar = VERBS[step.do];
  const has = (key: keyof Step, fitting = true) => key in step || takes(step.do, key) && fitting;
  const chosen = grammar.takes === "seat" || isChosen(targetOf(step));
  const byAnswer = step.amount === "answer";
  const targetName = (target: string) =>
    lookUp(grammar.takes === "seat" ? say.step.seats : say.step.targets, target)!;
  return (
    <>
      <OneOf
        {...at("do")}
        label={say.step.verb}
        options={verbOptions(Object.keys(VERBS) as Verb[])}
        onChange={(verb) => put(place, withVerb(set, step, verb as Verb))}
      />
      <OneOf
        {...at("target")}
        label={say.step.target}
        usual={grammar.target}
        options={STEPS[step.do].targets.map((target) => [target, targetName(target)])}
      />
      {has("amount") && !byAnswer && (
        <Amount {...at("amount")} range="amount" usual={1} label={say.card.amount} />
      )}
      {(byAnswer || has("amount") && asked && VERBS[asked.do].answers === "number") && (
        <div class="duel-field">
          <Tick
            name="by-answer"
            label={say.step.byAnswer}
            on={byAnswer}
            onChange={(on) => put(at("amount"), on ? "answer" : undefined)}
          />
          {byAnswer && <Remarks {...at("amount")} />}
        </div>
      )}
      {has("width") && (
        <Amount {...at("width")} range="width" usual={3} by={2} label={say.step.width} />
      )}
      {has("into") && <OneOf {...at("into")} label={say.step.into} options={roleOptions(set)} />}
      {has("is") && (
        <SomeOf
          {...at("is")}
          bare
          none={say.kinds[usualKind(step.do)]}
          label={say.step.is}
          options={kindOptions(set)}
        />
      )}
      {has("options") && <Options {...at("options")} asked={asked} />}
      <Folded
        label={say.step.more}
        places={["times", "who", "secret", "if", "unless"].map((key) => at(key))}
      >
        {has("times", chosen) && (
          <Amount {...at("times")} range="times" usual={1} label={say.step.times} />
        )}
        {has("who", chosen) && (
          <SomeOf
            {...at("who")}
            bare
            none={say.step.anybody}
            label={say.step.who}
            options={kindOptions(set)}
          />
        )}
        {has("secret") && <Flag {...at("secret")} label={say.step.secret} />}
        <ConditionForm {...at("if")} label={say.step.if} asked={asked} />
        <ConditionForm {...at("unless")} label={say.step.unless} asked={asked} />
      </Folded>
      <Remarks {...place} exact />
    </>
  );
}

/** Taking the last step away takes the list away, unless it is `required`. */
export function Steps(
  { label, asked, required, ...place }: Props & Asked & { required?: boolean },
) {
  const written = valueAt<Step | Step[]>(place);
  const steps = asList(written);
  const change = (next: Step[]) => put(place, next.length ? next : undefined);
  const without = (index: number) => steps.filter((_, other) => other !== index);
  const raised = (
    index: number,
  ) => [...steps.slice(0, index - 1), steps[index], steps[index - 1], ...steps.slice(index + 1)];
  return (
    <fieldset class="duel-wide duel-field duel-steps" name={`${place.path.at(-1)}`}>
      <legend>{label}</legend>
      {steps.map((_, index) => {
        const name = say.step.numbered({ number: index + 1 });
        return (
          <div key={index} class="duel-form duel-block" role="group" aria-label={name}>
            <div class="duel-block-head duel-wide">
              <b>{name}</b>
              {index > 0 && (
                <IconButton
                  icon="up"
                  label={say.form.raise({ name })}
                  onClick={() => change(raised(index))}
                />
              )}
              {(steps.length > 1 || !required) && (
                <IconButton
                  icon="close"
                  label={say.form.remove({ name })}
                  onClick={() => change(without(index))}
                />
              )}
            </div>
            <StepForm
              {...Array.isArray(written) ? inside(place)(index) : place}
              asked={steps.slice(0, index).findLast((step) => VERBS[step.do].answers) ?? asked}
            />
          </div>
        );
      })}
      {steps.length < LIMITS.steps[1] && (
        <AddButton
          label={say.step.add}
          onClick={() => change([...steps, { do: "divine" }])}
        />
      )}
      {Array.isArray(written) && <Remarks {...place} exact />}
    </fieldset>
  );
}
