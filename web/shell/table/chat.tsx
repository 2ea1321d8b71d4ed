import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { api } from "../api.ts";
import { Icon, SeatMark, t } from "../kit/index.ts";
import { needName } from "../parts/ask.tsx";
import { Action, Form } from "../parts/forms.tsx";
import { toast } from "../parts/toast.tsx";
import { playerName, randomId } from "../player.ts";
import type { Connection } from "./connection.ts";
import { Scroll } from "./log.tsx";

const MAX_LINE = 500;

const PREVIEW = 60;

function shortened(text: string): string {
  const letters = [...text];
  return letters.length > PREVIEW ? `${letters.slice(0, PREVIEW).join("")}…` : text;
}

const reactions = () => [
  t("Good luck!", "よろしく！"),
  t("Nice!", "うまい！"),
  t("Ouch…", "やられた…"),
  t("One moment", "ちょっと待って"),
  t("Good game!", "おつかれさま！"),
];

/** Counts the lines that came while the chat was out of sight, and shows each for a moment. */
export function useUnread({ chat }: Connection, inSight: boolean): number {
  const lines = chat.value;
  const read = useRef<number | null>(null);
  if (lines && (inSight || read.current === null)) read.current = lines.length;
  const unread = (lines?.length ?? 0) - (read.current ?? 0);
  useEffect(() => {
    if (!unread) return;
    const { name, seat, text } = lines!.at(-1)!;
    toast(`${name}${seat === null ? t(" (watching)", "（観戦）") : ""}: ${shortened(text)}`);
  }, [unread]);
  return unread;
}

export function Chat({ connection }: { connection: Connection }) {
  const draft = useSignal("");
  // A line sent again after a failure keeps its nonce, so that it is said once.
  const unsure = useRef<{ text: string; nonce: string } | null>(null);

  async function say(text: string) {
    if (!text) return;
    const watching = !connection.body.value!.table.mine.length;
    if (watching) await needName();
    if (unsure.current?.text !== text) unsure.current = { text, nonce: randomId() };
    const name = watching ? playerName.value : undefined;
    await api("POST", `${connection.path}/chat`, { ...unsure.current, name });
    unsure.current = null;
  }

  async function sendDraft() {
    const typed = draft.value;
    await say(typed.trim());
    if (draft.value.startsWith(typed)) draft.value = draft.value.slice(typed.length);
  }

  return (
    <div class="chat">
      <Scroll
        class="lines"
        label={t("Chat", "チャット")}
        empty={t("Say hello.", "ひとことどうぞ。")}
      >
        {(connection.chat.value ?? []).map(({ n, name, seat, text }) => (
          <p key={n}>
            {seat === null
              ? <span class="chip">{t("watching", "観戦")}</span>
              : <SeatMark seat={seat} />}{" "}
            <b>
              <bdi>{name}</bdi>
            </b>{" "}
            <bdi>{text}</bdi>
          </p>
        ))}
      </Scroll>
      <div class="reactions">
        {reactions().map((text) => <Action key={text} run={() => say(text)}>{text}</Action>)}
      </div>
      <Form class="row" submit={sendDraft}>
        <input
          class="input"
          aria-label={t("Message", "メッセージ")}
          placeholder={t("Message", "メッセージ")}
          enterKeyHint="send"
          autocomplete="off"
          maxLength={MAX_LINE}
          value={draft.value}
          onInput={(event) => draft.value = event.currentTarget.value}
        />
        <button type="submit" class="button primary" aria-label={t("Send", "送信")}>
          <Icon name="send" />
        </button>
      </Form>
    </div>
  );
}
