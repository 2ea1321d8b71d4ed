/** A group's lasting page: its tables and its standings. */

import { useEffect } from "preact/hooks";
import { api } from "../api.ts";
import { useTitle } from "../attention.ts";
import { Icon } from "../kit/index.ts";
import { linkTo } from "../links.ts";
import { offers, titleOf } from "../offers.ts";
import { needName } from "../parts/ask.tsx";
import { Action } from "../parts/forms.tsx";
import { Frame } from "../parts/frame.tsx";
import { Listings } from "../parts/listings.tsx";
import { PendingPage, useLoad } from "../parts/loading.tsx";
import { SetChoice } from "../set-choice.tsx";
import { Share } from "../parts/share.tsx";
import type { Circle } from "../protocol.ts";
import { openLobby } from "../start.ts";
import { say } from "../texts/index.ts";
import { rememberCircle } from "./known.ts";

const REFRESH = 10_000;

function Standings({ game, rows }: { game: string; rows: Circle["standings"][string] }) {
  return (
    <table class="standings">
      <caption>{titleOf(game)}</caption>
      <thead>
        <tr>
          <th>{say.circle.rank}</th>
          <th>{say.terms.name}</th>
          <th>{say.circle.rating}</th>
          <th>{say.circle.wins}</th>
          <th>{say.circle.games}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, rating, wins, games }, index) => (
          <tr key={index}>
            <td>{index + 1}</td>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            <td>{Math.round(rating)}</td>
            <td>{wins}</td>
            <td>{games}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function CirclePage({ id }: { id: string }) {
  const { value: circle, error } = useLoad(
    () => api<Circle>("GET", `api/circles/${id}`),
    [],
    () => !document.hidden && REFRESH,
  );
  useTitle(circle?.name ?? "");
  useEffect(() => circle && rememberCircle(id, circle.name), [circle?.name]);
  if (!circle) return <PendingPage error={error} />;

  const standings = Object.entries(circle.standings).filter(([, rows]) => rows.length);
  return (
    <Frame>
      <header>
        <p class="muted">{say.circle.heading}</p>
        <h1>
          <bdi>{circle.name}</bdi>
        </h1>
      </header>
      <div class="halves">
        <div class="stack">
          <section class="panel stack">
            <h2>{say.circle.openTables}</h2>
            {circle.open.length ? <Listings tables={circle.open} /> : (
              <p class="muted">
                {say.circle.noOpenTables}
              </p>
            )}
            <div class="row">
              {offers.value.map((offer) => (
                <Action
                  key={offer.name}
                  class="button primary"
                  run={() => needName().then(() => openLobby(offer, { circle: id }))}
                >
                  <Icon name="plus" />
                  {offer.title()}
                </Action>
              ))}
            </div>
            {offers.value.map((offer) => (
              <SetChoice
                key={offer.name}
                offer={offer}
                label={say.setup.setOf({ game: offer.title() })}
              />
            ))}
          </section>
          {circle.finished.length > 0 && (
            <section class="panel stack">
              <h2>{say.circle.finished}</h2>
              <Listings tables={circle.finished} />
            </section>
          )}
        </div>
        <div class="stack">
          <section class="panel stack">
            <h2>{say.circle.standings}</h2>
            {standings.map(([game, rows]) => <Standings key={game} game={game} rows={rows} />)}
            <p class="small muted">
              {say.circle.whatCounts}
            </p>
          </section>
          <section class="panel stack">
            <h2>{say.circle.invite}</h2>
            <Share link={linkTo("c", id)} label={say.circle.link} />
          </section>
        </div>
      </div>
    </Frame>
  );
}
