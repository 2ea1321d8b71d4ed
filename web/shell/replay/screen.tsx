/** A finished game, as any seat saw it or with its secrets open, and its review. */

import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { api } from "../api.ts";
import { useTitle } from "../attention.ts";
import { Icon, Sheet } from "../kit/index.ts";
import { isWide } from "../kit/screen.ts";
import { type LoadedGame, loadGame, titleOf } from "../offers.ts";
import { Select } from "../parts/forms.tsx";
import { PendingPage, useLoad } from "../parts/loading.tsx";
import type { Body, Mark, Replay, Review } from "../protocol.ts";
import { Refusal } from "../refusal.ts";
import { href } from "../route.ts";
import { Layout, Tool } from "../table/layout.tsx";
import { Log } from "../table/log.tsx";
import { Note } from "../table/notes.tsx";
import { contextOf, Stage } from "../table/stage.tsx";
import { say } from "../texts/index.ts";
import { Controls } from "./controls.tsx";
import { Marks, MarkWords } from "./marks.tsx";
import { whileSeated } from "./review.ts";
import { PlayOn, ShareSheet } from "./sheets.tsx";
import { Stepper } from "./stepper.ts";

const REVIEW_POLL = 1000;
/** Browsers refuse a page that rewrites its address too often. */
const ADDRESS_DELAY = 400;

type Opened = "marks" | "log" | "play on" | "share" | null;

function Replay({ page, setup, body, start }: LoadedGame & { body: Body; start: number }) {
  const { table } = body;
  const path = `api/tables/${table.id}`;
  const stepper = useMemo(() => new Stepper(page, start), []);
  /** A seat, or null for all secrets open. */
  const viewingSeat = useSignal<number | null>(null);
  const picked = useSignal<Mark | null>(null);
  const opened = useSignal<Opened>(null);
  const open = (sheet: Opened) => () => opened.value = sheet;

  const fromOwnSide = table.mine.length === 1 ? `&seat=${table.mine[0]}` : "";
  const query = viewingSeat.value === null ? `open=1${fromOwnSide}` : `seat=${viewingSeat.value}`;
  const loaded = useLoad(() => api<Replay>("GET", `${path}/replay?changes=1&${query}`), [query]);
  useEffect(() => loaded.value && stepper.load(loaded.value.steps), [loaded.value]);
  useEffect(() => () => stepper.pause(), []);
  const { value: whole, error } = useLoad(
    () => api<Review>("GET", `${path}/review`),
    [],
    (review) => !review.done && REVIEW_POLL,
  );
  const review = whole && whileSeated(whole, table.resignations);
  const at = stepper.at.value;
  useEffect(() => {
    const timer = setTimeout(() => {
      // The reader may have left a moment ago, before this page has heard of it.
      if (!location.hash.startsWith(href("t", table.id, "replay"))) return;
      history.replaceState(history.state, "", href("t", table.id, "replay", at));
    }, ADDRESS_DELAY);
    return () => clearTimeout(timer);
  }, [at]);
  useTitle(say.replay.title({ game: titleOf(table.game) }));

  const scene = stepper.playback.scene.value;
  if (!scene || loaded.error) return <PendingPage error={loaded.error} />;

  const steps = stepper.steps.value;
  const context = contextOf(body, setup, scene.view.seat);
  const { names } = context;
  const game = { page, steps, context };
  const mark = picked.value?.ply === at + 1 ? picked.value : undefined;
  const ended = at === stepper.last && !scene.showing;

  function pickMark(mark: Mark) {
    picked.value = mark;
    viewingSeat.value = mark.seat;
    opened.value = null;
    stepper.seek(mark.ply - 1);
  }

  const marks = <Marks review={review} error={error} current={mark} onPick={pickMark} {...game} />;
  const log = <Log page={page} events={scene.events} context={context} />;
  const viewpoint = (
    <Select
      label={say.replay.viewpoint}
      value={viewingSeat.value}
      options={[
        [null, say.replay.allOpen],
        ...names.map((name, seat): [number, string] => [seat, say.replay.as({ name })]),
      ]}
      onChange={(seat) => viewingSeat.value = seat}
    />
  );
  return (
    <Layout
      game={table.game}
      back={href("t", table.id)}
      tools={
        <>
          {!isWide.value && (
            <>
              <label class="button quiet tool viewpoint">
                <Icon name="eye" />
                <bdi>
                  {viewingSeat.value === null ? say.replay.allOpenShort : names[viewingSeat.value]}
                </bdi>
                {viewpoint}
              </label>
              <Tool icon="hint" label={say.review.keyMoves} run={open("marks")} />
              <Tool icon="log" label={say.terms.log} run={open("log")} />
            </>
          )}
          <Tool
            icon="bot"
            label={say.replay.playOn}
            disabled={scene.view.to_move === null}
            run={open("play on")}
          />
          <Tool icon="share" label={say.replay.share} run={open("share")} />
        </>
      }
      status={isWide.value && viewpoint}
      controls={<Controls stepper={stepper} review={review} names={names} />}
      column={<>{marks}{log}</>}
      stage={
        <Stage
          key={context.seat}
          page={page}
          version={at}
          state={scene.showing ? "busy" : ended ? "over" : "wait"}
          board={{
            ...context,
            ...scene,
            tableId: table.id,
            note: mark && !isWide.value
              ? (
                <Note kind="hint" icon="hint" dismiss={() => picked.value = null}>
                  <MarkWords mark={mark} {...game} />
                </Note>
              )
              : null,
            moves: [],
            binding: [],
            waiting: scene.view.to_move === null ? [] : [scene.view.to_move],
            answering: false,
            pending: null,
            result: ended ? body.result : null,
            secrets: steps[scene.showing ? at - 1 : at].secrets ?? null,
            notebook: null,
            suggestion: mark?.better ?? null,
            play() {},
          }}
        />
      }
    >
      {opened.value === "marks" && (
        <Sheet title={say.review.keyMoves} onClose={open(null)}>{marks}</Sheet>
      )}
      {opened.value === "log" && <Sheet title={say.terms.log} onClose={open(null)}>{log}</Sheet>}
      {opened.value === "share" && <ShareSheet table={table} onClose={open(null)} />}
      {opened.value === "play on" && (
        <PlayOn
          table={table}
          ply={at}
          names={names}
          seat={viewingSeat.value ?? scene.view.to_move ?? 0}
          onClose={open(null)}
        />
      )}
    </Layout>
  );
}

export function ReplayScreen({ id, start }: { id: string; start: number }) {
  const { value, error } = useLoad(async () => {
    const body = await api<Body>("GET", `api/tables/${id}`);
    if (!body.result) throw new Refusal("not_over");
    return { body, ...await loadGame(body.table.game, `api/tables/${id}/setup`) };
  }, []);
  return value ? <Replay {...value} start={start} /> : <PendingPage error={error} />;
}
