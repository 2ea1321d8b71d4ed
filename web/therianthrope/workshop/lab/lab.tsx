/** Starting the lab, and watching it work. */

import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../../../shell/api.ts";
import type { WorkshopProps } from "../../../shell/game.ts";
import { pick } from "../../../shell/kit/index.ts";
import { Action, Choice, Warning } from "../../../shell/parts/forms.tsx";
import { useLoad } from "../../../shell/parts/loading.tsx";
import { stored } from "../../../shell/storage.ts";
import { hasDecks } from "../../cards.ts";
import type { DuelSet } from "../../wire.ts";
import { Tick } from "../forms/fields.tsx";
import { keep } from "../shelf/keeping.ts";
import type { LabLimits, Run, Standing } from "../wire.ts";
import { figure } from "./figures.ts";
import { isLive, type Measuring } from "./measuring.ts";
import { asText, breadth, type Move, Moves, possible } from "./moves.tsx";
import { Outcome } from "./outcome.tsx";
import { usePair } from "./pair.tsx";
import { say } from "./texts/index.ts";

type Goal = Standing["goal"];

/** A quick look plays this share of a full run's games. */
const QUICK = 0.1;
const MOST_MOVES = 12;
const SWEPT_VALUES = [2, 12];
const MINUTES = [2, 5, 10];

const asked = stored("duel-lab", {
  kind: "measure" as Run["kind"],
  sweep: [] as Move[],
  tune: [] as Move[],
  waived: [] as Goal[],
});

const ask = (change: Partial<typeof asked.value>) => asked.value = { ...asked.value, ...change };

interface Props extends Pick<WorkshopProps, "watch"> {
  set: DuelSet;
  measuring: Measuring;
  /** Whether the draft has no faults. */
  sound: boolean;
}

function Goals({ goals }: { goals: Goal[] }) {
  const { waived } = asked.value;
  return (
    <fieldset class="duel-goals">
      <legend>{say.tune.goalsHeading}</legend>
      {goals.map((goal) => (
        <Tick
          key={goal}
          name={goal}
          label={say.tune.goals[goal]}
          on={!waived.includes(goal)}
          onChange={(on) =>
            ask({ waived: on ? waived.filter((it) => it !== goal) : [...waived, goal] })}
        />
      ))}
    </fieldset>
  );
}

function Start({ set, measuring: { start }, sound, fullGames }: Props & { fullGames: number }) {
  const { kind, waived } = asked.value;
  const [share, setShare] = useState(1);
  const [minutes, setMinutes] = useState(5);
  const pair = usePair(set);
  const games = (part: number) => Math.ceil(fullGames * part);
  const moving = kind === "sweep" || kind === "tune";
  const moves = moving ? possible(set, asked.value[kind]) : [];
  const offered = (Object.keys(say.tune.goals) as Goal[]).filter((it) =>
    it !== "decks" || hasDecks(set)
  );
  const goals = offered.filter((goal) => !waived.includes(goal));
  const [fewest, most] = kind === "sweep" ? SWEPT_VALUES : [1, Infinity];
  const inRange = moves.every((move) => breadth(move) >= fewest && breadth(move) <= most);
  const ready = kind === "compare"
    ? pair.ready
    : !moving || moves.length > 0 && inRange && (kind === "sweep" || goals.length > 0);

  async function run() {
    if (kind === "compare") {
      const { measured, ...versions } = await pair.settle();
      return start(measured, { ...versions, games: games(share) });
    }
    const of = await keep(set);
    if (kind === "tune") return start(set, { of, moves: moves.map(asText), goals, minutes });
    return start(set, { of, vary: moves.map(asText)[0], games: games(share) });
  }

  return (
    <>
      <div class="duel-kinds">
        <Choice
          label={say.lab.what}
          value={kind}
          options={Object.entries(say.kinds) as [Run["kind"], string][]}
          onChange={(next) => ask({ kind: next })}
        />
      </div>
      <p>{say.lab.about[kind]}</p>
      {kind === "compare" && pair.fields}
      {moving && (
        <Moves
          set={set}
          moves={moves}
          most={kind === "tune" ? MOST_MOVES : 1}
          onChange={(next) => ask({ [kind]: next })}
        />
      )}
      {!inRange && (
        <Warning>
          {kind === "sweep" ? say.numbers.notSwept({ fewest, most }) : say.numbers.noRange}
        </Warning>
      )}
      {kind === "tune" && <Goals goals={offered} />}
      <div class="row duel-start">
        {kind === "tune"
          ? (
            <Choice
              label={say.tune.time}
              value={minutes}
              options={MINUTES.map((count) => [count, say.tune.minutes({ count })])}
              onChange={setMinutes}
            />
          )
          : (
            <Choice
              label={say.lab.games}
              value={share}
              options={[
                [QUICK, say.lab.quick({ games: figure(games(QUICK)) })],
                [1, say.lab.full({ games: figure(games(1)) })],
              ]}
              onChange={setShare}
            />
          )}
        <Action class="button accent" data-measure disabled={!sound || !ready} run={run}>
          {say.lab.start}
        </Action>
      </div>
    </>
  );
}

function progressText({ status, kind, played, games }: Run): string {
  if (status === "waiting") return say.lab.waiting;
  return kind === "tune"
    ? say.tune.searching
    : say.lab.progress({ played: figure(played), games: figure(games) });
}

export function Lab(props: Props) {
  const { measuring: { run, set, place, stale, lost, stop }, watch } = props;
  const { value: limits } = useLoad(() => api<LabLimits>("GET", "api/lab"), []);
  const outcome = useRef<HTMLElement>(null);
  const wasLive = useRef(false);
  useEffect(() => {
    if (wasLive.current) outcome.current?.scrollIntoView();
    wasLive.current = isLive(run);
  }, [run?.status]);
  if (!limits) return null;
  if (limits.missing) return <Warning>{pick(limits.missing)}</Warning>;
  return (
    <>
      <section class="panel stack">
        {run && isLive(run)
          ? (
            <div class="row">
              <label class="duel-progress">
                {progressText(run)}
                <progress max={run.games} value={run.played} />
              </label>
              <Action run={stop}>{say.lab.stop}</Action>
            </div>
          )
          : <Start {...props} fullGames={limits.games} />}
        {run?.failure && <Warning>{pick(run.failure)}</Warning>}
        {lost && <Warning>{say.lab.lost}</Warning>}
      </section>
      {run?.status === "done" && (
        <section class="panel stack duel-outcome" ref={outcome}>
          <h2>{say.lab.outcome({ kind: say.kinds[run.kind], number: place?.version ?? 1 })}</h2>
          {stale && <p class="muted small">{say.lab.stale}</p>}
          <Outcome run={run} set={set} place={place} watch={watch} />
        </section>
      )}
    </>
  );
}
