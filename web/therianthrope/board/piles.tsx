/** What is known of a seat's cards: their numbers, a spied hand and the discards. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { SeatMark, Sheet, t } from "../../shell/kit/index.ts";
import { CardFace, CardList, tally } from "../card.tsx";
import type { Table } from "../shapes.ts";

interface Props {
  table: Table;
  seat: number;
}

/** The seat's hand as the enemy last saw it, and the day on which it did. */
function lastSpied({ table: { events }, seat }: Props): [string[], number] | null {
  let [day, seen] = [0, null as [string[], number] | null];
  for (const event of events) {
    if (event.type === "day") day = event.day;
    if (event.type === "play" && event.seat !== seat && Array.isArray(event.answer)) {
      seen = [event.answer, day];
    }
  }
  return seen;
}

function Piles(props: Props) {
  const { table: { view, secrets, setup: { set } }, seat } = props;
  const spied = lastSpied(props);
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
      {spied && (
        <>
          <h3>{t(`The hand as seen on day ${spied[1]}`, `${spied[1]}日目に見えた手札`)}</h3>
          <CardList set={set} cards={tally(spied[0])} />
        </>
      )}
      <h3>{t("Discards", "捨て札")}</h3>
      {discards.length
        ? <CardList set={set} cards={tally(discards)} />
        : <p class="muted">{t("None yet.", "まだありません。")}</p>}
    </div>
  );
}

export function PilesButton(
  { table, seat, ...rest }: Props & { class: string; children: ComponentChildren },
) {
  const [open, setOpen] = useState(false);
  const name = table.names[seat];
  return (
    <>
      <button type="button" onClick={() => setOpen(true)} {...rest} />
      {open && (
        <Sheet
          wide
          title={t(`${name}'s cards`, `${name}のカード`)}
          onClose={() => setOpen(false)}
        >
          <Piles table={table} seat={seat} />
        </Sheet>
      )}
    </>
  );
}

/** The discard pile with its last card on top, for a board with room beside the hand. */
export function DiscardPile({ table, seat }: Props) {
  const last = table.events.findLast((event) => event.type === "play" && event.seat === seat);
  return (
    <PilesButton table={table} seat={seat} class="duel-discards">
      <span aria-hidden="true">
        {last?.type === "play" && <CardFace set={table.setup.set} id={last.card} />}
      </span>
      <small>
        <SeatMark seat={seat} />
        <span class="visually-hidden">{table.names[seat]}</span> {t("Discards", "捨て札")}
      </small>
    </PilesButton>
  );
}
