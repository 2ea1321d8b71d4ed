/** Questions that any page may put to the player. */

import { signal, useSignal } from "@preact/signals";
import { passphraseWanted } from "../api.ts";
import { Sheet, t } from "../kit/index.ts";
import { playerName } from "../player.ts";
import { Refusal } from "../refusal.ts";
import { Form, NameField, TextField } from "./forms.tsx";

const nameWanted = signal<((given: boolean) => void) | null>(null);
const doubt = signal<{ action: string; text: string; answer(sure: boolean): void } | null>(null);

/** Keeps a typed name for next time. */
export function rememberName(typed: string): string {
  if (!typed.trim()) throw new Refusal("blank_name");
  return playerName.value = typed.trim();
}

/** Resolves once the player has a name that others can know them by. */
export async function needName(): Promise<void> {
  if (playerName.value) return;
  const given = await new Promise((answer) => nameWanted.value = answer);
  nameWanted.value = null;
  if (!given) throw new Refusal("cancelled");
}

/** Resolves if the player confirms an action that cannot be taken back. */
export async function makeSure(action: string, text: string): Promise<void> {
  const sure = await new Promise((answer) => doubt.value = { action, text, answer });
  doubt.value = null;
  if (!sure) throw new Refusal("cancelled");
}

function AskName({ answer }: { answer(given: boolean): void }) {
  const name = useSignal("");
  return (
    <Sheet
      title={t("What shall we call you?", "お名前をどうぞ")}
      onClose={() => answer(false)}
    >
      <Form submit={() => answer(!!rememberName(name.value))}>
        <NameField value={name} autofocus />
        <button type="submit" class="button primary">{t("Continue", "次へ")}</button>
      </Form>
    </Sheet>
  );
}

function AskPassphrase({ wrong, answer }: NonNullable<typeof passphraseWanted.value>) {
  const phrase = useSignal("");
  return (
    <Sheet title={t("Passphrase needed", "合言葉が必要です")} onClose={() => answer(null)}>
      <Form submit={() => answer(phrase.value.trim())}>
        <p>
          {t(
            "Opening a table here takes a passphrase. Ask whoever runs this server.",
            "ここで卓を立てるには合言葉がいります。サーバーを動かしている人に聞いてください。",
          )}
        </p>
        <TextField label={t("Passphrase", "合言葉")} value={phrase} autofocus />
        {wrong && (
          <p class="fault" role="alert">{t("That is not the passphrase.", "合言葉が違います。")}</p>
        )}
        <button type="submit" class="button primary">{t("Continue", "次へ")}</button>
      </Form>
    </Sheet>
  );
}

export function Questions() {
  const asked = doubt.value;
  return (
    <>
      {nameWanted.value && <AskName answer={nameWanted.value} />}
      {passphraseWanted.value && <AskPassphrase {...passphraseWanted.value} />}
      {asked && (
        <Sheet
          title={t("Are you sure?", "よろしいですか？")}
          onClose={() => asked.answer(false)}
        >
          <div class="stack">
            <p>{asked.text}</p>
            <div class="row spread">
              <button type="button" class="button" onClick={() => asked.answer(false)}>
                {t("Cancel", "やめる")}
              </button>
              <button type="button" class="button accent" onClick={() => asked.answer(true)}>
                {asked.action}
              </button>
            </div>
          </div>
        </Sheet>
      )}
    </>
  );
}
