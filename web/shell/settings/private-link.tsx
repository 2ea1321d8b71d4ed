/** A link that carries a player, with all their tables, to another browser or address. */

import { useSignal } from "@preact/signals";
import { readAs } from "../api.ts";
import { useTitle } from "../attention.ts";
import { t } from "../kit/index.ts";
import { linkTo } from "../links.ts";
import { Action, Form, TextField, Warning } from "../parts/forms.tsx";
import { Frame, settingsOpen } from "../parts/frame.tsx";
import { Listings } from "../parts/listings.tsx";
import { Pending, useLoad } from "../parts/loading.tsx";
import { Share } from "../parts/share.tsx";
import { formerKey, keyIn, playerKey, playerName } from "../player.ts";
import type { Listing } from "../protocol.ts";
import { Refusal } from "../refusal.ts";
import { go, href, redirect } from "../route.ts";

export async function tablesOf(key: string): Promise<Listing[]> {
  return (await readAs<{ tables: Listing[] }>(key, "api/me/tables")).tables;
}

export function PrivateLink() {
  return (
    <details>
      <summary>{t("My private link", "自分専用リンク")}</summary>
      <div class="stack">
        <p class="small">
          {t(
            "Open it in another browser to carry on there, with all your tables. Keep a copy: it also brings your seats back if this server's address changes.",
            "別の端末やブラウザで開くと、すべての卓の続きを遊べます。控えておけば、サーバーのアドレスが変わっても席に戻れます。",
          )}
        </p>
        <Share
          secret
          link={linkTo("me", playerKey.value)}
          label={t("Private link", "自分専用リンク")}
        />
        <Warning>
          {t(
            "Whoever has it can see your hand and play as you.",
            "このリンクがあれば誰でもあなたの手札を見て指せます。人には教えないでください。",
          )}
        </Warning>
      </div>
    </details>
  );
}

/** Takes a pasted private link, whose address may be one that the server no longer has. */
export function Reclaim() {
  const link = useSignal("");
  function open(key: string | null) {
    if (!key) throw new Refusal("not_a_private_link");
    settingsOpen.value = false;
    go("me", key);
  }
  return (
    <details>
      <summary>{t("Get my seats back", "自分の席を引き継ぐ")}</summary>
      <Form submit={() => open(keyIn(link.value))}>
        <TextField
          label={t(
            "Paste your private link, even an old one",
            "自分専用リンクを貼り付け（古いアドレスでも可）",
          )}
          value={link}
        />
        <div class="row">
          <button type="submit" class="button primary">{t("Continue", "次へ")}</button>
          {formerKey.value && (
            <Action run={() => open(formerKey.value)}>
              {t("Back to this browser's earlier player", "このブラウザの前のプレイヤーに戻す")}
            </Action>
          )}
        </div>
      </Form>
    </details>
  );
}

/** Asks first, so that a link sent by someone else cannot quietly make one play under their key. */
export function Arrival({ link }: { link: string }) {
  const title = t("Carry on in this browser", "このブラウザに引き継ぐ");
  useTitle(title);
  const { value, error } = useLoad(async () => {
    const key = keyIn(link);
    if (!key) throw new Refusal("not_a_private_link");
    const [theirs, own] = await Promise.all([tablesOf(key), tablesOf(playerKey.value)]);
    return { key, theirs, displaces: own.length > 0 && key !== playerKey.value };
  }, []);
  if (!value) {
    return (
      <Frame>
        <Pending error={error} />
      </Frame>
    );
  }

  const { key, theirs, displaces } = value;
  const seated = theirs.find((table) => table.mode === "online" && table.mine.length);
  function adopt() {
    if (displaces) formerKey.value = playerKey.value;
    playerKey.value = key;
    playerName.value = seated?.seats[seated.mine[0]].name ?? playerName.value;
    redirect();
  }
  return (
    <Frame class="column narrow">
      <h1>{title}</h1>
      <p>
        {t(
          "Go on only if this private link is your own. ",
          "自分で控えた専用リンクのときだけ進んでください。",
        )}
        {theirs.length
          ? t("These tables come with it.", "次の卓を引き継ぎます。")
          : t("It has no tables on this server.", "このサーバーに、このリンクの卓はありません。")}
      </p>
      {displaces && (
        <Warning>
          {t(
            "This browser has tables of its own. They will be put aside; Settings can bring them back.",
            "このブラウザの今の卓は一覧から外れます。設定からいつでも戻せます。",
          )}
        </Warning>
      )}
      <div class="row">
        <Action class="button accent" run={adopt}>{t("Carry on here", "引き継ぐ")}</Action>
        <a class="button" href={href()}>{t("Cancel", "やめる")}</a>
      </div>
      <div inert>
        <Listings tables={theirs} />
      </div>
    </Frame>
  );
}
