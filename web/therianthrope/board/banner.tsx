/** A seat's name and counters, and behind them its cards. */

import { useState } from "preact/hooks";
import { pick, SeatBadge, Sheet, t } from "../../shell/kit/index.ts";
import { Glyph } from "../art/glyph.tsx";
import { CardList, tally } from "../card.tsx";
import { WORDINGS } from "../effects.ts";
import { hasHunter } from "../roles.ts";
import type { Table } from "../shapes.ts";
import { COUNTERS } from "../terms.ts";

interface Props {
  table: Table;
  seat: number;
}

function Piles({ table: { view, secrets, setup: { set } }, seat }: Props) {
  const { discards, hand_size: hand, deck_size: deck } = view.villages[seat];
  const open = secrets?.villages[seat].hand ?? [];
  return (
    <div class="stack">
      <p>
        {t(
          `In hand: ${hand}. In the deck: ${deck}. Played cards are discarded face up, and never come back.`,
          `手札は${hand}枚、山札は${deck}枚。使ったカードは表向きの捨て札になり、山札には戻りません。`,
        )}
      </p>
      {open.length > 0 && (
        <>
          <h3>{t("Hand", "手札")}</h3>
          <CardList set={set} cards={tally(open)} />
        </>
      )}
      <h3>{t("Discards", "捨て札")}</h3>
      {discards.length
        ? <CardList set={set} cards={tally(discards)} />
        : <p class="muted">{t("None yet.", "まだありません。")}</p>}
    </div>
  );
}

export function Banner({ table, seat }: Props) {
  const { view, names, setup: { set } } = table;
  const [open, setOpen] = useState(false);
  const village = view.villages[seat];
  const limits = { resolve: set.resolve_cap, wounds: set.hunter_wounds };
  const counters = (["resolve", "damage", "wounds"] as const).filter((key) =>
    key !== "wounds" || hasHunter(set)
  );
  const piles = [
    ["hand", t("Hand", "手札"), village.hand_size],
    ["deck", t("Deck", "山札"), village.deck_size],
    ["discards", t("Discards", "捨て札"), village.discards.length],
  ] as const;
  const moving = table.showing ? view.turn.seat === seat : table.waiting.includes(seat);
  return (
    <div class={`duel-banner ${moving ? "duel-moving" : ""}`} data-banner={seat}>
      <span class="duel-who">
        <SeatBadge seat={seat} name={names[seat]} />
        {view.first !== null && (
          <small>{view.first === seat ? t("first", "先攻") : t("second", "後攻")}</small>
        )}
      </span>
      {(["stealth", "toughen"] as const).filter((effect) => village[effect]).map((effect) => {
        const { glyph, name, text } = WORDINGS[effect];
        return (
          <button
            key={effect}
            type="button"
            class="duel-counter duel-boon"
            aria-label={pick(name)}
            onClick={() => table.explain(pick(name), text(0))}
          >
            <Glyph name={glyph} />
          </button>
        );
      })}
      {counters.map((key) => {
        const { glyph, name, text } = COUNTERS[key];
        return (
          <button
            key={key}
            type="button"
            class={`duel-counter duel-${key}`}
            onClick={() => table.explain(`${pick(name)} ${village[key]}`, text(set))}
          >
            <span>
              <Glyph name={glyph} />
              <b key={village[key]}>{village[key]}</b>
              {key !== "damage" && <i>/{limits[key]}</i>}
            </span>
            <small>{pick(name)}</small>
          </button>
        );
      })}
      <button type="button" class="duel-piles" data-piles onClick={() => setOpen(true)}>
        {piles.map(([glyph, name, count]) => (
          <span key={glyph} class="duel-counter">
            <span>
              <Glyph name={glyph} />
              <b>{count}</b>
            </span>
            <small>{name}</small>
          </span>
        ))}
      </button>
      {open && (
        <Sheet
          wide
          title={t(`${names[seat]}'s cards`, `${names[seat]}のカード`)}
          onClose={() => setOpen(false)}
        >
          <Piles table={table} seat={seat} />
        </Sheet>
      )}
    </div>
  );
}
