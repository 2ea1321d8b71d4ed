import { useSignal } from "@preact/signals";
import { api } from "../api.ts";
import { Icon, Sheet, t } from "../kit/index.ts";
import { linkTo } from "../links.ts";
import { levelName, LEVELS } from "../seating.ts";
import { Choice, Form, Select } from "../parts/forms.tsx";
import { ReachWarning, Share } from "../parts/share.tsx";
import type { Level, Table } from "../protocol.ts";
import { go } from "../route.ts";
import { createPractice } from "../start.ts";

interface SheetProps {
  table: Table;
  onClose(): void;
}

export function PlayOn(props: SheetProps & { ply: number; names: string[]; seat: number }) {
  const { table, ply, names, onClose } = props;
  const seat = useSignal(props.seat);
  const level = useSignal<Level>("normal");
  async function start() {
    const record = await api("GET", `api/tables/${table.id}/record`);
    go("t", await createPractice({ record, ply, seat: seat.value, level: level.value }));
  }
  const who = t("Play as", "受け持つ席");
  return (
    <Sheet title={t("Play on from here", "ここから指し直す")} onClose={onClose}>
      <Form submit={start}>
        <p class="small muted">
          {t(
            `A practice game against bots, on the same deal, from move ${
              ply + 1
            }. It is never rated.`,
            `同じ配りで、${ply + 1}手目からボットと練習します。番付には数えません。`,
          )}
        </p>
        <div>
          <div class="setting">
            <span>{who}</span>
            <Select
              label={who}
              value={seat.value}
              options={names.map((name, number) => [number, name])}
              onChange={(value) => seat.value = value}
            />
          </div>
          <Choice
            label={t("Level", "強さ")}
            value={level.value}
            options={LEVELS.map((level) => [level, levelName(level)])}
            onChange={(value) => level.value = value}
          />
        </div>
        <button type="submit" class="button accent large">{t("Start", "始める")}</button>
      </Form>
    </Sheet>
  );
}

export function Keep({ table, onClose }: SheetProps) {
  return (
    <Sheet title={t("Share or save", "共有・保存")} onClose={onClose}>
      <div class="stack">
        <Share
          link={linkTo("t", table.id, "replay")}
          label={t("The replay's link", "感想戦のリンク")}
        />
        <ReachWarning />
        <a
          class="button"
          href={`api/tables/${table.id}/record`}
          download={`${table.game}-${table.id}.json`}
        >
          <Icon name="download" />
          {t("Download the record", "棋譜をダウンロード")}
        </a>
      </div>
    </Sheet>
  );
}
