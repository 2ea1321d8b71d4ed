/** A seat's name and counters. */

import { pick, SeatBadge, t } from "../../shell/kit/index.ts";
import { Glyph } from "../art/glyph.tsx";
import { WORDINGS } from "../effects.ts";
import { hasHunter } from "../roles.ts";
import type { Table } from "../shapes.ts";
import { COUNTERS } from "../terms.ts";
import { PilesButton } from "./piles.tsx";

interface Props {
  table: Table;
  seat: number;
}

export function Banner({ table, seat }: Props) {
  const { view, names, setup: { set } } = table;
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
      <PilesButton table={table} seat={seat} class="duel-piles">
        {piles.map(([glyph, name, count]) => (
          <span key={glyph} class="duel-counter">
            <span>
              <Glyph name={glyph} />
              <b>{count}</b>
            </span>
            <small>{name}</small>
          </span>
        ))}
      </PilesButton>
    </div>
  );
}
