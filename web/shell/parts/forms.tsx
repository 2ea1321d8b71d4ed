/** Buttons and fields that wait for the server, act once, and show what went wrong. */

import { useSignal } from "@preact/signals";
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { report } from "../api.ts";
import { Icon } from "../kit/index.ts";
import { MAX_NAME } from "../player.ts";
import { inWords } from "../refusal.ts";
import { say } from "../texts/index.ts";

function useOnce(onError: (error: unknown) => void) {
  const busy = useSignal(false);
  async function once(work: () => unknown) {
    if (busy.value) return;
    busy.value = true;
    try {
      await work();
    } catch (error) {
      onError(error);
    } finally {
      busy.value = false;
    }
  }
  return { busy, once };
}

export function Action({ run, ...rest }: { run(): unknown } & ButtonHTMLAttributes) {
  const { busy, once } = useOnce(report);
  return (
    <button
      type="button"
      class="button"
      aria-busy={busy.value}
      onClick={() => once(run)}
      {...rest}
    />
  );
}

interface FileButtonProps {
  label: string;
  accept?: string;
  busy?: boolean;
  take(file: File): Promise<unknown>;
}

/** Afterwards it is empty again, so that the same file can be chosen once more. */
export function FileButton({ label, busy, take, ...rest }: FileButtonProps) {
  async function choose(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) await take(file).catch(report);
    input.value = "";
  }
  return (
    <label class="button file-button" aria-busy={busy}>
      <Icon name="upload" />
      {label}
      <input
        type="file"
        class="visually-hidden"
        onChange={(event) => choose(event.currentTarget)}
        {...rest}
      />
    </label>
  );
}

interface FormProps {
  class?: string;
  submit(): unknown;
  children: ComponentChildren;
}

export function Form({ class: kind = "stack", submit, children }: FormProps) {
  const error = useSignal<unknown>(null);
  const { busy, once } = useOnce((thrown) => error.value = thrown);
  const fault = error.value !== null && inWords(error.value);
  return (
    <form
      class={kind}
      aria-busy={busy.value}
      noValidate
      onKeyDown={(event) => {
        // The Enter that confirms kanji. Safari has ended composition by now, but still says 229.
        const composing = event.isComposing || event.keyCode === 229;
        if (composing && event.key === "Enter") event.preventDefault();
      }}
      onSubmit={(event) => {
        event.preventDefault();
        error.value = null;
        once(submit);
      }}
    >
      {children}
      {fault && <p class="fault" role="alert">{fault}</p>}
    </form>
  );
}

interface TextFieldProps {
  inputMode?: "numeric";
  label: string;
  value: { value: string };
  type?: "text" | "url";
  placeholder?: string;
  maxLength?: number;
  autofocus?: boolean;
}

export function TextField({ label, value, ...rest }: TextFieldProps) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        class="input"
        autocomplete="off"
        autocapitalize="off"
        value={value.value}
        onInput={(event) => value.value = event.currentTarget.value}
        {...rest as object}
      />
    </label>
  );
}

export function NameField(props: Pick<TextFieldProps, "value" | "autofocus">) {
  return <TextField label={say.ask.yourName} maxLength={MAX_NAME} {...props} />;
}

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: [T, string][];
  disabled?: boolean;
  onChange(value: T): void;
}

/** A few choices side by side. */
export function Choice<T>(
  { label, detail, value, options, disabled, onChange }: ChoiceProps<T> & { detail?: string },
) {
  const group = useId();
  return (
    <div class="setting" role="radiogroup" aria-labelledby={group}>
      <span id={group}>{label}{detail && <small>{detail}</small>}</span>
      <div class="segments">
        {options.map(([option, name]) => (
          <label key={name}>
            <input
              type="radio"
              name={group}
              checked={option === value}
              disabled={disabled}
              onChange={() => onChange(option)}
            />
            <span>{name}</span>
          </label>
        ))}
      </div>
    </div>
  );
}

export function Select<T>({ label, value, options, disabled, onChange }: ChoiceProps<T>) {
  return (
    <select
      class="input"
      aria-label={label}
      disabled={disabled}
      value={options.findIndex(([option]) => option === value)}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}
    >
      {options.map(([, name], index) => <option key={index} value={index}>{name}</option>)}
    </select>
  );
}

interface SwitchProps {
  label: string;
  detail?: string;
  on: boolean;
  disabled?: boolean;
  onChange(on: boolean): unknown;
}

export function Switch({ label, detail, on, disabled, onChange }: SwitchProps) {
  const { once } = useOnce(report);
  return (
    <button
      type="button"
      class="setting switch"
      role="switch"
      aria-checked={on}
      disabled={disabled}
      onClick={() => once(() => onChange(!on))}
    >
      <span>
        {label}
        {detail && <small>{detail}</small>}
      </span>
      <span class="switch-track" />
    </button>
  );
}

export function Warning({ children }: { children: ComponentChildren }) {
  return (
    <p class="warning">
      <Icon name="warning" />
      <span>{children}</span>
    </p>
  );
}
