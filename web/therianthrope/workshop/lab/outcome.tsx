/** A finished run of any kind. Its answer comes first. */

import type { WorkshopProps } from "../../../shell/game.ts";
import { pick, serverLanguage, toast } from "../../../shell/kit/index.ts";
import { Action } from "../../../shell/parts/forms.tsx";
import { capital } from "../../terms.ts";
import type { DuelSet } from "../../wire.ts";
import { goBackTo } from "../shelf/keeping.ts";
import type { Change, Offer, Run, Shelved, Standing, Tuning } from "../wire.ts";
import { figure, shown, span } from "./figures.ts";
import { Findings } from "./findings.tsx";
import { movables, withValues } from "./numbers.ts";
import { say } from "./texts/index.ts";

interface Props extends Pick<WorkshopProps, "watch"> {
  run: Run;
  /** What was measured, and where it is if it is the player's own. */
  set: DuelSet;
  place?: Shelved;
}

const isClear = ({ difference }: Change) => difference.low > 0 || difference.high < 0;

/** Each column has the same measures, against the same first set. */
function Differences({ heads, columns }: { heads: string[]; columns: Change[][] }) {
  const sameAs = (row: Change) => (each: Change) =>
    each.measure === row.measure && each.id === row.id;
  const rows = columns[0].map((row) => columns.map((column) => column.find(sameAs(row))))
    .filter((cells) => !cells[0]!.id || cells.some((cell) => cell && isClear(cell)));
  return (
    <div class="duel-scrolling" tabIndex={0} role="group" aria-label={say.compare.differences}>
      <table class="duel-table duel-figures" data-differences>
        <caption class="muted small">{say.compare.aboutDifferences}</caption>
        <thead>
          <tr>
            <td />
            {heads.map((head) => <th key={head} scope="col">{head}</th>)}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells) => {
            const { name, measure, before } = cells[0]!;
            return (
              <tr key={name.en}>
                <th scope="row">{capital(pick(name))}</th>
                <td>{shown(measure)(before.value)}</td>
                {cells.map((cell, index) => (
                  <td key={index} class={cell && isClear(cell) ? "duel-differs" : ""}>
                    {cell ? shown(measure)(cell.after.value) : "–"}
                  </td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}

function Missed({ name, measure, estimate, least, most }: Standing) {
  const show = shown(measure);
  const goal = estimate.value > most
    ? say.tune.atMost({ most: show(most) })
    : say.tune.atLeast({ least: show(least) });
  const slots = { name: capital(pick(name)), value: show(estimate.value), goal };
  return <li>{say.tune.missed({ ...slots, interval: span(estimate, show) })}</li>;
}

function Offers({ tuning: { offers, tried }, set, place }: Props & { tuning: Tuning }) {
  const numbers = movables(set);
  const misses = (offer: Offer) => offer.standings.filter(({ met }) => !met);
  const meeting = offers.filter((offer) => !misses(offer).length);

  async function take({ changes }: Offer) {
    await goBackTo(place!, set, withValues(set, changes));
    toast(say.tune.taken);
  }

  return (
    <>
      <p class={`duel-answer duel-answer-${meeting.length ? "better" : "mixed"}`} data-answer>
        {meeting.length
          ? say.tune.found({ tried, count: meeting.length })
          : say.tune.notFound({ tried })}
      </p>
      <ol class="duel-lines">
        {offers.map((offer, index) => {
          const moved = numbers.filter(({ key }) => key in offer.changes);
          const missed = misses(offer);
          return (
            <li key={index} data-offer>
              <div class="stack">
                <b>
                  {moved.map(({ key, name, value }) => (
                    <div key={key}>
                      {say.tune.moved({ name, from: value, to: offer.changes[key] })}
                    </div>
                  ))}
                  {!moved.length && say.tune.unchanged}
                </b>
                <small class="muted">
                  {say.tune.confirmed({
                    games: figure(offer.games),
                    met: offer.standings.length - missed.length,
                    of: offer.standings.length,
                  })}
                </small>
                {missed.length > 0 && (
                  <ul class="duel-changes small">
                    {missed.map((each) => <Missed key={each.name.en} {...each} />)}
                  </ul>
                )}
              </div>
              {place && moved.length > 0 && (
                <Action run={() => take(offer)}>{say.tune.take}</Action>
              )}
            </li>
          );
        })}
      </ol>
    </>
  );
}

export function Outcome(props: Props) {
  const { run, set, watch } = props;
  const { results, tuning, values, varied } = run;
  const answer = results?.answer;
  return (
    <div class="stack">
      {varied && <h3>{movables(set).find(({ key }) => key === varied)?.name ?? varied}</h3>}
      {answer && (
        <p class={`duel-answer duel-answer-${answer.kind}`} data-answer>{pick(answer.text)}</p>
      )}
      {tuning && <Offers {...props} tuning={tuning} />}
      {results && run.kind === "compare" && (
        <Differences heads={[say.compare.other, say.compare.this]} columns={[results.changes]} />
      )}
      {results && run.kind === "sweep" && (
        <>
          <Differences
            heads={values}
            columns={values.slice(1).map((value) => results.sweep[value])}
          />
          <a
            class="button"
            href={`api/lab/${run.id}/report?language=${serverLanguage.value}`}
            target="_blank"
            rel="noopener"
          >
            {say.results.report}
          </a>
        </>
      )}
      {results && run.kind !== "sweep" && <Findings run={run} results={results} watch={watch} />}
    </div>
  );
}
