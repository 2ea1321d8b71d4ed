import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { report } from "../api.ts";
import { useTitle } from "../attention.ts";
import { Icon, listed } from "../kit/index.ts";
import { isWide } from "../kit/screen.ts";
import { linkTo } from "../links.ts";
import { Chat } from "../live/chat.tsx";
import { Spectators } from "../live/people.tsx";
import { Webhook } from "../live/webhook.tsx";
import { loadGame, offerOf, titleOf } from "../offers.ts";
import { Action } from "../parts/forms.tsx";
import { Frame } from "../parts/frame.tsx";
import { useLoad } from "../parts/loading.tsx";
import { Share } from "../parts/share.tsx";
import type { SeatKind, Table, TableChange } from "../protocol.ts";
import { href } from "../route.ts";
import { Primer, RulesSheet } from "../rules.tsx";
import { isFree, mayArrange, seatNames } from "../seating.ts";
import { Reclaim } from "../settings/private-link.tsx";
import { say } from "../texts/index.ts";
import { SeatChoice } from "./choosing.tsx";
import { CloseLobby } from "./leaving.tsx";
import { PlayerCount, TableOptions } from "./options.tsx";
import { type LobbyProps, Seats, SitDown } from "./seats.tsx";

const resized = ({ seats }: Table, count: number): SeatKind[] =>
  Array.from({ length: count }, (_, seat) => seats[seat]?.kind ?? "human");

/** Starts the game. Free seats are taken away if the game allows that, or go to bots. */
function Start({ connection, table, counts }: LobbyProps & { counts: number[] }) {
  const taken = table.seats.filter((seat) => !isFree(seat)).map((seat) => seat.kind);
  const present = taken.length;
  const free = table.seats.length - present;
  async function start(seats?: SeatKind[]) {
    if (seats) await connection.change("PATCH", "", { seats });
    // A table made by another program starts by itself once it is full.
    if (!connection.body.value!.view) await connection.change("POST", "/start");
  }
  const withBots = table.seats.map((seat): SeatKind => isFree(seat) ? "bot:normal" : seat.kind);
  const names = seatNames(table.seats);
  const awaited = table.choosing.filter((seat) => !table.mine.includes(seat));
  const label = free ? say.lobby.startWith({ count: present }) : say.buttons.start;
  return (
    <div class="stack">
      {awaited.length > 0 && (
        <p class="lobby-wait" role="status">
          {say.choosing.waitingFor({ name: listed(awaited.map((seat) => names[seat])) })}
        </p>
      )}
      {counts.includes(present) && (
        <Action
          class={awaited.length ? "button quiet" : "button accent large"}
          run={() => start(free ? taken : undefined)}
        >
          {awaited.length ? say.choosing.startAnyway : label}
        </Action>
      )}
      {free > 0 && (
        <Action run={() => start(withBots)}>
          {say.lobby.fillWithBots}
        </Action>
      )}
    </div>
  );
}

/** What someone other than the host is waiting for. */
function statusOf(table: Table, connected?: number[]): string | null {
  const { host, host_away, host_seats, mine, seats } = table;
  if (host) return null;
  if (!mine.length) {
    return seats.some(isFree) ? null : say.lobby.full;
  }
  if (mine.some((seat) => table.choosing.includes(seat))) return null;
  if (table.contest) return say.lobby.waitingForAll;
  if (host_away) {
    return say.lobby.hostAway;
  }
  if (connected && host_seats.length && !host_seats.some((seat) => connected.includes(seat))) {
    return say.lobby.hostOffline;
  }
  return say.lobby.waitingForHost;
}

export function Lobby({ connection, table }: LobbyProps) {
  const offer = offerOf(table.game);
  const { value: game } = useLoad(
    () => loadGame(table.game, `${connection.path}/setup`),
    [table.seats.length, table.options],
  );
  const { value: page } = useLoad(offer.load, []);
  const rulesOpen = useSignal(false);
  useTitle(say.lobby.title({ game: titleOf(table.game) }));
  const change = (to: TableChange) => connection.change("PATCH", "", to).catch(report);
  const builtIn = offer.sets?.find(({ name }) => name === table.set_name);
  const seated = table.mine.length > 0;
  const room = table.seats.some(isFree);
  // At a full table Start comes before the link. Chosen once, so that nothing moves under a finger.
  const inviting = useRef(table.host && room).current;
  const status = statusOf(table, connection.presence.value?.seats);

  const invitation = (
    <section class="panel stack">
      <h2>{table.contest ? say.menu.link : say.lobby.invite}</h2>
      <Share link={linkTo("t", table.id)} label={say.lobby.link} />
    </section>
  );
  const chat = (
    <section class="panel stack lobby-chat">
      <h2>{say.terms.chat}</h2>
      <Chat connection={connection} />
    </section>
  );
  return (
    <Frame>
      <header class="lobby-head">
        <div class="cover" aria-hidden="true">
          <offer.Cover />
        </div>
        <div>
          <h1>{offer.title()}</h1>
          {!table.host && <p class="muted">{offer.blurb()}</p>}
          {table.contest
            ? <a href={href("e", table.contest)}>{say.terms.contestPage}</a>
            : table.circle && <a href={href("c", table.circle)}>{say.terms.circlePage}</a>}
        </div>
      </header>
      <div class="halves">
        <div class="stack">
          {inviting && !isWide.value && invitation}
          {table.seat_option && table.mine.length === 1 && game && (
            <SeatChoice connection={connection} table={table} game={game} seat={table.mine[0]} />
          )}
          <section class="panel stack">
            <h2>
              {!seated && room ? say.lobby.takeSeat : say.lobby.seats}
            </h2>
            {status && <p class="lobby-wait" role="status">{status}</p>}
            {!seated && room && <SitDown connection={connection} table={table} />}
            {mayArrange(table) && (
              <PlayerCount
                counts={offer.players}
                value={table.seats.length}
                onChange={(count) => change({ seats: resized(table, count) })}
              />
            )}
            <Seats connection={connection} table={table} change={change} />
            {(seated || table.host) && <Spectators connection={connection} />}
            {mayArrange(table) && (
              <Start
                connection={connection}
                table={table}
                counts={offer.players}
              />
            )}
          </section>
          {isWide.value && chat}
        </div>
        <section class="lobby-primer stack">
          <div class="row spread">
            <h2>{say.lobby.primer}</h2>
            <Action run={() => rulesOpen.value = true}>
              <Icon name="book" />
              {say.terms.rules}
            </Action>
          </div>
          {game && <Primer {...game} />}
        </section>
        <div class="stack">
          {isWide.value && invitation}
          <section class="panel">
            <div class="row spread">
              <h2>{say.lobby.settings}</h2>
              {table.set_name && (
                <span class="small muted">
                  {say.lobby.set({ name: builtIn?.title() ?? table.set_name })}
                </span>
              )}
            </div>
            <TableOptions table={table} page={page} change={change} />
            {table.host && <Webhook connection={connection} />}
            {!seated && <Reclaim />}
            {table.host && <CloseLobby connection={connection} table={table} />}
          </section>
          {!isWide.value && chat}
          {!inviting && !isWide.value && invitation}
        </div>
      </div>
      {rulesOpen.value && game && <RulesSheet {...game} onClose={() => rulesOpen.value = false} />}
    </Frame>
  );
}
