/** A group's lasting page. */

import { useEffect } from "preact/hooks";
import { api } from "../api.ts";
import { useTitle } from "../attention.ts";
import { Icon } from "../kit/index.ts";
import { linkTo } from "../links.ts";
import { offerOf, offers } from "../offers.ts";
import { needName } from "../parts/ask.tsx";
import { Action } from "../parts/forms.tsx";
import { Frame } from "../parts/frame.tsx";
import { Listings } from "../parts/listings.tsx";
import { PendingPage } from "../parts/loading.tsx";
import { Offline } from "../parts/offline.tsx";
import { Share } from "../parts/share.tsx";
import type { CircleHome } from "../protocol.ts";
import { Refusal } from "../refusal.ts";
import { SetChoice } from "../set-choice.tsx";
import { openLobby } from "../start.ts";
import { say as shell } from "../texts/index.ts";
import { Contests } from "./contests.tsx";
import { Games, setTitle } from "./games.tsx";
import { forgetCircle, rememberCircle } from "./known.ts";
import { organises, useLive } from "./loading.tsx";
import { Log } from "./log.tsx";
import { Organising } from "./organising.tsx";
import { Roster } from "./roster.tsx";
import { Standings } from "./standings.tsx";
import { say } from "./texts/index.ts";

function NewTables({ circle: { id, roster, sets } }: { circle: CircleHome }) {
  async function open(game: string, own?: string) {
    if (!roster) await needName();
    const set = own && await api("GET", `api/circles/${id}/sets/${own}`);
    await openLobby(offerOf(game), { circle: id, set });
  }
  return (
    <>
      <div class="row">
        {offers.value.map((offer) => (
          <Action
            key={offer.name}
            class="button primary"
            run={() => open(offer.name)}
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
          label={shell.setup.setOf({ game: offer.title() })}
        />
      ))}
      {sets.map(({ id, game, name }) => (
        <Action key={id} run={() => open(game, id)}>
          <Icon name="plus" />
          <bdi>{setTitle(game, name, false)}</bdi>
        </Action>
      ))}
    </>
  );
}

function Invitation({ circle: { id, roster, invitation } }: { circle: CircleHome }) {
  return (
    <section class="panel stack">
      <h2>{roster && !invitation ? shell.circle.link : shell.circle.invite}</h2>
      {invitation
        ? <Share link={linkTo("c", id, "join", invitation)} label={say.roster.invitation} />
        : <Share link={linkTo("c", id)} label={shell.circle.link} />}
      {roster && (
        <p class="small muted">{invitation ? say.roster.aboutInvitation : say.roster.onlyToLook}</p>
      )}
    </section>
  );
}

export function CirclePage({ id }: { id: string }) {
  const { value: circle, error } = useLive<CircleHome>(`api/circles/${id}/home`);
  const gone = error instanceof Refusal && error.code === "no_circle";
  useTitle(circle?.name ?? "");
  useEffect(() => gone ? forgetCircle(id) : circle && rememberCircle(id, circle.name), [
    circle?.name,
    gone,
  ]);
  if (!circle) return <PendingPage error={error} />;
  return (
    <Frame>
      {!!error && <Offline />}
      <header class="row spread">
        <div>
          <p class="muted">{shell.circle.heading}</p>
          <h1>
            <bdi>{circle.name}</bdi>
          </h1>
        </div>
        {organises(circle) && <Organising circle={circle} />}
      </header>
      <div class="halves">
        <div class="stack">
          <Contests circle={circle} />
          <section class="panel stack">
            <h2>{shell.circle.openTables}</h2>
            {circle.open.length
              ? <Listings tables={circle.open} />
              : <p class="muted">{shell.circle.noOpenTables}</p>}
            {circle.roster && !circle.me
              ? <p>{say.roster.notAMember}</p>
              : <NewTables circle={circle} />}
          </section>
          <Standings circle={circle} />
        </div>
        <div class="stack">
          <section class="panel circle-people">
            {circle.members.length
              ? (
                <>
                  <Roster circle={circle} />
                  <Log circle={circle} />
                </>
              )
              : <p class="small muted">{say.roster.noOrganiser}</p>}
          </section>
          <Invitation circle={circle} />
          <Games circle={circle} />
        </div>
      </div>
    </Frame>
  );
}
