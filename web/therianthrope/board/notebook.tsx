/** What can be deduced about a village beyond each character's chance of being a wolf. */

import { useState } from "preact/hooks";
import { Icon, Sheet, t } from "../../shell/kit/index.ts";
import { Glyph } from "../art/glyph.tsx";
import { CardList, RoleTag, tally } from "../card.tsx";
import { roleLook, roleName } from "../roles.ts";
import type { Table } from "../shapes.ts";
import { own, percent } from "../terms.ts";
import type { Deductions, DuelSet } from "../wire.ts";

const rolesOf = (set: DuelSet) => Object.keys(set.roles).filter((id) => set.roles[id].count > 0);

function Pages({ set, notes }: { set: DuelSet; notes: Deductions }) {
  const unseen = Object.entries(notes.unseen).filter(([, copies]) => copies > 0);
  return (
    <div class="stack">
      <p>
        {t(
          "The figure on each character is their chance of being a wolf, from public facts alone. Tap a character for every role's chance.",
          "キャラクターの上の数字は、公開された事実だけから求めた、狼である確率です。キャラクターをタップすると役職ごとの確率が見られます。",
        )}
      </p>
      {!notes.exact && (
        <p>
          {t(
            "There was too much to count, so some old answers were left out.",
            "組み合わせが多すぎるため、古い情報の一部を省いています。",
          )}
        </p>
      )}
      <table class="duel-table">
        <thead>
          <tr>
            <th>{t("Role", "役職")}</th>
            <th>{t("Alive now", "生存の確率")}</th>
            <th>{t("Last proved alive", "最後の生存確認")}</th>
          </tr>
        </thead>
        <tbody>
          {rolesOf(set).map((id) => {
            const day = own(notes.proved, id);
            return (
              <tr key={id}>
                <th scope="row">
                  <RoleTag set={set} id={id} />
                </th>
                <td>{percent(own(notes.living, id) ?? 0)}</td>
                <td>{day ? t(`Day ${day}`, `${day}日目`) : "–"}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {notes.held.length > 0 && (
        <>
          <h3>{t("Known to be in hand", "手札にあるとわかっているカード")}</h3>
          <CardList set={set} cards={tally(notes.held)} />
        </>
      )}
      <h3>{t("Cards that it may still hold or draw", "手札か山札に残っているカード")}</h3>
      <CardList set={set} cards={unseen} />
    </div>
  );
}

export function Notes({ table, seat }: { table: Table; seat: number }) {
  const [open, setOpen] = useState(false);
  const { names, setup: { set } } = table;
  const notes = table.notebook?.villages[seat];
  if (!notes) return null;
  const title = t(`Notes on ${names[seat]}`, `${names[seat]}についての推理メモ`);
  return (
    <>
      <button type="button" class="duel-notes" onClick={() => setOpen(true)}>
        <small>{t("Alive", "生存率")}</small>
        <span>
          {rolesOf(set).map((id) => {
            const { glyph, tone } = roleLook(set, id);
            return (
              <span key={id} class={tone}>
                <span class="duel-ward">
                  <Glyph name={glyph} />
                </span>
                <span class="visually-hidden">{roleName(set, id)}</span>
                {percent(own(notes.living, id) ?? 0)}
              </span>
            );
          })}
        </span>
        <Icon name="next" />
      </button>
      {open && (
        <Sheet wide title={title} onClose={() => setOpen(false)}>
          <Pages set={set} notes={notes} />
        </Sheet>
      )}
    </>
  );
}
