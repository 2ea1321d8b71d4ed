/** A league's or a tournament's own page, which keeps itself up to date. */

import { api, report } from "../api.ts";
import { useTitle } from "../attention.ts";
import { clockName } from "../clocks.ts";
import { dated, listed } from "../kit/index.ts";
import { linkTo } from "../links.ts";
import { makeSure } from "../parts/ask.tsx";
import { Action, Select } from "../parts/forms.tsx";
import { Frame } from "../parts/frame.tsx";
import { PendingPage } from "../parts/loading.tsx";
import { Offline } from "../parts/offline.tsx";
import { Share } from "../parts/share.tsx";
import type { Board, ContestPage as Page, Round } from "../protocol.ts";
import { go, href, redirect } from "../route.ts";
import { say as shell } from "../texts/index.ts";
import { setTitle } from "./games.tsx";
import { change, isPresent, memberOf, organises, useLive } from "./loading.tsx";
import { say } from "./texts/index.ts";

const REFRESH = 3000;
const DAY = 86_400;

const nameIn = (page: Page, id: string) => memberOf(page.members, id)?.name ?? "";
const isOpen = (board: Board) => !board.places && !board.unplayed;
const plays = ({ scores }: Page, id: string | null) =>
  scores.some((it) => it.member === id && !it.dropped);
const hasRoundsLeft = ({ contest }: Page) => contest.rounds.length < contest.length;
const entrantPath = ({ contest }: Page, id: string) => `api/contests/${contest.id}/entrants/${id}`;

function stateOf(page: Page, board: Board): string {
  const { contest: words } = say;
  const absent = page.absent[board.table];
  if (page.voided.includes(board.table)) return words.voided;
  if (board.unplayed) {
    return board.walkover && board.members.length ? words.walkover : words.unplayed;
  }
  if (board.places) return words.statuses.over;
  if (!absent) return shell.listing.playing;
  return absent.length
    ? words.waitingFor({ names: listed(absent.map((id) => nameIn(page, id))) })
    : words.choosing;
}

function RoundList({ page, round, number }: { page: Page; round: Round; number: number }) {
  const names = ({ members, places }: Board) =>
    members.map((id, seat) => ({ name: nameIn(page, id), place: places?.[seat] ?? 0 }))
      .toSorted((a, b) => a.place - b.place).map((it) =>
        it.place ? say.contest.placed(it) : it.name
      );
  return (
    <section class="panel stack" data-round={number}>
      <h2>{say.contest.round({ number })}</h2>
      <ul class="circle-lines">
        {round.boards.filter(({ members }) => members.length).map((board) => (
          <li key={board.table}>
            <a href={board.unplayed ? undefined : href("t", board.table)}>
              <bdi>{listed(names(board))}</bdi>
              <small class="muted">{stateOf(page, board)}</small>
            </a>
          </li>
        ))}
      </ul>
      {round.byes.length > 0 && (
        <p class="small muted">
          {say.contest.byes({ names: listed(round.byes.map((id) => nameIn(page, id))) })}
        </p>
      )}
    </section>
  );
}

function Scores({ page }: { page: Page }) {
  const { contest: words } = say;
  const begun = page.contest.rounds.length > 0;
  const mayDrop = organises(page) && page.contest.status !== "over";
  const absent = page.members.filter((it) => isPresent(it) && !plays(page, it.id));
  async function drop(member: string) {
    if (begun) await makeSure(words.drop, words.willBeDropped({ name: nameIn(page, member) }));
    await change("DELETE", entrantPath(page, member));
  }
  return (
    <section class="panel stack">
      <h2>{begun ? words.scores : words.entrants({ count: page.scores.length })}</h2>
      {page.scores.length > 0 && (
        <table class={begun ? "standings" : "standings circle-rivals"}>
          {begun && (
            <thead>
              <tr>
                <th>{shell.circle.rank}</th>
                <th>{shell.terms.name}</th>
                <th>{words.points}</th>
                <th>{shell.circle.wins}</th>
                {mayDrop && <td />}
              </tr>
            </thead>
          )}
          <tbody>
            {page.scores.map(({ member, rank, points, wins, dropped }) => (
              <tr key={member} class={rank === 1 && points ? "leading" : undefined}>
                {begun && <td>{rank}</td>}
                <th scope="row">
                  <bdi>{nameIn(page, member)}</bdi>{" "}
                  {dropped && <span class="chip">{words.dropped}</span>}
                </th>
                {begun && <td>{points.toFixed(2)}</td>}
                {begun && <td>{wins}</td>}
                {mayDrop && (
                  <td>
                    {!dropped && (
                      <Action
                        class="button quiet"
                        aria-label={words.dropping({ name: nameIn(page, member) })}
                        run={() => drop(member)}
                      >
                        {words.drop}
                      </Action>
                    )}
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {mayDrop && hasRoundsLeft(page) && absent.length > 0 && (
        <Select<string | null>
          label={words.add}
          value={null}
          options={[[null, words.add], ...absent.map((it): [string, string] => [it.id, it.name])]}
          onChange={(member) => member && change("PUT", entrantPath(page, member)).catch(report)}
        />
      )}
      <p class="small muted">{words.aboutPoints}</p>
    </section>
  );
}

const ownBoards = ({ contest, members, me }: Page) =>
  contest.rounds.flatMap((round, index) =>
    round.boards.filter((board) =>
      isOpen(board) && board.members.some((id) => memberOf(members, id)?.id === me)
    )
      .map((board) => ({ board, number: index + 1 }))
  );

function OwnPart({ page }: { page: Page }) {
  const { contest: words } = say;
  const { me, contest } = page;
  if (contest.status === "over") return null;
  if (!me) return hasRoundsLeft(page) && <p class="muted">{words.forMembers}</p>;

  async function sit({ table }: Board) {
    const waited = page.absent[table]?.some((id) => memberOf(page.members, id)?.id === me);
    if (waited) {
      await api("POST", `api/tables/${table}/seats`, { name: nameIn(page, me!), choosing: true });
    }
    go("t", table);
  }

  async function leave() {
    if (contest.rounds.length) await makeSure(words.leave, words.willLeave);
    await change("DELETE", entrantPath(page, me!));
  }

  return (
    <>
      {ownBoards(page).map(({ board, number }) => (
        <Action
          key={board.table}
          class="button accent large"
          run={() => sit(board)}
        >
          {words.toTable({ number })}
        </Action>
      ))}
      {plays(page, me)
        ? <Action class="button quiet" run={leave}>{words.leave}</Action>
        : hasRoundsLeft(page) && (
          <Action
            class="button accent large"
            run={() => change("PUT", entrantPath(page, me))}
          >
            {words.signUp}
          </Action>
        )}
    </>
  );
}

function OrganisersPart({ page }: { page: Page }) {
  const { contest } = page;
  const { contest: words } = say;
  const path = `api/contests/${contest.id}`;
  const number = contest.rounds.length + 1;

  async function openRound() {
    if (number > 1) await makeSure(words.openRound({ number }), words.willCloseLobbies);
    await change("POST", `${path}/rounds`, { number });
  }

  async function end() {
    await makeSure(words.end, number > 1 ? words.willEnd : words.willBeDeleted);
    await (number > 1 ? change : api)("DELETE", path);
    if (number === 1) redirect("c", contest.circle);
  }

  // All that is left are games in progress, which nothing here ends.
  if (!hasRoundsLeft(page) && !Object.keys(page.absent).length) return null;
  return (
    <div class="row">
      {hasRoundsLeft(page) && (
        <Action class={number > 1 ? "button" : "button primary"} run={openRound}>
          {words.openRound({ number })}
        </Action>
      )}
      <Action run={end}>{words.end}</Action>
    </div>
  );
}

function progress({ contest: { status, rounds, length, days } }: Page): string {
  const { contest: words } = say;
  if (status === "over") return words.statuses.over;
  if (!rounds.length) return words.signingUp({ count: length });
  const slots = { number: rounds.length, of: length };
  if (rounds.length === length) return words.lastRound(slots);
  return days
    ? words.leagueRound({ ...slots, next: dated(rounds.at(-1)!.began + days * DAY) })
    : words.eveningRound(slots);
}

function terms({ contest: { days, clock } }: Page): string {
  const { contest: words } = say;
  const time = clockName(clock);
  return days
    ? words.leagueTerms({ gap: shell.time.span({ count: days, unit: "day" }), time })
    : words.eveningTerms({ time });
}

export function ContestPage({ id }: { id: string }) {
  const { value: page, error } = useLive<Page>(`api/contests/${id}`, REFRESH);
  useTitle(page?.contest.name ?? "");
  if (!page) return <PendingPage error={error} />;
  const { contest } = page;
  return (
    <Frame>
      {!!error && <Offline />}
      <header>
        <a href={href("c", contest.circle)}>
          <bdi>{page.circle_name}</bdi>
        </a>
        <h1>
          <bdi>{contest.name}</bdi>
        </h1>
        <p class="muted">
          <bdi>{setTitle(contest.game, contest.set_name, contest.built_in)}</bdi>
        </p>
        <p class="small muted">{terms(page)}</p>
      </header>
      <div class="halves">
        <div class="stack">
          <section class="panel stack">
            <p role="status">{progress(page)}</p>
            <OwnPart page={page} />
            {organises(page) && contest.status !== "over" && <OrganisersPart page={page} />}
          </section>
          <Scores page={page} />
        </div>
        <div class="stack">
          {contest.rounds.map((round, index) => (
            <RoundList key={index} page={page} round={round} number={index + 1} />
          )).reverse()}
          <section class="panel stack">
            <h2>{say.contest.link}</h2>
            <Share link={linkTo("e", id)} label={say.contest.link} />
          </section>
        </div>
      </div>
    </Frame>
  );
}
