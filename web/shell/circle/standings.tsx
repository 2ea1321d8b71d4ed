/** The standings of a season, and what lies behind each row. */

import { useState } from "preact/hooks";
import { Sheet } from "../kit/index.ts";
import { Select } from "../parts/forms.tsx";
import { Pending } from "../parts/loading.tsx";
import type { Career, CircleHome, DivisionRows, SeasonStandings, Standing } from "../protocol.ts";
import { say as shell } from "../texts/index.ts";
import { GameList, nameOf, setTitle, SheetLink } from "./games.tsx";
import { useLive, usePaged } from "./loading.tsx";
import { say } from "./texts/index.ts";

interface Props {
  circle: CircleHome;
  division: DivisionRows;
}

const titleOf = ({ game, set_name, built_in }: DivisionRows) => setTitle(game, set_name, built_in);

function History({ ratings }: { ratings: number[] }) {
  const [least, most] = [Math.min(...ratings), Math.max(...ratings)];
  const points = ratings.map((rating, index) =>
    `${300 * index / Math.max(1, ratings.length - 1)},${
      80 - 80 * (rating - least) / (most - least || 1)
    }`
  );
  return (
    <figure class="circle-history">
      <svg viewBox="-3 -3 306 86" aria-hidden="true">
        <polyline points={points.join(" ")} />
      </svg>
      <figcaption class="small muted">
        {say.career.history({ least, most, now: ratings.at(-1)! })}
      </figcaption>
    </figure>
  );
}

function CareerSheet(
  { circle, division, row, onClose }: Props & { row: Standing; onClose(): void },
) {
  const path = `api/circles/${circle.id}/standings/${row.who}?division=${division.id}&`;
  const { value: career, error, pager } = usePaged<Career>(path, 0);
  return (
    <Sheet large title={row.name} onClose={onClose}>
      {!career ? <Pending error={error} /> : (
        <div class="stack">
          <h3>{titleOf(division)}</h3>
          <History ratings={career.ratings} />
          <table class="standings circle-rivals">
            <thead>
              <tr>
                <th>{say.career.against}</th>
                <th>{say.career.ahead}</th>
                <th>{say.career.level}</th>
                <th>{say.career.behind}</th>
              </tr>
            </thead>
            <tbody>
              {career.rivals.map((rival, index) => (
                <tr key={index}>
                  <th scope="row">
                    <bdi>{nameOf(rival)}</bdi>
                  </th>
                  <td>{rival.ahead}</td>
                  <td>{rival.level}</td>
                  <td>{rival.behind}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <GameList circle={circle} games={career.games} />
          {pager}
        </div>
      )}
    </Sheet>
  );
}

function Division({ division, onOpen }: { division: DivisionRows; onOpen(row: Standing): void }) {
  return (
    <table class="standings">
      <caption>
        <bdi>{titleOf(division)}</bdi>
      </caption>
      <thead>
        <tr>
          <th>{shell.circle.rank}</th>
          <th>{shell.terms.name}</th>
          <th>{shell.circle.rating}</th>
          <th>{shell.circle.wins}</th>
          <th>{shell.circle.games}</th>
        </tr>
      </thead>
      <tbody>
        {division.rows.map((row, index) => (
          <tr key={row.who} class={index ? undefined : "leading"}>
            <td>{index + 1}</td>
            <th scope="row">
              <button type="button" class="circle-name" onClick={() => onOpen(row)}>
                <bdi>{row.name}</bdi>
              </button>
            </th>
            <td>{row.rating}</td>
            <td>{row.wins}</td>
            <td>{row.games}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Standings({ circle }: { circle: CircleHome }) {
  const latest = circle.seasons.length - 1;
  const [chosen, setChosen] = useState<number | null>(null);
  const [opened, setOpened] = useState<{ division: DivisionRows; row: Standing } | null>(null);
  const season = chosen ?? latest;
  const { value } = useLive<SeasonStandings>(`api/circles/${circle.id}/standings?season=${season}`);
  const seasons = circle.seasons.map((
    { name },
    index,
  ): [number, string] => [index, name || say.standings.firstSeason]);
  return (
    <section class="panel stack" aria-busy={!value}>
      <h2>{shell.circle.standings}</h2>
      {latest > 0 && (
        <Select
          label={say.standings.season}
          value={season}
          options={seasons.reverse()}
          onChange={setChosen}
        />
      )}
      {!value && <p class="muted">{shell.app.loading}</p>}
      {value?.divisions.map((division) => (
        <Division
          key={division.id}
          division={division}
          onOpen={(row) => setOpened({ division, row })}
        />
      ))}
      <p class="small muted">
        {circle.roster ? say.standings.whatCounts : shell.circle.whatCounts}
      </p>
      {!!value?.divisions.length && (
        <>
          <p class="small muted">{say.standings.tapAName}</p>
          <SheetLink circle={circle} file="standings" />
        </>
      )}
      {opened && <CareerSheet circle={circle} {...opened} onClose={() => setOpened(null)} />}
    </section>
  );
}
