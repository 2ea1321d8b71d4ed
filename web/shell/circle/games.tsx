/** A circle's finished games, each with why it does not count, if it does not. */

import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import { dated, listed, serverLanguage, Sheet } from "../kit/index.ts";
import { offers, titleOf } from "../offers.ts";
import { Action, Form, TextField } from "../parts/forms.tsx";
import type { CircleGame, CircleGames, CircleHome, Placed } from "../protocol.ts";
import { href } from "../route.ts";
import { levelName } from "../seating.ts";
import { say as shell } from "../texts/index.ts";
import { change, organises, usePaged } from "./loading.tsx";
import { say } from "./texts/index.ts";

const LONGEST_REASON = 200;

export const nameOf = ({ name, kind }: Pick<Placed, "name" | "kind">) =>
  name ?? say.games.bot({ level: levelName(kind as never) });

/** The game, and its set unless that is the only built-in one. */
export function setTitle(game: string, set: string, builtIn = true): string {
  const known = offers.value.find(({ name }) => name === game)?.sets?.find(({ name }) =>
    name === set
  );
  if (!builtIn) return say.sets.homeMade({ game: titleOf(game), set: set || say.sets.unnamed });
  return known ? say.sets.titled({ game: titleOf(game), set: known.title() }) : titleOf(game);
}

function Voiding({ path, onClose }: { path: string; onClose(): void }) {
  const reason = useSignal("");
  return (
    <Sheet title={say.games.void} onClose={onClose}>
      <Form submit={() => change("PUT", path, { reason: reason.value }).then(onClose)}>
        <p>{say.games.aboutVoiding}</p>
        <TextField label={say.games.reason} value={reason} maxLength={LONGEST_REASON} />
        <button type="submit" class="button accent">{say.games.void}</button>
      </Form>
    </Sheet>
  );
}

function outcome(players: Placed[]): string {
  if (players.every(({ resigned }) => resigned)) return shell.listing.allResigned;
  const winners = players.filter(({ won }) => won).map(nameOf);
  return winners.length ? shell.listing.won({ names: winners }) : shell.listing.draw;
}

export function GameList({ circle, games }: { circle: CircleHome; games: CircleGame[] }) {
  const [voiding, setVoiding] = useState("");
  const path = (table: string) => `api/circles/${circle.id}/voided/${table}`;
  return (
    <ul class="circle-lines circle-games">
      {games.map(({ id, game, set_name, built_in, finished, players, excuse, reason, rating }) => (
        <li key={id}>
          <a href={href("t", id)}>
            <span class="row">
              <strong>
                <bdi>{setTitle(game, set_name, built_in)}</bdi>
              </strong>
              <span class="chip">{outcome(players)}</span>
              {rating !== null && <b>→ {rating}</b>}
            </span>
            <bdi>
              {listed(
                players.toSorted((a, b) => a.place - b.place).map((it) =>
                  it.resigned ? shell.listing.resigner({ name: nameOf(it) }) : nameOf(it)
                ),
              )}
            </bdi>
            <small class="muted">{dated(finished)}</small>
            {excuse && (
              <small class="circle-excuse">
                {say.excuses[excuse]} <bdi>{reason}</bdi>
              </small>
            )}
          </a>
          {organises(circle) && (excuse === "voided"
            ? (
              <Action
                class="button quiet"
                run={() => change("DELETE", path(id))}
              >
                {say.games.unvoid}
              </Action>
            )
            : !excuse && (
              <Action
                class="button quiet"
                run={() => setVoiding(id)}
              >
                {say.games.void}
              </Action>
            ))}
        </li>
      ))}
      {voiding && (
        <li>
          <Voiding
            path={path(voiding)}
            onClose={() => setVoiding("")}
          />
        </li>
      )}
    </ul>
  );
}

export const SheetLink = (
  { circle, file }: { circle: CircleHome; file: "games" | "standings" },
) => (
  <a
    class="small"
    href={`api/circles/${circle.id}/${file}.csv?language=${serverLanguage.value}`}
    download
  >
    {say.games.csv[file]}
  </a>
);

export function Games({ circle }: { circle: CircleHome }) {
  const { value, pager } = usePaged<CircleGames>(`api/circles/${circle.id}/games?`);
  if (!value?.games.length && !pager) return null;
  return (
    <section class="panel stack">
      <h2>{shell.circle.finished}</h2>
      <GameList circle={circle} games={value?.games ?? []} />
      {pager}
      <SheetLink circle={circle} file="games" />
    </section>
  );
}
