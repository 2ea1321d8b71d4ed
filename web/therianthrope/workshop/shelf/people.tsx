/** The games that people played with a version, beside the bots' figures for it. */

import { api } from "../../../shell/api.ts";
import type { WorkshopProps } from "../../../shell/game.ts";
import { dated, pick } from "../../../shell/kit/index.ts";
import { Action } from "../../../shell/parts/forms.tsx";
import { useLoad } from "../../../shell/parts/loading.tsx";
import { say as shell } from "../../../shell/texts/index.ts";
import { capital, percent } from "../../terms.ts";
import { say as lab } from "../lab/texts/index.ts";
import type { Participant, Played, Report, Results, Run, Shelved, Tally } from "../wire.ts";
import { pathOf } from "./keeping.ts";
import { say } from "./texts/index.ts";

interface Props extends Pick<WorkshopProps, "watch"> {
  place: Shelved;
  reports: Report[];
}

function Measures({ tally, bots }: { tally: Tally; bots?: Results | null }) {
  const outOf = (count: number, of: number) => of ? `${percent(count / of)} (${count}/${of})` : "–";
  const rate = (estimate?: { value: number }) => estimate ? percent(estimate.value) : "–";
  const rows = [
    [
      lab.results.firstWins,
      outOf(tally.first_wins, tally.games - tally.draws),
      rate(bots?.first_rate),
    ],
    [lab.results.draws, outOf(tally.draws, tally.games), rate(bots?.draw_rate)],
    [lab.results.length, tally.length.toFixed(1), bots?.length.value.toFixed(1) ?? "–"],
    ...tally.shares.map(({ id, name, count, of }) => [
      capital(pick(name)),
      outOf(count, of),
      rate(bots?.depth[id]),
    ]),
  ];
  return (
    <table class="duel-table duel-figures" data-tally>
      <thead>
        <tr>
          <td />
          <th scope="col">{say.people.atTables}</th>
          <th scope="col">{say.people.inLab}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, people, machines]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>{people}</td>
            <td>{machines}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const Player = ({ kind, name, won, fun }: Participant) => (
  <span class="row small">
    <b>{kind === "human" ? name : say.people.bot}</b>
    {won && <span class="chip">{say.people.won}</span>}
    {fun && <span class="chip accent">{shell.ending.fun[fun]}</span>}
  </span>
);

export function People({ place, reports, watch }: Props) {
  const path = `api/shelf${pathOf(place)}/games`;
  const { value: played } = useLoad(() => api<Played>("GET", path), [path]);
  const measured = reports.find(({ kind }) => kind === "measure" || kind === "compare")?.id;
  const { value: run } = useLoad(
    async () => measured ? await api<Run>("GET", `api/lab/${measured}`) : null,
    [measured],
  );
  if (!played) return null;
  return (
    <section class="stack">
      <h3>{say.people.heading}</h3>
      {!played.games.length && <p class="muted">{say.people.none}</p>}
      {played.tally.games > 0 && <Measures tally={played.tally} bots={run?.results} />}
      <ul class="duel-lines">
        {played.games.map(({ id, finished, seats }) => (
          <li key={id} data-game>
            <div>
              <small class="muted">{dated(finished)}</small>
              {seats.map((seat, number) => <Player key={number} {...seat} />)}
            </div>
            <Action run={async () => watch(await api("GET", `${path}/${id}`))}>
              {say.people.replay}
            </Action>
          </li>
        ))}
      </ul>
    </section>
  );
}
