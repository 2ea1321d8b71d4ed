/** What the lab found in one set. */

import type { WorkshopProps } from "../../../shell/game.ts";
import { Icon, pick, serverLanguage } from "../../../shell/kit/index.ts";
import type { CardWorth, Results, Run, Worth } from "../wire.ts";
import { Examples } from "./examples.tsx";
import { figure, points, shown, span } from "./figures.ts";
import { say } from "./texts/index.ts";

interface Props extends Pick<WorkshopProps, "watch"> {
  run: Run;
  results: Results;
}

function Worths({ title, rows }: { title: string; rows: (Worth | CardWorth)[] }) {
  if (!rows.length) return null;
  const least = Math.min(0, ...rows.map(({ worth }) => worth.low));
  const most = Math.max(0.01, ...rows.map(({ worth }) => worth.high));
  const place = (value: number) => `${(value - least) / (most - least) * 100}%`;
  return (
    <table class="duel-table duel-worths">
      <caption>{title}</caption>
      <tbody>
        {rows.toSorted((a, b) => b.worth.value - a.worth.value).map((row) => (
          <tr key={row.id} data-worth={row.id}>
            <th scope="row">
              {pick(row.name)}
              {"verdict" in row && (
                <small class={`duel-verdict-${row.verdict}`}>{pick(row.label)}</small>
              )}
            </th>
            <td>
              <span
                class="duel-interval"
                style={{
                  "--zero": place(0),
                  "--low": place(row.worth.low),
                  "--high": place(row.worth.high),
                  "--value": place(row.worth.value),
                }}
              />
            </td>
            <td>
              <b>{points(row.worth.value)}</b>
              <small>{span(row.worth, points)}</small>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Findings({ run, results, watch }: Props) {
  const rate = shown("rate");
  const headlines = [
    [say.results.firstWins, results.first_rate, rate],
    [say.results.draws, results.draw_rate, rate],
    [say.results.blind, results.depth.blind, rate],
    [say.results.length, results.length, shown("length")],
  ] as const;
  const link = (file: string) => `api/lab/${run.id}/${file}?language=${serverLanguage.value}`;
  return (
    <section class="stack" data-results>
      <h3>{say.results.heading}</h3>
      <ul class="duel-findings">
        {results.findings.map(({ level, text }, index) => (
          <li key={index}>
            <span class={`chip duel-level-${level}`}>{say.results.level[level]}</span>
            {pick(text)}
          </li>
        ))}
      </ul>
      <dl class="duel-headlines">
        {headlines.map(([name, estimate, show]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <b>{show(estimate.value)}</b>
              <small>{span(estimate, show)}</small>
            </dd>
          </div>
        ))}
      </dl>
      <p class="muted small">
        {say.results.precision({
          games: figure(results.games),
          points: points(results.detectable),
        })}
      </p>
      <div class="row">
        <a class="button primary" href={link("report")} target="_blank" rel="noopener" data-report>
          <Icon name="book" />
          {say.results.report}
        </a>
        <a class="button" href={link("games.csv")} download>
          <Icon name="download" />
          {say.results.csv}
        </a>
      </div>
      <Examples key={run.id} run={run.id} results={results} watch={watch} />
      <div class="duel-columns">
        <Worths title={say.results.cardWorths} rows={results.cards} />
        <Worths title={say.results.roleWorths} rows={results.roles} />
      </div>
    </section>
  );
}
