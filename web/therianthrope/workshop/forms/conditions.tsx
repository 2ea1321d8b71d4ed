/** A step's `if` or `unless`. */

import { IconButton } from "../../../shell/kit/icon.tsx";
import { Select } from "../../../shell/parts/forms.tsx";
import { capital } from "../../terms.ts";
import { type Condition, type DuelSet, type Step, VERBS } from "../../wire.ts";
import { readingName } from "../../wording/index.ts";
import { changed } from "../draft.ts";
import { moonOptions, roleOptions } from "./choices.ts";
import {
  Amount,
  inside,
  type Options,
  type Place,
  type Props,
  put,
  Remarks,
  SomeOf,
  valueAt,
} from "./fields.tsx";
import { say } from "./texts/index.ts";

type Subject = keyof Condition;

const FEW_NUMBERS = [0, 1, 2, 3];

function answerOptions(set: DuelSet, asked?: Step): Options<string | number> {
  const answers = asked && VERBS[asked.do].answers;
  if (answers === "role") return roleOptions(set);
  if (answers === "number") return FEW_NUMBERS.map((number) => [number, `${number}`]);
  if (answers === "truth") return [["yes", say.condition.yes], ["no", say.condition.no]];
  return ["beast", "human"].map((reading) => [reading, capital(readingName(reading))]);
}

/** A number alone is a range from it to it. */
function Bounds({ draft, path }: Place) {
  const written = valueAt({ draft, path });
  const set = typeof written === "object"
    ? draft.set
    : changed(draft.set, path, { at_least: written, at_most: written });
  const at = inside({ draft: { ...draft, set }, path });
  return (
    <>
      <Amount {...at("at_least")} range="condition" label={say.condition.atLeast} />
      <Amount {...at("at_most")} range="condition" label={say.condition.atMost} usual={null} />
      <Remarks draft={draft} path={path} exact />
    </>
  );
}

/** `asked` is the step whose answer would be the last one. */
export function ConditionForm({ label, asked, ...place }: Props & { asked?: Step }) {
  const { set } = place.draft;
  const condition = valueAt<Condition>(place) ?? {};
  const at = inside(place);
  const subjects = Object.keys(condition) as Subject[];
  const counts = asked && VERBS[asked.do].answers === "number";
  const offered = (Object.keys(say.condition.subjects) as Subject[]).filter((subject) =>
    !subjects.includes(subject) && (subject !== "answer" || asked)
  );

  function fresh(subject: Subject) {
    if (subject === "moon") return "full";
    return subject === "answer" && !counts ? answerOptions(set, asked)[0][0] : { at_least: 1 };
  }

  function part(subject: Subject) {
    const name = say.condition.subjects[subject];
    const written = condition[subject];
    const isList = Array.isArray(written) || typeof written === "string";
    const options = subject === "moon" ? moonOptions() : answerOptions(set, asked);
    const remove = () => put(subjects.length > 1 ? at(subject) : place, undefined);
    return (
      <fieldset key={subject} class="duel-form duel-wide duel-block">
        <legend class="visually-hidden">{name}</legend>
        <div class="duel-block-head duel-wide">
          <b>{say.condition.heading({ label, name })}</b>
          <IconButton icon="close" label={say.form.remove({ name })} onClick={remove} />
        </div>
        {isList
          ? <SomeOf {...at(subject)} bare label={say.condition.oneOf} options={options} />
          : <Bounds {...at(subject)} />}
      </fieldset>
    );
  }

  return (
    <>
      {subjects.map(part)}
      <div class="duel-wide duel-field">
        <Select<Subject | null>
          label={label}
          value={null}
          options={[
            [null, say.condition.add({ label })],
            ...offered.map((each): [Subject, string] => [each, say.condition.subjects[each]]),
          ]}
          onChange={(subject) => subject && put(at(subject), fresh(subject))}
        />
        <Remarks {...place} exact />
      </div>
    </>
  );
}
