/** Form fields, each bound to one place in the draft and showing the faults found there. */

import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { listed, pick } from "../../../shell/kit/index.ts";
import { asList, lookUp } from "../../terms.ts";
import { LIMITS } from "../../wire.ts";
import { type Draft, type Path, read, typedNumber, within, write } from "../draft.ts";
import type { Fault } from "../wire.ts";
import { say } from "./texts/index.ts";

/** A place in the draft. */
export interface Place {
  draft: Draft;
  path: Path;
}

export interface Props extends Place {
  label: string;
}

export const inside = ({ draft, path }: Place) => (...keys: Path): Place => ({
  draft,
  path: [...path, ...keys],
});
export const valueAt = <T,>({ draft, path }: Place) => read(draft.set, path) as T | undefined;
export const put = ({ draft, path }: Place, value: unknown) => write(draft.set, path, value);

/** The server words a fault for someone who edits a file. */
export const faultText = ({ kind, text }: Fault) => lookUp(say.faults, kind) ?? pick(text);

/** The faults and warnings at `path` or, unless `exact`, inside it. */
export function Remarks(
  { draft, path, exact, id }: Place & { exact?: boolean; id?: string },
) {
  const lines = (kind: "faults" | "warnings") =>
    within(draft[kind], path).filter((each) => !exact || each.path.length === path.length)
      .map((each, index) => <p key={index} class={`duel-${kind}`}>{faultText(each)}</p>);
  return (
    <div id={id} class="duel-remarks" aria-live="polite">{lines("faults")}{lines("warnings")}</div>
  );
}

type Control = (
  attributes: { id: string; name: string; "aria-invalid": boolean; "aria-describedby": string },
) => ComponentChildren;

function Field({ draft, path, label, children }: Props & { children: Control }) {
  const id = useId();
  const invalid = within(draft.faults, path).length > 0;
  return (
    <div class="duel-field">
      <label for={id}>{label}</label>
      {children({
        id,
        name: path.slice(path.length > 2 ? 2 : 0).join("."),
        "aria-invalid": invalid,
        "aria-describedby": `${id}-remarks`,
      })}
      <Remarks draft={draft} path={path} id={`${id}-remarks`} />
    </div>
  );
}

export function Words(props: Props & { limit?: number }) {
  const { draft: { set }, path } = props;
  return (
    <Field {...props}>
      {(attributes) => (
        <input
          {...attributes}
          class="input"
          autocomplete="off"
          maxLength={props.limit ?? LIMITS.name[1]}
          value={String(read(set, path) ?? "")}
          onInput={(event) => write(set, path, event.currentTarget.value || undefined)}
        />
      )}
    </Field>
  );
}

interface AmountProps extends Props {
  range: keyof typeof LIMITS;
  /** What an empty field means; null for no number at all. */
  usual?: number | null;
  /** Whether stepping below the range empties it. */
  optional?: boolean;
  by?: number;
}

export function Amount(props: AmountProps) {
  const { draft: { set }, path, label, usual = 0, by: stride = 1 } = props;
  const [low, high] = LIMITS[props.range];
  const value = read(set, path);
  // The text is left alone while it is typed, or an input method's full-width digits would break.
  const [typed, setTyped] = useState<string | null>(null);

  function type(text: string) {
    setTyped(text);
    write(set, path, typedNumber(text));
  }

  function stepped(by: number) {
    const next = Math.min(high, (Number(value ?? usual) || 0) + by * stride);
    return next >= low ? next : props.optional ? undefined : low;
  }

  const step = (by: number, sign: string, name: string) => (
    <button
      type="button"
      class="button"
      aria-label={name}
      onClick={() => write(set, path, stepped(by))}
      onFocus={() => setTyped(null)}
    >
      {sign}
    </button>
  );
  return (
    <Field {...props}>
      {(attributes) => (
        <div class="duel-stepper">
          {step(-1, "−", say.form.less({ label }))}
          <input
            {...attributes}
            class="input"
            inputMode="numeric"
            autocomplete="off"
            maxLength={9}
            placeholder={`${usual ?? "–"}`}
            value={typed ?? String(value ?? "")}
            onInput={(event) => type(event.currentTarget.value)}
            onBlur={() => setTyped(null)}
          />
          {step(1, "+", say.form.more({ label }))}
        </div>
      )}
    </Field>
  );
}

/** The option that stands for any number, where a key takes a number or a word. */
export const NUMBER = "#";

export type Options<T = string> = [value: T, name: string][];

/** The option `""` takes the key away. `usual` is what a missing key means. */
export function OneOf(
  props: Props & { options: Options; usual?: string; onChange?(value: string): void },
) {
  const { draft: { set }, path, options, usual = "" } = props;
  const written = read(set, path) ?? usual;
  const value = typeof written === "number" ? NUMBER : String(written);
  const change = props.onChange ?? ((next: string) => write(set, path, next || undefined));
  return (
    <Field {...props}>
      {(attributes) => (
        <select
          {...attributes}
          class="input"
          value={value}
          onChange={(event) => change(event.currentTarget.value)}
        >
          {!options.some(([option]) => option === value) && <option value={value}>–</option>}
          {options.map(([option, name]) => <option key={option} value={option}>{name}</option>)}
        </select>
      )}
    </Field>
  );
}

export function Tick(
  { name, label, on, onChange }: {
    name: string;
    label: string;
    on: boolean;
    onChange(on: boolean): void;
  },
) {
  return (
    <label class="duel-tick">
      <input
        type="checkbox"
        name={name}
        checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

/** Opens by itself if it starts with something in it, or gets a fault. */
export function Folded(
  { label, places, shut, children }: {
    label: string;
    places: Place[];
    shut?: boolean;
    children: ComponentChildren;
  },
) {
  const [open, setOpen] = useState(!shut && places.some((place) => valueAt(place) !== undefined));
  const faulty = places.some(({ draft, path }) => within(draft.faults, path).length);
  return (
    <details
      class="duel-wide duel-folded"
      open={open || faulty}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{label}</summary>
      <div class="duel-form">{children}</div>
    </details>
  );
}

interface SomeOfProps extends Props {
  options: Options<string | number>;
  /** Whether one alone is written without a list. */
  bare?: boolean;
  /** What it means to tick none, where that takes the key away. */
  none?: string;
  onChange?(values: (string | number)[]): void;
}

const MOST_IN_SIGHT = 4;

export function SomeOf(props: SomeOfProps) {
  const { label, options: offered, bare, none } = props;
  const chosen = asList(valueAt<string | number>(props));
  const change = props.onChange ?? ((values) => {
    if (none && !values.length) put(props, undefined);
    else put(props, bare && values.length === 1 ? values[0] : values);
  });
  // What is chosen but no longer on offer, such as a deleted role, stays until it is unticked.
  const gone = chosen.filter((value) => !offered.some(([option]) => option === value));
  const options = [...offered, ...gone.map((value) => [value, `${value}`] as const)];
  const ticked = options.filter(([option]) => chosen.includes(option));
  const toggle = (toggled: string | number, on: boolean) =>
    change(
      options.map(([each]) => each).filter((each) => each === toggled ? on : chosen.includes(each)),
    );
  const ticks = (
    <fieldset class="duel-field duel-wide">
      <legend class={offered.length > MOST_IN_SIGHT ? "visually-hidden" : ""}>{label}</legend>
      <div class="row duel-ticks">
        {options.map(([option, name]) => (
          <Tick
            key={option}
            name={`${option}`}
            label={name}
            on={chosen.includes(option)}
            onChange={(on) => toggle(option, on)}
          />
        ))}
      </div>
      <Remarks {...props} />
    </fieldset>
  );
  if (offered.length <= MOST_IN_SIGHT) return ticks;
  const names = listed(ticked.map(([, name]) => name)) || none || "–";
  return <Folded shut label={say.form.chosen({ label, names })} places={[props]}>{ticks}</Folded>;
}

export function Flag({ draft, path, label }: Props) {
  return (
    <div class="duel-field duel-wide">
      <Tick
        name={`${path.at(-1)}`}
        label={label}
        on={!!read(draft.set, path)}
        onChange={(on) => write(draft.set, path, on || undefined)}
      />
      <Remarks draft={draft} path={path} />
    </div>
  );
}

/** Ticking it puts `fresh` there, which `children` edit. */
export function Optional(props: Props & { fresh: unknown; children: ComponentChildren }) {
  const value = valueAt(props);
  // Unticked by mistake, it comes back as it was.
  const [last, setLast] = useState<unknown>();
  function change(on: boolean) {
    if (!on) setLast(value);
    put(props, on ? last ?? props.fresh : undefined);
  }
  return (
    <div class="duel-wide duel-field">
      <Tick name={`${props.path.at(-1)}`} label={props.label} on={!!value} onChange={change} />
      <Remarks {...props} exact />
      {!!value && <div class="duel-form duel-block">{props.children}</div>}
    </div>
  );
}
