import { t } from "../kit/index.ts";

export function Offline() {
  return (
    <p class="offline" role="alert">
      {t("Offline. Reconnecting…", "オフラインです。再接続しています…")}
    </p>
  );
}
