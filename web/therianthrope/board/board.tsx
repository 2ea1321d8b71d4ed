import { useRef } from "preact/hooks";
import { seatClass, t } from "../../shell/kit/index.ts";
import { Landscape } from "../art/scenery.tsx";
import { pinsOf } from "../pins.ts";
import { advance } from "../playback.ts";
import type { Table } from "../shapes.ts";
import { ArrangingOrders, ArrangingStreet, assigned, Cast, useArrangement } from "./arranging.tsx";
import { Banner } from "./banner.tsx";
import { Character } from "./character.tsx";
import { useChoice } from "./choice.ts";
import { Hand } from "./hand.tsx";
import { Herald } from "./herald.tsx";
import { useFocusOnNext } from "./keyboard.ts";
import { Notes } from "./notebook.tsx";
import { Orders } from "./orders.tsx";
import { DiscardPile } from "./piles.tsx";
import { columnsFor, Street, useWidth } from "./street.tsx";
import { Track } from "./track.tsx";

/** The table as it should look: with the event being shown, and a village that waits its turn. */
function asSeen(table: Table): Table {
  const { showing, pending, seat, events } = table;
  if (showing) {
    const earlier = events.filter((event) => event.n < showing.n);
    return { ...table, view: advance(table.view, showing), events: [...earlier, showing] };
  }
  if (!pending || seat === null) return table;
  const view = structuredClone(table.view);
  view.villages[seat].roles = assigned(pending);
  return { ...table, view };
}

function Duel({ table }: { table: Table }) {
  const { view, names } = table;
  const root = useRef<HTMLDivElement>(null);
  const size = view.villages[0].alive.length;
  const columns = columnsFor(size, useWidth(root));
  const bands = (seat: number) =>
    Math.ceil(size / columns) + (table.notebook?.villages[seat] ? 2 : 1);
  const choice = useChoice(table);
  const arrangement = useArrangement(table);
  const pins = pinsOf(table.events, table);
  const near = table.seat ?? 0;
  const arranging = view.phase === "arrange" && !table.pending &&
    (table.answering || table.moves.length > 0);

  useFocusOnNext(root, choice.card);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    choice.cancel();
    arrangement.setHeld(null);
  };

  const village = (seat: number) => (
    <section
      class={`duel-village ${seatClass(seat)} ${seat === near ? "duel-ours" : "duel-theirs"}`}
      style={{ "--bands": bands(seat) }}
      aria-label={t(`${names[seat]}'s village`, `${names[seat]}の村`)}
    >
      <Landscape />
      <Banner table={table} seat={seat} />
      <Notes table={table} seat={seat} />
      {arranging && seat === near
        ? <ArrangingStreet table={table} arrangement={arrangement} columns={columns} />
        : (
          <Street columns={columns}>
            {view.villages[seat].alive.map((_, index) => (
              <Character
                key={index}
                table={table}
                choice={choice}
                pins={pins}
                seat={seat}
                position={index + 1}
              />
            ))}
          </Street>
        )}
    </section>
  );

  return (
    <div
      ref={root}
      class="duel-board"
      data-stage={view.turn.stage}
      data-phase={view.phase}
      onKeyDown={onKeyDown}
    >
      <div class="duel-land" style={{ "--bands": bands(0) + bands(1) + 1 }}>
        {village(1 - near)}
        <Track table={table} />
        {village(near)}
        <Herald table={table} near={near} />
      </div>
      <div class="duel-orders">
        {arranging
          ? <ArrangingOrders table={table} arrangement={arrangement} />
          : <Orders table={table} choice={choice} />}
      </div>
      {view.phase === "arrange" ? <Cast table={table} /> : (
        <div class="duel-tray">
          <DiscardPile table={table} seat={near} />
          {table.seat !== null && <Hand table={table} choice={choice} />}
          <DiscardPile table={table} seat={1 - near} />
        </div>
      )}
    </div>
  );
}

/** Each seat gets a board of its own, so that no half-made choice passes the hot seat's curtain. */
export const Board = (table: Table) => (
  <Duel
    key={`${table.seat} ${table.view.villages[table.seat ?? 0].roles?.length}`}
    table={asSeen(table)}
  />
);
