import { useSignal } from "@preact/signals";
import { language, t } from "../kit/index.ts";
import { Action, Form, TextField } from "../parts/forms.tsx";
import type { Connection } from "../table/connection.ts";

export function Webhook({ connection }: { connection: Connection }) {
  const address = useSignal("");
  const connected = connection.body.value!.table.webhook;
  async function save(webhook: string | null) {
    await connection.change("PATCH", "", { webhook, language: language.value });
    address.value = "";
  }
  return (
    <details>
      <summary>
        {t("Discord notices", "Discordに通知")}
        {connected && <span class="chip">{t("on", "オン")}</span>}
      </summary>
      <Form submit={() => save(address.value.trim())}>
        <p class="small muted">
          {t(
            "Posts whose move it is, and the result, to a channel. Copy the address from the channel's settings, under Integrations → Webhooks.",
            "手番と結果をチャンネルに投稿します。チャンネル設定の「連携サービス」→「ウェブフック」でURLをコピーしてください。",
          )}
        </p>
        <TextField
          label={t("Webhook address", "ウェブフックURL")}
          type="url"
          placeholder="https://discord.com/api/webhooks/…"
          value={address}
        />
        <div class="row">
          <button type="submit" class="button primary">{t("Save", "保存")}</button>
          {connected && <Action run={() => save(null)}>{t("Turn off", "通知をやめる")}</Action>}
        </div>
      </Form>
    </details>
  );
}
